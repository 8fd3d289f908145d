import { computed } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { aspectOf } from "../../../drawing/layout.js";
import { UpdateOffer } from "../../offline/update.js";
import { game } from "../../store/document.js";
import { notice } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { Board } from "./board.js";

const NOTICE_MS = 5000;

const aspect = computed(() => aspectOf({ position: game.value.start, crop: game.value.crop }));

/** The board, and what floats over it. */
export function Stage(): JSX.Element {
  return (
    <div class="stage" style={{ "--aspect": aspect.value }}>
      <Board />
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
