import { signal } from "@preact/signals";
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import type { Game } from "../../model/game.js";
import type { Work } from "../../model/work.js";
import type { Doc } from "../state/doc.js";
import { fromSaved, toSaved, type SavedBoard } from "../state/saved.js";

/** Older boards make way once there are more than this. */
export const MAX_SAVED = 50;

/** Set while the browser refuses to save. */
export const storageFailed = signal(false);

const store = createStore("twoeyes", "boards");
const boardKey = (id: string): string => `board:${id}`;
const gameKey = (id: string): string => `game:${id}`;

/** The game last written, which need not be written again. */
let written: { id: string; game: Game } | undefined;

/** Saves a board. A failure only sets `storageFailed`. */
export async function save({ id, title }: Doc, work: Work, savedAt: number): Promise<void> {
  const isNew = written?.id !== id;
  const entries: [string, unknown][] = [[boardKey(id), toSaved(work, { id, title, savedAt })]];
  if (isNew || written?.game !== work.game) entries.push([gameKey(id), work.game]);
  written = { id, game: work.game };
  try {
    await setMany(entries, store);
    storageFailed.value = false;
    if (isNew) await forget((await savedBoards()).slice(MAX_SAVED));
  } catch {
    written = undefined;
    storageFailed.value = true;
  }
}

/** The saved boards, latest first. There are none if storage is blocked. */
export async function savedBoards(): Promise<SavedBoard[]> {
  try {
    const names = (await keys<string>(store)).filter((key) => key.startsWith(boardKey("")));
    const boards = await getMany<SavedBoard | undefined>(names, store);
    return boards.filter((board) => board !== undefined).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    storageFailed.value = true;
    return [];
  }
}

export const loadSaved = async (board: SavedBoard): Promise<Work> =>
  fromSaved(board, await get(gameKey(board.id), store));

export async function forget(boards: SavedBoard[]): Promise<void> {
  if (boards.some(({ id }) => id === written?.id)) written = undefined;
  await delMany(
    boards.flatMap(({ id }) => [boardKey(id), gameKey(id)]),
    store,
  );
}

export async function saveSetting(name: string, value: string): Promise<void> {
  try {
    await setMany([[`setting:${name}`, value]], store);
  } catch {
    storageFailed.value = true;
  }
}

export async function loadSetting(name: string): Promise<string | undefined> {
  try {
    return await get<string>(`setting:${name}`, store);
  } catch {
    return undefined;
  }
}
