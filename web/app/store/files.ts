// Opening what the user brings, and handing files back.
import { signal } from "@preact/signals";
import { read, type Reading } from "../../formats/read.js";
import { MAX_INPUT, checkLimit } from "../../formats/reading.js";
import { titleOf } from "../state/title.js";
import { messageOf, numeral } from "../state/words.js";
import { engine } from "./engine.js";
import { open } from "./session.js";
import { announce, choosingGame, notice, warn } from "./ui.js";

const WARNINGS_SHOWN = 3;

/** The last input, if it held several games. */
export const collection = signal<(Reading & { name: string }) | null>(null);

/** Opens one game of what was read. */
export function openGame({ games, warnings, work }: Reading, place: number, name: string): void {
  const game = games[place];
  const doubts = [...warnings, ...(game.nodes.length > 1 ? engine.replay(game).warnings : [])];
  const title = titleOf(game) ?? (games.length > 1 ? `${name}, game ${place + 1}` : name);
  open(work ?? { game }, { title, worthSaving: true });
  notice.value = null;
  announce(`Opened ${title}.`);
  const more = doubts.length > WARNINGS_SHOWN ? ` Warnings not shown: ${numeral(doubts.length - WARNINGS_SHOWN)}.` : "";
  if (doubts.length > 0) warn(doubts.slice(0, WARNINGS_SHOWN).join(" ") + more);
}

/** Opens text or bytes of any format. If they cannot be read it throws, and the board stays as it was. */
export function openInput(input: string | Uint8Array, name = "Pasted board"): void {
  const reading = read(input);
  openGame(reading, 0, name);
  collection.value = reading.games.length > 1 ? { ...reading, name } : null;
  choosingGame.value = reading.games.length > 1;
}

/** Opens a file, or says why not. */
export async function openFile(file: File): Promise<void> {
  try {
    checkLimit(file.size, MAX_INPUT, "bytes");
    openInput(new Uint8Array(await file.arrayBuffer()), file.name.replace(/(?<=.)\.\w+$/, ""));
  } catch (error) {
    warn(`${file.name} was not opened. ${messageOf(error)}`);
  }
}

/** Opens what was dropped or pasted, or says why not. */
export function openTransfer(data: DataTransfer | null): void {
  if (data?.files.length) return void openFile(data.files[0]);
  try {
    const text = data?.getData("text/plain");
    if (text) openInput(text);
  } catch (error) {
    warn(`The text was not opened. ${messageOf(error)}`);
  }
}

export function pickFile(): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.length && openFile(picker.files[0]);
  picker.click();
}

export function download(content: string | Blob, fileName: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // A browser may start reading only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
