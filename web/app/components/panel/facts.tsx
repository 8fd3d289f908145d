import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { COLORS, type Color } from "../../../model/position.js";
import { FACT_NAMES, type Fact } from "../../state/facts.js";
import { SIDE, numeral } from "../../state/words.js";
import { analysis, analysisError } from "../../store/analysis.js";
import { position, replayed } from "../../store/document.js";
import { pointedFact, touredFact } from "../../store/focus.js";
import { playing, preparing, show, showCapture } from "../../store/playback.js";
import { attempts } from "../../store/reading.js";
import { startTour, visit } from "../../store/tour.js";
import { Button } from "../controls/button.js";
import { StoneIcon } from "../controls/stone.js";

const KINDS = Object.keys(FACT_NAMES) as Fact["kind"][];

/** One object for each fact, so that facts can be compared. */
const FACTS = KINDS.map((kind) => COLORS.map((color): Fact => ({ kind, color })));

/** The summary of the position shown. While a newer one is on its way the numbers are withheld. */
export function Facts(): JSX.Element {
  const summary = analysis.value?.summary;
  const { prisoners } = replayed.value;
  return (
    <section class="facts" aria-label="Facts" aria-busy={!summary}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <Status />
            </th>
            {COLORS.map((color) => (
              <th scope="col">
                <StoneIcon color={color} /> {SIDE[color]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {KINDS.map((kind, row) => (
            <tr data-fact={kind}>
              <th scope="row">{FACT_NAMES[kind].row}</th>
              {FACTS[row].map((fact) => (
                <td>
                  <Count fact={fact} count={summary?.[fact.color][kind]} />
                  {kind === "capturableStones" && <ShowMe color={fact.color} count={summary?.[fact.color][kind]} />}
                </td>
              ))}
            </tr>
          ))}
          {prisoners.black + prisoners.white > 0 && (
            <tr data-fact="prisoners">
              <th scope="row">Prisoners taken</th>
              {COLORS.map((color) => (
                <td>
                  <span class="number">{numeral(prisoners[color])}</span>
                </td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}

function Status(): JSX.Element {
  if (analysisError.value) return <span class="failed">{analysisError.value}</span>;
  if (playing.value && !analysis.value) return <>Pause to see the facts</>;
  if (analysis.value && !preparing.value) return <>This position</>;
  return (
    <>
      {preparing.value ? "Finding the moves" : "Analysing"}
      <progress aria-label="Working" />
    </>
  );
}

function Count({ fact, count }: { fact: Fact; count?: number }): JSX.Element {
  if (!count) return <span class="number none">{count ?? "…"}</span>;
  const point = (): unknown => (pointedFact.value = fact);
  const leave = (): unknown => (pointedFact.value = null);
  return (
    <button
      type="button"
      class="number"
      aria-label={`${numeral(count)}: ${SIDE[fact.color]}. ${FACT_NAMES[fact.kind].row}. Go to them`}
      aria-pressed={touredFact.value === fact}
      // A number that slides under a resting pointer is entered too, but only one that is meant sees it move.
      onPointerMove={point}
      onPointerLeave={leave}
      onFocus={point}
      onBlur={leave}
      onClick={() => (touredFact.value === fact ? visit(1) : startTour(fact))}
    >
      {numeral(count)}
    </button>
  );
}

function ShowMe({ color, count }: { color: Color; count?: number }): JSX.Element {
  // A show starts from the game's position, which is not the one counted while something else is played over it.
  const isOffered = Boolean(count) && !show.value && attempts.value.length === 0;
  return (
    <Button
      look="link"
      icon={Play}
      class={isOffered ? "" : "unseen"}
      aria-label={`Show me how ${SIDE[color]}’s stones are captured`}
      onClick={() => showCapture(position.value, color)}
    >
      Show me
    </Button>
  );
}
