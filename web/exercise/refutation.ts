// Plays out why a move fails, until the board shows it.
import type { Engine } from "../engine/types.js";
import { pointAt, type Point } from "../model/position.js";
import type { Question, Solution } from "../model/solution.js";
import type { Oracle } from "./oracle.js";
import { ifLegal, type Steps } from "./steps.js";
import type { Result, Step, Verdict } from "./types.js";

export interface Fight {
  question: Question;
  steps: Steps;
  oracle: Oracle;
  engine: Engine;
}

/** What a decided position shows. */
export function resultOf({ outcome, plain, seki, shape }: Solution): Result {
  if (outcome === "ko") return shape ?? "ko";
  return plain ?? (outcome === "dies" ? "doomed" : seki ? "seki" : "safe");
}

/** A move further than this from the target and from all of the refutation did not bear on the fight. */
const NEAR = 2;

const isNear = (a: Point, b: Point): boolean => Math.abs(a[0] - b[0]) <= NEAR && Math.abs(a[1] - b[1]) <= NEAR;

/** The verdict on the failing move that led to `step`. */
export async function refute(step: Step, { question, steps, oracle, engine }: Fight): Promise<Verdict> {
  const { ask, glance, target } = oracle;
  const solution = await ask(step);
  const { outcome } = solution;
  const line = [step];
  const last = (): Step => line[line.length - 1];
  const libertiesAt = ({ position }: Step): Point[] =>
    Array.from(engine.explain(position, target)?.liberties ?? [], (index) => pointAt(index, position));

  // The author's own refutation is followed for as long as it is one.
  for (let next; (next = steps.written(last())[0]) && (await ask(last())).plain !== "captured"; line.push(next)) {
    if ((await ask(next)).outcome !== outcome) break;
  }
  for (const { move } of (await ask(last())).line.slice(0, steps.longest)) {
    const [next] = ifLegal(() => steps.after(last(), move));
    if (!next) break;
    line.push(next);
  }
  while (line.length > 1 && last().play?.move === "pass") line.pop();

  const liberties = libertiesAt(step);
  const isNoAtari = question === "ladder" && liberties.length > 1;
  if (isNoAtari && line.length === 1) {
    const runs = liberties.flatMap((point) => ifLegal(() => steps.after(step, point)));
    const [run] = runs.sort((a, b) => libertiesAt(b).length - libertiesAt(a).length);
    if (run && libertiesAt(run).length > liberties.length) line.push(run);
  }

  const end = outcome === "ko" ? solution : await glance(last());
  const move = step.play?.move ?? "pass";
  const fought = [target, ...liberties, ...(question === "life" ? (solution.frame?.area ?? []) : [])];
  for (const { play } of line.slice(1)) if (play && play.move !== "pass") fought.push(play.move);
  return {
    status: "failed",
    outcome,
    steps: line.slice(1),
    result: isNoAtari ? "no-atari" : resultOf(end.outcome === outcome ? end : solution),
    points: isNoAtari ? undefined : solution.breakers,
    elsewhere: move === "pass" || !fought.some((point) => isNear(point, move)),
  };
}
