// Questions to the solver: ladders, captures, and life and death.
import { batch, computed, signal } from "@preact/signals";
import { sharedWorker } from "../../engine/client.js";
import {
  colorAt,
  isOnBoard,
  opponent,
  type Color,
  type Frame,
  type Move,
  type Play,
  type Point,
  type Position,
} from "../../model/position.js";
import type { Question, Solution, SolveOptions } from "../../model/solution.js";
import type { Attempt } from "../state/attempt.js";
import type { FrameBrush } from "../state/frame.js";
import { addPlay } from "../state/tree.js";
import { messageOf } from "../state/words.js";
import { doc, edit, position, rules, type Turn } from "./document.js";
import { engine } from "./engine.js";
import { stopShow } from "./playback.js";
import { say } from "./ui.js";

export interface Asked {
  question: Question;
  target: Point;
  defender: Color;
  /** The frame that the user drew, if any. */
  frame: Frame | null;
  timeMs: number;
}

const FIRST_TIME_MS = 10_000;
/** A reply waits this long, so that the eye sees two moves. */
const REPLY_DELAY_MS = 350;

export const asked = signal<Asked | null>(null);
/** By who moves first. */
export const answers = signal<Partial<Record<Color, Solution>>>({});
/** The frame being read in, which is known long before the first answer. */
const firstFrame = signal<Frame | null>(null);
/** The side whose first moves are marked, and which the user plays. */
export const mover = signal<Color>("black");
/** They are played over the board, and are no part of the game. */
export const attempts = signal<Attempt[]>([]);
/** The outcome of each move that can be tried next. */
export const nextMoves = signal<Solution["moves"]>(undefined);
/** Null while nothing is being read. */
export const progress = signal<{ nodes: number; elapsedMs: number } | null>(null);
export const readingError = signal<string | null>(null);
/** The frame being drawn, and what its brush makes of a point. */
export const framing = signal<{ frame: Frame; brush: FrameBrush } | null>(null);

/** The frame that is drawn. */
export const frameInUse = computed(() => answers.value[mover.value]?.frame ?? asked.value?.frame ?? firstFrame.value);

/** The position asked about, with either side to play. */
export const withTurn = (toPlay: Color): Turn =>
  toPlay === position.value.toPlay ? position.value : { ...position.value, toPlay, ko: null };

/** The position that the attempts have reached. */
export const triedPosition = computed(() => asked.value && (attempts.value.at(-1)?.position ?? withTurn(mover.value)));

export const plays = (attempts: Attempt[]): Play[] =>
  attempts.flatMap(({ play, reply }) => (reply ? [play, reply] : [play]));

type Solve = (board: Position, more?: Partial<SolveOptions>) => Promise<Solution>;

let running: AbortController | undefined;

export function cancelReading(): void {
  running?.abort();
  progress.value = null;
}

/** Runs `job` in place of any other. Once it is cancelled its `solve` throws, which ends it. */
async function run(job: (solve: Solve, signal: AbortSignal) => Promise<void>): Promise<void> {
  cancelReading();
  if (!asked.value) return;
  const { question, target, frame, timeMs } = asked.value;
  const { signal } = (running = new AbortController());
  const onProgress = (now: NonNullable<typeof progress.value>): unknown => signal.aborted || (progress.value = now);
  batch(() => {
    progress.value = { nodes: 0, elapsedMs: 0 };
    nextMoves.value = undefined;
    readingError.value = null;
  });
  try {
    await job(async (board, more) => {
      const options = { question, target, frame, timeMs, rules: rules.value, ...more };
      const solution = await sharedWorker().solve(board, options, { signal, onProgress });
      signal.throwIfAborted();
      return solution;
    }, signal);
  } catch (error) {
    if (!signal.aborted) readingError.value = messageOf(error);
  }
  if (!signal.aborted) progress.value = null;
}

/** A fight for life stays in the frame where it began. */
const sameFrame = (): Partial<SolveOptions> =>
  asked.value?.question === "life" && attempts.value.length > 0 ? { frame: answers.value[mover.value]?.frame } : {};

