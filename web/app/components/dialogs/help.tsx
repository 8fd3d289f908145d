import type { JSX } from "preact";
import { LEGEND } from "../../../drawing/legend.js";
import { SHORTCUTS } from "../../shortcuts.js";
import { TUTORIAL } from "../../store/links.js";
import { Dialog } from "../controls/dialog.js";
import { Legend } from "../panel/legend.js";

/** The board's own keys, which it handles while it has the focus. */
const BOARD_KEYS = [
  ["Tab", "Go to the board"],
  ["← ↑ ↓ →", "Walk from point to point"],
  ["Enter", "Play, paint or choose there"],
  ["Shift+arrows", "Pan"],
  ["Esc", "Leave the board"],
];

export function HelpDialog(): JSX.Element {
  const groups = Object.entries(SHORTCUTS).map(([group, shortcuts]) => ({
    group,
    rows: shortcuts.map(({ keys, shown, about }) => [shown ?? keys.join(" "), about]),
  }));
  return (
    <Dialog title="Help and keys" wide>
      <p>
        Twoeyes tells you what is certain on a Go board. It never estimates, and nothing leaves your browser.{" "}
        {TUTORIAL && <a href={TUTORIAL}>The tutorial teaches the game from the start.</a>}
      </p>
      <div class="keys">
        {[...groups, { group: "On the board", rows: BOARD_KEYS }].map(({ group, rows }) => (
          <div>
            <h3 class="caption">{group}</h3>
            <dl>
              {rows.map(([keys, about]) => (
                <div>
                  <dt>{about}</dt>
                  <dd>
                    {keys.split(" ").map((key) => (
                      <kbd>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <h3 class="caption">Signs on the board</h3>
      <Legend entries={Object.values(LEGEND).flat()} />
    </Dialog>
  );
}
