import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { impliedGoal } from "../../exercise/setup.js";
import { QUESTION_OF } from "../../exercise/goals.js";
import { firstMoveSentences, taskClause } from "../../exercise/wording.js";
import { parsePoint, pointName } from "../../model/coordinates.js";
import { gameOf } from "../../model/game.js";
import { sameMove, type Point } from "../../model/position.js";
import { GOALS, type Goal, type Work } from "../../model/work.js";
import { CopyButton } from "../components/controls/copy-button.js";
import { Dialog } from "../components/controls/dialog.js";
import { Sharing } from "../components/dialogs/share.js";
import { game, position, rules } from "../store/document.js";
import { engine } from "../store/engine.js";
import { chosen } from "../store/focus.js";
import { asked, mover } from "../store/reading.js";
import { viewed } from "../store/ui.js";
import { ExerciseBoard } from "./board.js";
import { diagramSnippet, draftGame, fightCrop } from "./draft.js";
import { useFindings, type Findings } from "./findings.js";

const GOAL_NAMES: Record<Goal, string> = {
  ladder: "Catch it in a ladder",
  capture: "Capture it",
  save: "Save it from capture",
  kill: "Kill the group",
  live: "Make the group live",
  clear: "Take all while the opponent passes",
};

/** A board up to this wide is shown whole. */
const SMALL_SIDE = 9;

/** The goal that goes with the open question or, without one, with the position. */
function likelyGoal(target?: Point): Goal {
  if (!asked.value) return impliedGoal({ game: gameOf(position.value), target }, engine) ?? "kill";
  const { question, defender } = asked.value;
  if (question === "ladder") return "ladder";
  const [attack, defence] = GOALS.filter((goal) => QUESTION_OF[goal] === question);
  return mover.value === defender ? defence : attack;
}

/** "Make an exercise": the position shown, a goal and a target become a link and a snippet. */
export function MakeExerciseDialog(): JSX.Element {
  const board = position.value;
  const picked = asked.value?.target ?? chosen.value ?? undefined;
  const [goal, setGoal] = useState(() => likelyGoal(picked));
  const [named, setNamed] = useState(picked ? pointName(picked, board) : "");
  const [comment, setComment] = useState("");

  function draft(): Work {
    const target = goal !== "clear" && named.trim() ? parsePoint(named, board) : undefined;
    const question = asked.value;
    const isAsked = target && question?.question === QUESTION_OF[goal] && sameMove(question.target, target);
    const frame = (isAsked && question.frame) || undefined;
    return { game: draftGame(board, goal, target, ""), goal, target, frame, rules: rules.value };
  }

  const findings = useFindings(draft, [goal, named]);
  const { exercise, brief } = findings;
  const work = useMemo((): Work | undefined => {
    if (!exercise || !brief) return undefined;
    const { goal, target, frame } = exercise;
    const isSmall = Math.max(board.width, board.height) <= SMALL_SIDE;
    const crop = game.value.crop ?? viewed.value ?? (isSmall ? undefined : fightCrop(exercise, brief.solution));
    return { game: { ...draftGame(board, goal, target, comment), crop }, goal, target, frame, rules: rules.value };
  }, [brief, comment]);

  return (
    <Dialog title="Make an exercise" wide>
      <div class="making">
        <div class="stack">
          <div class="row tight">
            <label class="field">
              Goal
              <select value={goal} onChange={({ currentTarget }) => setGoal(currentTarget.value as Goal)}>
                {GOALS.map((option) => (
                  <option value={option}>{GOAL_NAMES[option]}</option>
                ))}
              </select>
            </label>
            <label class="field target">
              Target
              <input
                name="target"
                value={named}
                disabled={goal === "clear"}
                placeholder={exercise?.target && pointName(exercise.target, board)}
                autocomplete="off"
                onInput={({ currentTarget }) => setNamed(currentTarget.value)}
              />
            </label>
          </div>
          <label class="field">
            A line for the reader (optional)
            <input name="comment" onInput={({ currentTarget }) => setComment(currentTarget.value)} />
          </label>
          <Found {...findings} />
        </div>
        {work && <ExerciseBoard work={work} />}
      </div>
      {work && <Sharing work={work} />}
      {work && <Diagram work={work} />}
    </Dialog>
  );
}

function Found({ fault, exercise, brief, moves }: Findings): JSX.Element {
  return (
    <div class="stack found" role="status">
      {exercise && <b>{taskClause(exercise)}.</b>}
      {fault && <p class="warning">{fault}</p>}
      {exercise && brief && moves && firstMoveSentences(exercise, brief, moves).map((text) => <p>{text}</p>)}
      {!fault && !moves && <progress aria-label={brief ? "Trying each first move" : "Reading"} />}
    </div>
  );
}

function Diagram({ work }: { work: Work }): JSX.Element | null {
  const snippet = diagramSnippet(work);
  if (!snippet) return null;
  return (
    <details>
      <summary>The tag with a diagram that you can edit</summary>
      <div class="stack">
        <textarea class="code" name="diagram" aria-label="The tag" rows={10} readOnly value={snippet} />
        <div class="row">
          <CopyButton content={snippet}>Copy the tag</CopyButton>
        </div>
      </div>
    </details>
  );
}
