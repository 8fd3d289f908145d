import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../model/position.js";
import { ghostSentence } from "../../state/words.js";
import { game } from "../../store/document.js";
import { chosen, explained, ghost, touredFact } from "../../store/focus.js";
import { show } from "../../store/playback.js";
import { asked, framing } from "../../store/reading.js";
import { storageFailed } from "../../store/storage.js";
import { brush, mode, note, type Brush } from "../../store/ui.js";
import { ChainCard } from "./chain.js";
import { Facts } from "./facts.js";
import { GameSection, MoveSection } from "./game.js";
import { Overlays } from "./overlays.js";
import { QuestionCard } from "./question.js";
import { Tour } from "./tour.js";

const PLAY_HINT = "Choose an empty point to play there, or a stone to learn how safe it is.";
const STONE_HINT = "Click or drag to put down stones. Start on a stone of the same colour to take them off.";
const MARK_HINT = "Choose a point to mark it, and again to take the mark off.";
const BRUSH_HINTS: Partial<Record<Brush, string>> = {
  black: STONE_HINT,
  white: STONE_HINT,
  erase: "Click or drag to take off stones and marks.",
};

/** The side panel, which on a phone is a sheet under the board. */
export const Panel = (): JSX.Element => (
  <div class="panel">
    <StorageWarning />
    <Focus />
    <MoveSection />
    <Facts />
    <Overlays />
    <GameSection />
  </div>
);

const StorageWarning = (): JSX.Element | null =>
  storageFailed.value ? (
    <p class="warning" role="status">
      This browser’s storage is full or blocked, so your work is not being saved. Keep the link, or export a file.
    </p>
  ) : null;

/** The one thing in focus: a question, a chain, or else what to try. */
function Focus(): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  // The card may be scrolled out of sight. It comes back when the user turns to it, and not as it follows the game.
  const reveal = (): void => root.current?.scrollIntoView({ block: "nearest" });
  const revealed = useRef<Point>(null);
  useLayoutEffect(() => {
    const point = explained.value?.point;
    if (!point || point !== chosen.value || point === revealed.current) return;
    revealed.current = point;
    reveal();
  });
  useLayoutEffect(() => void (asked.value && reveal()), [asked.value?.target, framing.value === null]);
  return (
    <div class="focus" ref={root}>
      {touredFact.value && !asked.value && !show.value && <Tour fact={touredFact.value} />}
      {asked.value ? (
        <QuestionCard asked={asked.value} />
      ) : explained.value ? (
        <ChainCard {...explained.value} />
      ) : (
        <Hint />
      )}
    </div>
  );
}

/** A heading and a line: what is being shown, what the move under the pointer would do, or else what to try. */
function hintWords(): [string, string] {
  if (show.value) return ["Showing", `${show.value.title}. Your own board stays as it was.`];
  const warning = ghost.value && ghostSentence(ghost.value, game.value.start);
  if (chosen.value) return ["Working", "Looking at the chain…"];
  if (warning) return ["This move", warning];
  return ["Try this", mode.value === "play" ? (note.value ?? PLAY_HINT) : (BRUSH_HINTS[brush.value] ?? MARK_HINT)];
}

function Hint(): JSX.Element {
  const [heading, line] = hintWords();
  return (
    <section class="card hint" aria-labelledby="hint-title">
      <h2 id="hint-title" class="caption">
        {heading}
      </h2>
      <p>{line}</p>
    </section>
  );
}
