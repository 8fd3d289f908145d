import { batch, computed, signal } from "@preact/signals";
import type { Replayed } from "../../engine/types.js";
import { gameOf, lineEnd, pathTo, type Game, type GameNode } from "../../model/game.js";
import { emptyPosition, type Color, type Position, type Rules } from "../../model/position.js";
import type { Work } from "../../model/work.js";
import type { Doc } from "../state/doc.js";
import { NO_HISTORY, record, travel, type Change } from "../state/history.js";
import { engine } from "./engine.js";
import { announce, note, overlays, posed, viewed } from "./ui.js";

/** A position whose turn is settled. */
export type Turn = Position & { toPlay: Color };

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const NOTHING: Doc = {
  id: "",
  title: "",
  game: gameOf(emptyPosition(1, 1)),
  node: 0,
  tip: 0,
  rules: {},
  worthSaving: false,
};

/** Set it directly to move about the game, and through `edit` for anything that undo should cover. */
export const doc = signal(NOTHING);
export const undoHistory = signal(NO_HISTORY);

export const game = computed(() => doc.value.game);
export const rules = computed(() => doc.value.rules);
const tip = computed(() => doc.value.tip);
/** The nodes of the line being followed, from the root. */
export const line = computed(() => pathTo(game.value, tip.value));

/** What a replay depends on. Comments and marks are not among it. */
const inputsOf = (start: Position, steps: GameNode[], rules: Rules): unknown[] => [
  start,
  rules,
  ...steps.flatMap(({ play, setup, toPlay }) => [play, setup, toPlay]),
];

let latest: { inputs: unknown[]; replayed: Replayed } | undefined;

/** The game up to the node shown. It stays the same object while only comments and marks change. */
export const replayed = computed(() => {
  const { game, node, rules } = doc.value;
  const steps = pathTo(game, node).map((at) => game.nodes[at]);
  const inputs = inputsOf(game.start, steps, rules);
  if (latest?.inputs.length !== inputs.length || latest.inputs.some((input, place) => input !== inputs[place])) {
    const atStart = { position: game.start, prisoners: { black: 0, white: 0 }, warnings: [] };
    latest = { inputs, replayed: node === 0 ? atStart : engine.replay(game, node, rules) };
  }
  return latest.replayed;
});

/** Whose turn it is at the start of a game that does not say: the colour of its first move. */
const firstMover = computed(() => game.value.nodes.find(({ play }) => play)?.play?.color ?? "black");

/** The position at the node shown. */
export const position = computed((): Turn => {
  const { position } = replayed.value;
  return { ...position, toPlay: position.toPlay ?? firstMover.value };
});

/** Everything that a link or a saved board holds. */
export const work = computed((): Work => {
  const { game, node, rules } = doc.value;
  return posed.value ?? { game, node, rules, overlays: overlays.value, view: viewed.value ?? undefined };
});

/** Makes a change that can be undone. */
export function edit(change: (doc: Doc) => Doc, about?: Change): void {
  const before = doc.value;
  const after = change(before);
  if (after === before) return;
  batch(() => {
    undoHistory.value = record(undoHistory.value, before, about);
    doc.value = { ...after, worthSaving: true };
  });
}

/** Changes the whole game, but not the shape of its tree. */
export const editGame = (change: (game: Game) => Game): void => edit((doc) => ({ ...doc, game: change(doc.game) }));

/** Where a piece of work comes from. */
export interface Origin {
  title: string;
  id?: string;
  worthSaving?: boolean;
  /** A line that says what to try. */
  note?: string;
}

/** Puts `work` in place of what is open, as a step that can be undone. */
export function load(work: Work, origin: Origin): void {
  const { game, node = work.goal ? 0 : lineEnd(game), rules = doc.value.rules } = work;
  const { title, id = newId(), worthSaving = false } = origin;
  batch(() => {
    if (doc.value !== NOTHING) undoHistory.value = record(undoHistory.value, doc.value);
    doc.value = { id, title, game, node, tip: lineEnd(game, node), rules, worthSaving };
    overlays.value = work.overlays ?? overlays.value;
    viewed.value = work.view ?? null;
    note.value = origin.note ?? null;
    posed.value = work.goal ? work : null;
  });
}

function travelTo(way: "past" | "future", said: string): void {
  const arrived = travel(undoHistory.value, doc.value, way);
  if (!arrived) return;
  const { id, worthSaving } = doc.value;
  batch(() => {
    if (arrived.doc.id !== id) viewed.value = note.value = null;
    undoHistory.value = arrived.history;
    // What was saved of this board must follow it back.
    doc.value = arrived.doc.id === id && worthSaving ? { ...arrived.doc, worthSaving } : arrived.doc;
  });
  announce(said);
}

export const undo = (): void => travelTo("past", "Undone.");
export const redo = (): void => travelTo("future", "Redone.");
