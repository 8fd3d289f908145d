// Keeps the work in the address and in storage, and brings it back from either.
import { isSmall } from "../../engine/analyzer.js";
import { read } from "../../formats/read.js";
import { readLink } from "../../formats/link.js";
import type { Work } from "../../model/work.js";
import { FIRST_EXAMPLE, textOf, type Example } from "../examples.js";
import type { Doc } from "../state/doc.js";
import type { SavedBoard } from "../state/saved.js";
import { titleOf } from "../state/title.js";
import { messageOf } from "../state/words.js";
import { abandonAddress, clearAddress, currentEntry, writeAddress } from "./address.js";
import { claim } from "./claims.js";
import { doc, load, newId, work, type Origin } from "./document.js";
import { loadSaved, save, savedBoards } from "./storage.js";
import { warn } from "./ui.js";

/** Browsers refuse to have the address changed much more often. */
const ADDRESS_INTERVAL_MS = 350;
/** A large board is written only once the user has paused for this long. */
const LARGE_PAUSE_MS = 700;

let timer: ReturnType<typeof setTimeout> | undefined;
let lastKept = 0;
/** A change that leaves this as it is only pans the view or switches an overlay. */
let lastSeen: Doc | undefined;

function saveWork(now = Date.now()): void {
  if (doc.peek().worthSaving) void save(doc.peek(), work.peek(), now);
}

function keep(): void {
  clearTimeout(timer);
  timer = undefined;
  lastKept = Date.now();
  saveWork(lastKept);
  writeAddress(lastKept).catch(clearAddress);
}

/** Keeps a change as soon as that costs the user nothing. */
function keepSoon(): void {
  const present = doc.peek();
  const [isChanged, isOther] = [present !== lastSeen, currentEntry()?.id !== present.id];
  lastSeen = present;
  clearTimeout(timer);
  if (!isSmall(present.game.start)) {
    if (isChanged) clearAddress();
    timer = setTimeout(keep, LARGE_PAUSE_MS);
    return;
  }
  const wait = lastKept + ADDRESS_INTERVAL_MS - Date.now();
  if (wait <= 0 || isOther) return keep();
  if (isChanged) saveWork();
  timer = setTimeout(keep, wait);
}

/** Saves at once what is waiting to be saved, as before leaving the page. */
export function flush(): void {
  if (timer !== undefined) saveWork();
}

/** Opens `work` with an entry of its own in the browser's history. What was open stays saved, and one undo away. */
export function open(work: Work, origin: Origin): void {
  flush();
  abandonAddress();
  history.pushState(null, "");
  load(work, origin);
}

/** An example's work and origin, to spread into `open` or `load`. */
export function fromExample(example: Example): [Work, Origin] {
  const { title, note, overlays } = example;
  return [
    { game: read(textOf(example)).games[0], overlays, rules: {} },
    { title, note },
  ];
}

/** A saved board's work and origin. One that another tab has open comes as a copy. */
export async function fromStorage(saved: SavedBoard): Promise<[Work, Origin]> {
  const [work, isOurs] = await Promise.all([loadSaved(saved), claim(saved.id)]);
  return [work, { title: saved.title, id: isOurs ? saved.id : newId(), worthSaving: true }];
}

/** What the address stands for, if anything. A saved board holds more than its link, so it wins unless it is older. */
async function fromAddress(): Promise<[Work, Origin] | null> {
  const [entry, { hash }] = [currentEntry(), location];
  const saved = entry && (await savedBoards()).find(({ id }) => id === entry.id);
  if (saved && (saved.savedAt >= entry.writtenAt || !hash)) return fromStorage(saved);
  if (!hash) return null;
  const work = readLink(hash);
  const title = entry?.title ?? titleOf(work.game) ?? "Shared board";
  return [
    { rules: {}, ...work },
    { title, note: entry?.note },
  ];
}

async function fromLastVisit(): Promise<[Work, Origin] | null> {
  const [latest] = await savedBoards();
  return latest ? fromStorage(latest) : null;
}

function refuse(error: unknown): null {
  warn(`${messageOf(error)} It was not opened.`);
  return null;
}

/** Back, forward, or a link put in the address bar. */
async function follow(): Promise<void> {
  flush();
  clearTimeout(timer);
  abandonAddress();
  const found = await fromAddress().catch(refuse);
  if (found) load(...found);
  else keep();
}

/** Opens what the address holds, else the work of the last visit, else the first example; then keeps up with changes. */
export async function startSession(): Promise<void> {
  const addressed = await fromAddress().catch(refuse);
  const found = addressed ?? (await fromLastVisit().catch(refuse));
  load(...(found ?? fromExample(FIRST_EXAMPLE)));

  // The address already stands for this board, unless it came from elsewhere.
  if (addressed) lastSeen = doc.peek();
  doc.subscribe(({ id, title }) => {
    document.title = `${title} – Twoeyes`;
    void claim(id);
  });
  work.subscribe(keepSoon);
  addEventListener("popstate", () => void follow());
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}
