import type { Rect } from "../model/position.js";

/** A round gradient of one colour. Each stop is a fraction of the radius and the opacity there. */
export interface Glow {
  x: number;
  y: number;
  radius: number;
  rgb: string;
  stops: readonly (readonly [offset: number, opacity: number])[];
}

export interface Shape {
  /** SVG path data. Ends and joins are round. */
  path: string;
  fill?: string | Glow;
  stroke?: string;
  width?: number;
  dash?: readonly number[];
  opacity?: number;
}

/** One line of text, centred on its point. */
export interface Text {
  text: string;
  x: number;
  y: number;
  size: number;
  weight: number;
  fill: string;
  opacity?: number;
  /** Reads from bottom to top. */
  turned?: boolean;
}

export type Figure = Shape | Text;

/** A small picture that is drawn on many points. Its origin is the point, and the next point is `GLYPH_CELL` away. */
export type Glyph = readonly Figure[];

export const GLYPH_CELL = 100;

/** No glyph reaches further than this from its point. */
export const GLYPH_REACH = 64;

export const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

/** How far the baseline lies below the middle of a digit or a capital, as a fraction of the font's size. */
export const BASELINE = 0.355;

/** What the painter draws with: a canvas or an SVG document. All lengths are in the surface's pixels. */
export interface Pen {
  box(rect: Rect, color: string, opacity?: number): void;
  draw(figure: Figure): void;
  /** Draws a glyph at the scale of the board. A pen may prepare each distinct glyph object once. */
  stamp(glyph: Glyph, x: number, y: number): void;
}

export const circlePath = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export function roundedPath({ x, y, width, height }: Rect, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return (
    `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}` +
    `h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`
  );
}

export const squarePath = (half: number, radius = 0): string =>
  roundedPath({ x: -half, y: -half, width: 2 * half, height: 2 * half }, radius);

export const diamondPath = (half: number): string => `M0 ${-half}L${half} 0 0 ${half} ${-half} 0z`;

export const crossPath = (half: number): string =>
  `M${-half} ${-half}L${half} ${half}M${half} ${-half}L${-half} ${half}`;
