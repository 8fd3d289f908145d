import { computed } from "@preact/signals";
import { contains } from "../../drawing/layout.js";
import { pointPlayed, type Lit, type Scene } from "../../drawing/scene.js";
import { childrenOf, type Mark } from "../../model/game.js";
import { sameMove } from "../../model/position.js";
import { rate } from "../state/attempt.js";
import { stonesOf } from "../state/facts.js";
import { analysis, shown } from "./analysis.js";
import { doc, game } from "./document.js";
import { explained, ghost, pointedFact, touredFact } from "./focus.js";
import { show, step, type Show } from "./playback.js";
import { answers, asked, attempts, frameInUse, framing, mover, nextMoves, plays, type Asked } from "./reading.js";
import { overlays } from "./ui.js";

/** Numbers with more digits do not fit on a stone. */
const MOST_NUMBERED = 99;

export const children = computed(() => childrenOf(game.value));

/** The letter of a fork's branch. */
export const branchName = (place: number): string => (place < 26 ? String.fromCharCode(97 + place) : String(place + 1));

/** The node's own marks, and at a fork a letter on each way on. */
const marks = computed((): Mark[] => {
  const { game, node } = doc.value;
  const [own, next] = [game.nodes[node].marks ?? [], children.value[node]];
  if (next.length < 2 || own.some((mark) => "label" in mark)) return own;
  const branches = next.flatMap((child, place) => {
    const point = pointPlayed(game.nodes[child].play);
    return point && !own.some((mark) => sameMove(mark.point, point)) ? [{ point, label: branchName(place) }] : [];
  });
  return [...own, ...branches];
});

const litFact = computed(() => pointedFact.value ?? touredFact.value);
const factStones = computed(
  () => analysis.value && litFact.value && { stones: stonesOf(analysis.value, litFact.value) },
);

const lit = computed((): Lit | null => {
  if (pointedFact.value && pointedFact.value !== touredFact.value) return factStones.value;
  return explained.value?.explanation ?? factStones.value;
});

function ofShow({ playAt, numbered, length }: Show): Partial<Scene> {
  if (!numbered || length > MOST_NUMBERED)
    return { lastMove: step.value > 0 ? pointPlayed(playAt(step.value - 1)) : null };
  return { numbered: Array.from({ length: step.value }, (_, at) => pointPlayed(playAt(at))) };
}

function ofQuestion({ target, defender }: Asked): Partial<Scene> {
  const answer = answers.value[mover.value];
  const untried = attempts.value.length === 0;
  if (framing.value) return { target: [target], frame: framing.value.frame };
  const color = shown.value.toPlay ?? mover.value;
  return {
    target: [target],
    frame: frameInUse.value,
    numbered: plays(attempts.value).map(pointPlayed),
    ladder: untried && answer?.path ? { path: answer.path, breakers: answer.breakers } : null,
    firstMoves: nextMoves.value?.flatMap(({ move, outcome }) =>
      move === "pass" ? [] : [{ point: move, rating: rate(outcome, color, defender) }],
    ),
  };
}

/** A diagram's crop gives way to the whole board when a show or a verdict goes past it. */
const crop = computed(() => {
  const { crop } = game.value;
  if (!crop) return null;
  const [running, answer] = [show.value, asked.value && answers.value[mover.value]];
  const moves = running ? Array.from({ length: running.length }, (_, at) => running.playAt(at)) : plays(attempts.value);
  const reached = [...moves.map(pointPlayed), ...(answer?.path ?? []), ...(answer?.frame?.area ?? [])];
  return reached.every((point) => !point || contains(crop, point)) ? crop : null;
});

/** The scene without the ghost stone. This is what is exported. */
export const picture = computed((): Scene => {
  const { game, node } = doc.value;
  const board = { position: shown.value, analysis: analysis.value, overlays: overlays.value, crop: crop.value };
  if (show.value) return { ...board, ...ofShow(show.value) };
  if (asked.value) return { ...board, ...ofQuestion(asked.value) };
  return { ...board, marks: marks.value, lastMove: pointPlayed(game.nodes[node].play), lit: lit.value };
});

export const scene = computed((): Scene => ({ ...picture.value, ghost: ghost.value }));
