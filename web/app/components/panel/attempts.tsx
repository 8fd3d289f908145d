import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { opponent } from "../../../model/position.js";
import { SIDE } from "../../state/words.js";
import { attemptSentence } from "../../state/attempt.js";
import { attempts, backTo, keepAttempts, mover, type Asked } from "../../store/reading.js";
import { Button } from "../controls/button.js";
import { Choice } from "../controls/choice.js";

/** Lets the user try moves for either side, and tells what came of the latest. */
export function Attempts({ asked }: { asked: Asked }): JSX.Element {
  const last = attempts.value.at(-1);
  return (
    <div class="attempts">
      <div class="row">
        <span>Try any move for</span>
        <Choice
          label="The side that you play"
          options={[opponent(asked.defender), asked.defender].map((color) => [color, SIDE[color]])}
          value={mover.value}
          onChange={(color) => backTo(0, color)}
        />
      </div>
      <p class="outcome" aria-live="polite">
        {last && attemptSentence(last, asked)}
      </p>
      {last && (
        <div class="row">
          <Button look="outline" icon={Undo2} onClick={() => backTo(attempts.value.length - 1)}>
            Take back
          </Button>
          <Button look="outline" onClick={keepAttempts}>
            Add to the game
          </Button>
        </div>
      )}
    </div>
  );
}
