// The position on the board, and its analysis.
import { computed, effect, signal } from "@preact/signals";
import { createAnalyzer, isSmall } from "../../engine/analyzer.js";
import { sharedWorker } from "../../engine/client.js";
import type { Analysis } from "../../model/analysis.js";
import type { Position } from "../../model/position.js";
import type { Overlay } from "../../model/work.js";
import { messageOf } from "../state/words.js";
import { position, rules } from "./document.js";
import { engine } from "./engine.js";
import { playing, showPosition } from "./playback.js";
import { triedPosition } from "./reading.js";
import { overlays } from "./ui.js";

/** The game's position, or whatever is being played over it. */
export const shown = computed((): Position => showPosition.value ?? triedPosition.value ?? position.value);

/** Only these overlays cost more work, so the others come and go without a new analysis. */
const COSTLY = (["flips", "ladders"] as const).map((overlay) => ({
  overlay,
  isShown: computed(() => overlays.value.includes(overlay)),
}));

const request = computed(() => {
  const extras: Overlay[] = COSTLY.filter(({ isShown }) => isShown.value).map(({ overlay }) => overlay);
  return [shown.value, rules.value, extras] as const;
});

/** The latest reply, and the request that it answers. */
const reply = signal<{ to: typeof request.value; analysis?: Analysis; error?: string } | null>(null);
const currentReply = computed(() => (reply.value?.to === request.value ? reply.value : null));

/** The analysis of the position shown. Null while the worker is at it: a stale one is never given. */
export const analysis = computed(() =>
  isSmall(shown.value) ? engine.analyze(...request.value) : (currentReply.value?.analysis ?? null),
);
export const analysisError = computed(() => currentReply.value?.error);

/** Keeps the worker at the latest large position. */
export function watchAnalysis(): void {
  // This starts the worker, so that the first large board or question does not wait for that.
  sharedWorker().favor(analysis);
  const analyzer = createAnalyzer(
    engine,
    (analysis) => (reply.value = { to: request.value, analysis }),
    (error) => (reply.value = { to: request.value, error: messageOf(error) }),
  );
  effect(() => {
    // While a show runs, every answer would come too late.
    if (isSmall(shown.value) || playing.value) analyzer.cancel();
    else analyzer.request(...request.value);
  });
}
