import { computed } from "@preact/signals";
import { Maximize, Minus, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { aspectOf } from "../../../drawing/layout.js";
import { UpdateOffer } from "../../offline/update.js";
import { game } from "../../store/document.js";
import { ZOOM_STEP } from "../../store/input.js";
import { navigation, notice, viewed } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { Board } from "./board.js";

const NOTICE_MS = 5000;
/** Up to this side a board is read without zooming. */
const USUAL_SIDE = 25;

const aspect = computed(() => aspectOf({ position: game.value.start, crop: game.value.crop }));
const needsZoom = computed(
  () => viewed.value !== null || Math.max(game.value.start.width, game.value.start.height) > USUAL_SIDE,
);

/** The board, and what floats over it. */
export function Stage(): JSX.Element {
  return (
    <div class="stage" style={{ "--aspect": aspect.value }}>
      <Board />
      {needsZoom.value && (
        <div class="zoom" role="group" aria-label="Zoom">
          <Button icon={Plus} label="Zoom in" onClick={() => navigation.value?.zoom(ZOOM_STEP)} />
          <Button icon={Minus} label="Zoom out" onClick={() => navigation.value?.zoom(1 / ZOOM_STEP)} />
          <Button icon={Maximize} label="Fit the whole board" onClick={() => navigation.value?.fit()} />
        </div>
      )}
      <Notice />
    </div>
  );
}

function Notice(): JSX.Element {
  const shown = notice.value;
  const dismiss = (): null => (notice.value = null);
  useEffect(() => {
    const timer = shown && !shown.stays ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="status">
      {!shown && <UpdateOffer />}
      {shown && (
        <div class={shown.stays ? "notice stays" : "notice"}>
          <p>{shown.text}</p>
          {shown.stays && <Button icon={X} label="Dismiss" onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
