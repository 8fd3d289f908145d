import { BASELINE, FONT, GLYPH_CELL, GLYPH_REACH, type Figure, type Glyph, type Pen } from "../drawing/pen.js";
import type { Rect } from "../model/position.js";
import { createCanvas } from "./dom.js";

/** The most prepared glyphs to keep. */
const MOST_SPRITES = 600;

function drawFigure(context: CanvasRenderingContext2D, figure: Figure): void {
  context.save();
  context.globalAlpha = figure.opacity ?? 1;
  if ("text" in figure) {
    context.translate(figure.x, figure.y);
    if (figure.turned) context.rotate(-Math.PI / 2);
    context.font = `${figure.weight} ${figure.size}px ${FONT}`;
    context.textAlign = "center";
    context.fillStyle = figure.fill;
    context.fillText(figure.text, 0, figure.size * BASELINE);
  } else {
    const { fill, stroke } = figure;
    const path = new Path2D(figure.path);
    if (typeof fill === "string") context.fillStyle = fill;
    else if (fill) {
      const gradient = context.createRadialGradient(fill.x, fill.y, 0, fill.x, fill.y, fill.radius);
      for (const [offset, opacity] of fill.stops) gradient.addColorStop(offset, `rgba(${fill.rgb},${opacity})`);
      context.fillStyle = gradient;
    }
    if (fill) context.fill(path);
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = figure.width ?? 1;
      context.lineCap = context.lineJoin = "round";
      context.setLineDash(figure.dash ?? []);
      context.stroke(path);
    }
  }
  context.restore();
}

/** Draws on a canvas. Each glyph is drawn once at the present scale, and then copied pixel for pixel. */
export class CanvasPen implements Pen {
  readonly #sprites = new Map<Glyph, HTMLCanvasElement>();
  #cell = 0;

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** Sets the pixels from one point to the next. */
  scaleTo(cell: number): void {
    if (cell !== this.#cell || this.#sprites.size > MOST_SPRITES) this.#sprites.clear();
    this.#cell = cell;
  }

  box({ x, y, width, height }: Rect, color: string, opacity = 1): void {
    const { context } = this;
    context.globalAlpha = opacity;
    context.fillStyle = color;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  draw(figure: Figure): void {
    drawFigure(this.context, figure);
  }

  stamp(glyph: Glyph, x: number, y: number): void {
    const sprite = this.#sprites.get(glyph) ?? this.#prepare(glyph, x - Math.floor(x));
    const reach = sprite.width >> 1;
    this.context.drawImage(sprite, Math.floor(x) - reach, Math.floor(y) - reach);
  }

  /** `phase` is where in its pixel a point lies. At one scale it is the same for every point, across and down. */
  #prepare(glyph: Glyph, phase: number): HTMLCanvasElement {
    const scale = this.#cell / GLYPH_CELL;
    const reach = Math.ceil(GLYPH_REACH * scale);
    const context = createCanvas(2 * reach + 1, 2 * reach + 1);
    context.setTransform(scale, 0, 0, scale, reach + phase, reach + phase);
    for (const figure of glyph) drawFigure(context, figure);
    this.#sprites.set(glyph, context.canvas);
    return context.canvas;
  }
}
