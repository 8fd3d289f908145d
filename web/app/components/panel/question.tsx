import { Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LEGEND, type LegendEntry } from "../../../drawing/legend.js";
import { pointName } from "../../../model/coordinates.js";
import { COLORS, opponent, type Color } from "../../../model/position.js";
import { verdictClause, verdictNotes, verdictSentence } from "../../../model/verdict.js";
import { MakeExerciseDialog } from "../../exercise/dialog.js";
import { SIDE, counted } from "../../state/words.js";
import { game, position } from "../../store/document.js";
import { showLine } from "../../store/playback.js";
import {
  answers,
  askAgain,
  attempts,
  cancelReading,
  closeReading,
  frameInUse,
  framing,
  isAnswered,
  progress,
  readingError,
  withTurn,
  type Asked,
} from "../../store/reading.js";
import { picture } from "../../store/scene.js";
import { dialog } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { StoneIcon } from "../controls/stone.js";
import { Attempts } from "./attempts.js";
import { QUESTION_NAMES } from "./chain.js";
import { FrameEditor } from "./frame-editor.js";
import { Legend } from "./legend.js";

/** "Read longer" multiplies the time by this. */
const LONGER = 6;

/** A question to the solver: its progress, its verdict, and the moves tried against it. */
export function QuestionCard({ asked }: { asked: Asked }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  // The button that had the focus has just gone.
  useLayoutEffect(() => root.current?.focus({ preventScroll: true }), [framing.value === null]);
  return (
    <section class="card question" aria-labelledby="question-title" tabIndex={-1} ref={root}>
      <div class="heading">
        <h2 id="question-title">
          <StoneIcon color={asked.defender} />
          {pointName(asked.target, position.value)}: {QUESTION_NAMES[asked.question]}
        </h2>
        <Button icon={X} label="Close the question" onClick={closeReading} />
      </div>
      {framing.value ? <FrameEditor {...framing.value} /> : <Verdict asked={asked} />}
    </section>
  );
}

function Verdict({ asked }: { asked: Asked }): JSX.Element {
  const sides = [opponent(asked.defender), asked.defender];
  const known = COLORS.flatMap((color) => answers.value[color] ?? []);
  const notes = new Set(known.flatMap((answer) => verdictNotes(position.value, answer, game.value.crop)));
  const frame = frameInUse.value ?? { area: [], escapes: [] };
  const isCancelled = !progress.value && !isAnswered.value && !readingError.value;
  const editFrame = (): void => {
    cancelReading();
    attempts.value = [];
    framing.value = { frame, brush: "area" };
  };
  return (
    <>
      <div class="verdict" aria-live="polite">
        {sides.map((color) => (
          <Answer asked={asked} color={color} />
        ))}
        {[...notes].map((text) => (
          <p class="aside">{text}</p>
        ))}
        {isCancelled && <p>The reading was cancelled.</p>}
        {readingError.value && <p class="warning">{readingError.value}</p>}
      </div>
      {known.some(({ outcome }) => outcome !== "unknown") && isAnswered.value && <Attempts asked={asked} />}
      <Signs />
      <div class="row">
        <Progress />
        {isCancelled && (
          <Button look="outline" onClick={() => askAgain()}>
            Ask again
          </Button>
        )}
        {!progress.value && known.some(({ reason }) => reason === "time") && (
          <Button look="outline" onClick={() => askAgain({ timeMs: asked.timeMs * LONGER })}>
            Read longer
          </Button>
        )}
        {!progress.value && asked.question !== "ladder" && (
          <Button look="link" onClick={editFrame}>
            Edit the frame
          </Button>
        )}
        <Button look="link" onClick={() => (dialog.value = <MakeExerciseDialog />)}>
          Make an exercise
        </Button>
      </div>
    </>
  );
}

/** The solver's signs that are now on the board. */
function Signs(): JSX.Element {
  const { firstMoves, frame, ladder } = picture.value;
  const isDrawn = ({ scene: sample }: LegendEntry): unknown =>
    firstMoves?.some(({ rating }) => rating === sample.firstMoves?.[0].rating) ||
    (sample.frame?.area.length && frame?.area.length) ||
    (sample.frame?.escapes.length && frame?.escapes.length) ||
    (sample.ladder && ladder?.breakers?.length);
  return <Legend entries={LEGEND.solver.filter(isDrawn)} />;
}

function Answer({ asked, color }: { asked: Asked; color: Color }): JSX.Element | null {
  const answer = answers.value[color];
  if (!answer) return null;
  const from = withTurn(color);
  const clause = verdictClause(from, asked, answer);
  return (
    <p class="answer">
      <b>{verdictSentence(clause)}</b>
      {answer.line.length > 0 && (
        <Button
          look="link"
          icon={Play}
          aria-label={`Show me: ${SIDE[color]} first`}
          onClick={() => showLine(clause, from, answer.line)}
        >
          Show me
        </Button>
      )}
    </p>
  );
}

function Progress(): JSX.Element | null {
  if (!progress.value) return null;
  const { nodes, elapsedMs } = progress.value;
  const task = isAnswered.value ? "Trying each move" : "Reading";
  return (
    <div class="progress">
      <p class="aside">
        {task}: {counted(nodes, "position")}, {Math.floor(elapsedMs / 1000)} s
        <progress aria-label={task} />
      </p>
      <Button look="outline" onClick={cancelReading}>
        Cancel
      </Button>
    </div>
  );
}
