import type { JSX } from "preact";
import { explained } from "../../store/focus.js";
import { asked } from "../../store/reading.js";
import { storageFailed } from "../../store/storage.js";
import { mode, note } from "../../store/ui.js";
import { ChainCard } from "./chain.js";
import { Facts } from "./facts.js";
import { GameSection } from "./game.js";
import { Overlays } from "./overlays.js";
import { QuestionCard } from "./question.js";

const HINTS = {
  play: "Choose an empty point to play there, or a stone to learn how safe it is.",
  edit: "Drag over the board to put down stones. Start on a stone of the same colour to take them off.",
};

/** The side panel, which on a phone is a sheet under the board. */
export const Panel = (): JSX.Element => (
  <div class="panel">
    <StorageWarning />
    <Card />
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
function Card(): JSX.Element {
  if (asked.value) return <QuestionCard asked={asked.value} />;
  if (explained.value) return <ChainCard {...explained.value} />;
  return (
    <section class="card hint" aria-label="What to try">
      <p>{(mode.value === "play" && note.value) || HINTS[mode.value]}</p>
    </section>
  );
}
