// Puts one question to the solver about each position of an exercise.
import type { Engine } from "../engine/types.js";
import { colorAt, pointAt, type Frame, type Point } from "../model/position.js";
import type { Question, Solution, SolveOptions } from "../model/solution.js";
import type { Goal, Work } from "../model/work.js";
import { QUESTION_OF } from "./goals.js";
import type { Solve, Step } from "./types.js";

export interface Oracle {
  question: Question;
  target: Point;
  /** The liberties of the chain at a point, by default the target. */
  liberties(step: Step, point?: Point): Point[];
  /** The answer at a step. It is remembered. */
  ask(step: Step): Promise<Solution>;
  /** A short look, for what is worth knowing but not worth a wait. It may well be `unknown`. */
  glance(step: Step, options?: Partial<SolveOptions>): Promise<Solution>;
}

const GLANCE_NODES = 20_000;

const CAPTURED: Solution = {
  outcome: "dies",
  plain: "captured",
  move: null,
  line: [],
  frame: null,
  nodes: 0,
  seki: false,
  koTaker: null,
};

export function createOracle(
  work: Work & { goal: Goal; target: Point },
  start: Step,
  engine: Engine,
  solve: Solve,
): Oracle {
  const question = QUESTION_OF[work.goal];
  const defender = colorAt(start.position, work.target);
  const answers = new WeakMap<Step, Promise<Solution>>();

  /** Life keeps the frame of its start, so that no later verdict contradicts an earlier one. A chase's zone moves. */
  async function frameAt(step: Step): Promise<Frame | null | undefined> {
    if (question === "ladder") return null;
    return question === "life" && step !== start ? (await ask(start)).frame : work.frame;
  }

  async function put(step: Step, options?: Partial<SolveOptions>): Promise<Solution> {
    const frame = await frameAt(step);
    // A group may give up the very stone that named it.
    const points = [work.target, ...((question === "life" && frame?.group) || [])];
    const target = points.find((point) => colorAt(step.position, point) === defender);
    return target ? solve(step.position, { question, target, frame, rules: work.rules, ...options }) : CAPTURED;
  }

  function ask(step: Step): Promise<Solution> {
    const answer = answers.get(step) ?? put(step);
    answers.set(step, answer);
    answer.catch(() => answers.delete(step));
    return answer;
  }

  return {
    question,
    target: work.target,
    liberties: ({ position }, point = work.target) =>
      Array.from(engine.explain(position, point)?.liberties ?? [], (index) => pointAt(index, position)),
    ask,
    glance: (step, options) => put(step, { nodes: GLANCE_NODES, ...options }),
  };
}
