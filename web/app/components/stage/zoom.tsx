import { computed } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { game } from "../../store/document.js";
import { ZOOM_STEP } from "../../store/input.js";
import { navigation, viewed } from "../../store/ui.js";
import { Button } from "../controls/button.js";

/** Up to this side a board is read without zooming. */
const USUAL_SIDE = 25;

const isLarge = computed(() => Math.max(game.value.start.width, game.value.start.height) > USUAL_SIDE);
const isZoomed = computed(() => viewed.value !== null);

/** These lie beside the board, since over it they would hide a corner that no panning can bring out. */
export const Zoom = (): JSX.Element | null =>
  isLarge.value || isZoomed.value ? (
    <div class="zoom" role="group" aria-label="Zoom">
      {isLarge.value && (
        <>
          <Button icon={Plus} label="Zoom in" onClick={() => navigation.value?.zoom(ZOOM_STEP)} />
          <Button icon={Minus} label="Zoom out" onClick={() => navigation.value?.zoom(1 / ZOOM_STEP)} />
        </>
      )}
      <Button icon={Maximize} label="Fit the whole board" onClick={() => navigation.value?.fit()} />
    </div>
  ) : null;
