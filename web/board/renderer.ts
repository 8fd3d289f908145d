import { SMALLEST_STONE, type Layout } from "../drawing/layout.js";
import { paint, paintFar } from "../drawing/paint.js";
import { areaOf, type Scene } from "../drawing/scene.js";
import { LIGHT, type Theme } from "../drawing/theme.js";
import { CanvasPen } from "./canvas-pen.js";
import { createCanvas } from "./dom.js";
import { FarView } from "./far-view.js";

/** The most points that one frame draws as stones. It is enough for 52x52, and quick even without a GPU. */
const MOST_STONES = 2800;
/** From this many CSS pixels to a point on, stones are drawn however large the screen is. */
const ALWAYS_STONES = 24;

/** A canvas that shows scenes: as stones from close by, and as pixels from afar. */
export class Renderer {
  readonly context = createCanvas(0, 0);
  readonly canvas = this.context.canvas;
  readonly #farView: FarView;
  readonly #pen = new CanvasPen(this.context);

  /** With `drawAgain`, which asks for another frame, each frame is kept short. Without it each is complete. */
  constructor(private readonly drawAgain?: () => void) {
    this.#farView = new FarView(drawAgain);
  }

  draw(scene: Scene, layout: Layout, theme: Theme): void {
    const { canvas, context } = this;
    const { width, height, cell, ratio } = layout;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else context.clearRect(0, 0, width, height);
    canvas.style.background = "";

    const area = areaOf(scene);
    const points = Math.min(area.width, width / cell) * Math.min(area.height, height / cell);
    this.#pen.scaleTo(cell);
    if (cell >= SMALLEST_STONE * ratio && (!this.drawAgain || points <= MOST_STONES || cell >= ALWAYS_STONES * ratio))
      paint(this.#pen, scene, layout, theme);
    else paintFar(this.#pen, scene, layout, theme, () => this.#farView.draw(context, scene, layout, theme));
  }

  /** Gives back the canvas's memory until the next `draw`, and leaves bare wood in its place. */
  release(): void {
    this.canvas.style.background = `var(--twoeyes-wood,${LIGHT.wood})`;
    this.canvas.width = this.canvas.height = 0;
    this.#pen.scaleTo(0);
  }
}
