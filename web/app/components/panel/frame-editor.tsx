import type { JSX } from "preact";
import { askAgain, framing } from "../../store/reading.js";
import { Button } from "../controls/button.js";
import { Choice } from "../controls/choice.js";

type Framing = NonNullable<typeof framing.value>;

const BRUSHES: [Framing["brush"], string][] = [
  ["area", "Inside"],
  ["escapes", "Escape"],
  ["outside", "Outside"],
];

export const FrameEditor = ({ frame, brush }: Framing): JSX.Element => (
  <>
    <p>
      Drag over the board to draw the frame. Play happens inside it, stones outside it are taken as safe, and a group
      that reaches an escape has got away.
    </p>
    <Choice
      label="What the drag makes of a point"
      options={BRUSHES}
      value={brush}
      onChange={(picked) => (framing.value = { frame, brush: picked })}
    />
    <div class="row">
      <Button look="primary" disabled={frame.area.length === 0} onClick={() => askAgain({ frame })}>
        Ask with this frame
      </Button>
      <Button look="outline" onClick={() => askAgain({ frame: null })}>
        Automatic frame
      </Button>
    </div>
  </>
);
