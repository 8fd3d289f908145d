// The dialogs that ask for a board's size.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../../model/game.js";
import { emptyPosition, type Size } from "../../../model/position.js";
import { PATTERNS, generate } from "../../state/generate.js";
import { counted, sizeName } from "../../state/words.js";
import { position } from "../../store/document.js";
import { resizeBoard } from "../../store/editing.js";
import { open } from "../../store/session.js";
import { USUAL_OVERLAYS } from "../../store/ui.js";
import { Dialog } from "../controls/dialog.js";
import { SizeFields } from "../controls/size-fields.js";

const USUAL = [9, 13, 19];

export function NewBoardDialog(): JSX.Element {
  const [size, setSize] = useState<Size>({ width: 19, height: 19 });
  const run = (): void => open({ game: gameOf(emptyPosition(size.width, size.height)) }, { title: "New board" });
  return (
    <Dialog title="New board" action={{ name: "Create", run }}>
      <SizeFields usual={USUAL} size={size} onChange={setSize} />
    </Dialog>
  );
}

export function ResizeDialog(): JSX.Element {
  const [size, setSize] = useState<Size>({ width: position.value.width, height: position.value.height });
  return (
    <Dialog title="Resize the board" action={{ name: "Resize", run: () => resizeBoard(size) }}>
      <SizeFields usual={USUAL} size={size} onChange={setSize} />
      <p class="aside">Every stone stays, next to the edges that it is nearest.</p>
    </Dialog>
  );
}

export function GenerateDialog(): JSX.Element {
  const [size, setSize] = useState<Size>({ width: 1000, height: 1000 });
  const [pattern, setPattern] = useState(PATTERNS[0]);
  function run(): void {
    const note = `${counted(size.width * size.height, "point")}. Scroll or pinch to zoom, or choose a number below to visit its stones.`;
    open(
      { game: gameOf(generate(pattern, size)), overlays: USUAL_OVERLAYS },
      { title: `${pattern.name}, ${sizeName(size)}`, note, worthSaving: true },
    );
  }
  return (
    <Dialog title="Generate a large board" action={{ name: "Generate", run }}>
      <div class="list" role="radiogroup" aria-label="Kind of board">
        {PATTERNS.map((kind) => (
          <label class="entry">
            <input type="radio" name="pattern" checked={kind === pattern} onChange={() => setPattern(kind)} />
            <span>
              <b>{kind.name}</b>
              <span class="aside">{kind.about}</span>
            </span>
          </label>
        ))}
      </div>
      <SizeFields usual={[100, 1000, 4096]} size={size} onChange={setSize} />
    </Dialog>
  );
}
