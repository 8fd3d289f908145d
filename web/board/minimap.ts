import { boxOf, mapSides, type Layout } from "../drawing/layout.js";
import { areaOf, type Scene } from "../drawing/scene.js";
import type { Theme } from "../drawing/theme.js";
import type { Point, Rect } from "../model/position.js";
import { createCanvas } from "./dom.js";
import { FarView } from "./far-view.js";

/** In CSS pixels. */
const LONGEST_SIDE = 132;
const SHORTEST_SIDE = 20;
/** A board no larger than this is taken in at a glance, and a map would only hide a corner of it. */
const LARGEST_UNMAPPED = 25;

/** The whole board in a corner, with the part in view outlined. Pressing or dragging on it moves the view. */
export class Minimap {
  readonly #context = createCanvas(0, 0);
  readonly element = this.#context.canvas;
  readonly #farView = new FarView();
  #layout: Layout | null = null;
  #isHeld = false;
  #isLeft = false;

  /** `onPick` gets a place on the board, in points. */
  constructor(onPick: (place: Point) => void, redraw: () => void) {
    const { element } = this;
    element.ariaHidden = "true";
    element.style.cssText =
      "position:absolute;display:none;border-radius:3px;cursor:move;touch-action:none;" +
      "box-shadow:0 0 0 2px #fff,0 2px 10px 2px #0008";
    const pick = (event: PointerEvent): void => {
      if (!this.#layout || !this.#isHeld) return;
      const { left, top, cell, ratio } = this.#layout;
      onPick([(event.offsetX * ratio - left) / cell, (event.offsetY * ratio - top) / cell]);
    };
    element.onpointermove = pick;
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      this.#isHeld = true;
      pick(event);
    };
    element.onlostpointercapture = () => {
      this.#isHeld = false;
      redraw();
    };
  }

  /** `view` is null when the whole board is in view, and then no map shows. */
  draw(scene: Scene, main: Layout, view: Rect | null, theme: Theme): void {
    const { element } = this;
    const area = areaOf(scene);
    const longest = Math.max(area.width, area.height);
    element.style.display = view && longest > LARGEST_UNMAPPED ? "block" : "none";
    if (!view || longest <= LARGEST_UNMAPPED) return;

    const { ratio, margin } = main;
    const cell = Math.min(LONGEST_SIDE * ratio, main.width / 4) / longest;
    const [width, height] = [area.width, area.height].map((side) =>
      Math.round(Math.max(side * cell, SHORTEST_SIDE * ratio)),
    );
    const left = (width - area.width * cell) / 2 - area.x * cell;
    const top = (height - area.height * cell) / 2 - area.y * cell;
    const layout = (this.#layout = { width, height, ratio, cell, left, top, margin: mapSides(() => 0) });
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    // The board's own corner cannot be panned out from under the map, so the map makes way, but not while it is dragged.
    const isNearEnd = (axis: "x" | "y", side: "width" | "height", pixels: number): boolean =>
      view[side] < area[side] && (area[axis] + area[side] - view[axis] - view[side]) * main.cell < pixels;
    if (!this.#isHeld) this.#isLeft = isNearEnd("x", "width", width) && isNearEnd("y", "height", height);
    Object.assign(element.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      left: `${(this.#isLeft ? margin.left + 8 * ratio : main.width - margin.right - width - 8 * ratio) / ratio}px`,
      bottom: `${margin.bottom / ratio + 8}px`,
    });

    const context = this.#context;
    context.fillStyle = theme.wood;
    context.fillRect(0, 0, width, height);
    this.#farView.draw(context, { ...scene, lit: null }, layout, theme);
    const box = boxOf(view, layout);
    const [across, down] = [Math.max(box.width, 6 * ratio), Math.max(box.height, 6 * ratio)];
    for (const [color, weight] of [
      [theme.white, 4],
      [theme.accent, 2],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = weight * ratio;
      context.strokeRect(box.x + (box.width - across) / 2, box.y + (box.height - down) / 2, across, down);
    }
  }
}
