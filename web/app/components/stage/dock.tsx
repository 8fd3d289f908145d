import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { redo, undo, undoHistory } from "../../store/document.js";
import { show } from "../../store/playback.js";
import { mode } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { Choice } from "../controls/choice.js";
import { GameSlider, Player } from "./sliders.js";
import { EditTools, PlayTools } from "./tools.js";
import { Zoom } from "./zoom.js";

/** The controls under the board. */
export function Dock(): JSX.Element {
  if (show.value) return <Player show={show.value} />;
  const { past, future } = undoHistory.value;
  return (
    <div class="dock">
      <Choice
        label="What a click on the board does"
        options={
          [
            ["play", "Play"],
            ["edit", "Edit"],
          ] as const
        }
        value={mode.value}
        onChange={(chosen) => (mode.value = chosen)}
      />
      {mode.value === "play" ? <PlayTools /> : <EditTools />}
      <GameSlider />
      <Zoom />
      <div class="undo">
        <Button icon={Undo2} label="Undo" disabled={past.length === 0} onClick={undo} />
        <Button icon={Redo2} label="Redo" disabled={future.length === 0} onClick={redo} />
      </div>
    </div>
  );
}