const targetStands = (board: Position): boolean =>
  asked.value !== null &&
  isOnBoard(asked.value.target, board) &&
  colorAt(board, asked.value.target) === asked.value.defender;

async function rateNextMoves(solve: Solve): Promise<void> {
  const [board, last] = [triedPosition.value, attempts.value.at(-1)];
  const known = last ? last.solution : answers.value[mover.value];
  if (!board || !known || known.outcome === "unknown" || known.plain || !targetStands(board)) return;
  nextMoves.value = (await solve(board, { ...sameFrame(), allMoves: true })).moves;
}

/** Asks about the stone at `target`, with each side moving first. */
export function ask(question: Question, target: Point): void {
  const defender = colorAt(position.value, target);
  if (!defender) return;
  mover.value = opponent(defender);
  asked.value = { question, target, defender, frame: null, timeMs: FIRST_TIME_MS };
  askAgain();
}

/** Asks the same question afresh, perhaps with another frame or more time. */
export function askAgain(change: Partial<Asked> = {}): void {
  batch(() => {
    stopShow();
    asked.value &&= { ...asked.value, ...change };
    answers.value = {};
    attempts.value = [];
    framing.value = firstFrame.value = null;
  });
  void run(async (solve) => {
    if (asked.value?.question !== "ladder") firstFrame.value = (await solve(withTurn(mover.value), { nodes: 1 })).frame;
    for (const color of [mover.value, opponent(mover.value)]) {
      const solution = await solve(withTurn(color));
      answers.value = { ...answers.value, [color]: solution };
    }
    await rateNextMoves(solve);
  });
}

export function closeReading(): void {
  cancelReading();
  batch(() => {
    stopShow();
    asked.value = framing.value = null;
    attempts.value = [];
  });
}

export const isAnswered = computed(() => Boolean(answers.value.black && answers.value.white));

/** Keeps the first `count` attempts, and lets the user play `color` from there. */
export function backTo(count: number, color = mover.value): void {
  batch(() => {
    stopShow();
    attempts.value = attempts.value.slice(0, count);
    mover.value = color;
  });
  if (isAnswered.value) void run(rateNextMoves);
}

/** Plays a move over the board, and answers it with the best or the most stubborn reply. */
export function tryMove(move: Move): void {
  const [board, earlier] = [triedPosition.value, attempts.value];
  if (!board?.toPlay || (progress.value && earlier.length > 0 && earlier.at(-1)?.solution === undefined)) return;
  if (!isAnswered.value) return say("Wait for the verdict, or close the question to play on.");
  let attempt: Attempt;
  try {
    attempt = { play: { color: board.toPlay, move }, position: engine.play(board, move, rules.value).position };
  } catch (error) {
    return say(messageOf(error));
  }
  attempts.value = [...earlier, attempt];
  void run(async (solve, signal) => {
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    const solution = targetStands(attempt.position) ? await solve(attempt.position, sameFrame()) : null;
    const reply = solution && solution.outcome !== "unknown" && !solution.plain ? solution.line.at(0) : undefined;
    if (reply) await pause;
    signal.throwIfAborted();
    const after = reply ? engine.lineTimeline(attempt.position, [reply]).seek(1) : attempt.position;
    attempts.value = [...earlier, { ...attempt, solution, reply, position: after }];
    await rateNextMoves(solve);
  });
}

/** Puts the attempts in the game, as a variation if it goes on. */
export function keepAttempts(): void {
  const tried = plays(attempts.value);
  closeReading();
  edit((doc) => tried.reduce(addPlay, doc));
}

/** The question follows the game and its edits, for as long as its stone is there. */
export function watchReading(): void {
  let [id, size] = ["", ""];
  position.subscribe((now) => {
    const isSameBoard = id === doc.value.id && size === `${now.width}x${now.height}`;
    [id, size] = [doc.value.id, `${now.width}x${now.height}`];
    if (isSameBoard && targetStands(now)) askAgain();
    else if (asked.value) closeReading();
  });
}
