import type { Game } from "../../model/game.js";
import { doc, work } from "./document.js";
import { fragmentOf } from "./links.js";
import { note } from "./ui.js";

/** What an entry of the browser's history knows beside its link. */
export interface Entry {
  id: string;
  title: string;
  note?: string;
  /** When the link was written, in milliseconds since 1970. */
  writtenAt: number;
}

let writing: AbortController | undefined;
/** A game known to be past the limit, which panning need not try again. */
let tooLong: Game | undefined;

export const currentEntry = (): Entry | null => history.state as Entry | null;

function replaceEntry(fragment: string | null, writtenAt: number): void {
  const { id, title } = doc.peek();
  const entry: Entry = { id, title, note: note.peek() ?? undefined, writtenAt };
  history.replaceState(entry, "", location.href.replace(/#.*/s, "") + (fragment ?? ""));
}

/** Drops a link that is still being written. */
export const abandonAddress = (): void => writing?.abort();

/** Takes the link out of the address, so that it never holds stale work. */
export function clearAddress(): void {
  abandonAddress();
  if (location.hash || currentEntry()?.id !== doc.peek().id) replaceEntry(null, 0);
}

/** Puts the present work in the address, without a new history entry. */
export async function writeAddress(now: number): Promise<void> {
  abandonAddress();
  const { signal } = (writing = new AbortController());
  const present = work.peek();
  const fragment = present.game === tooLong ? null : await fragmentOf(present, signal);
  if (signal.aborted) return;
  tooLong = fragment === null ? present.game : undefined;
  replaceEntry(fragment, now);
}
