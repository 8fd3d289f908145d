import { columnName, rowName } from "../model/coordinates.js";
import type { Rect, Size } from "../model/position.js";
import { boxOf, clamp, edgesOf, intersect, lineWidthOf, rulersOf, woodOf } from "./layout.js";
import { roundedPath } from "./pen.js";
import { areaOf } from "./scene.js";
import type { Sheet } from "./sheet.js";

const GRAIN_STREAKS = 70;
/** In CSS pixels. */
const CORNER_RADIUS = 6;
/** Every how many lines a coordinate is written. The first step that leaves room is taken. */
const RULER_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** A fixed stand-in for a random number from 0 to 1, so that the same scene is always the same picture. */
const noise = (n: number): number => (Math.imul(n * n + 7, 0x9e3779b1) >>> 8) / 2 ** 24;

/** A slab with round corners. */
export function paintWood({ pen, scene, layout, theme }: Sheet): void {
  pen.draw({ path: roundedPath(woodOf(scene, layout), CORNER_RADIUS * layout.ratio), fill: theme.wood });
}

/** Straight streaks in the wood, too faint to be taken for lines. */
export function paintGrain({ pen, scene, layout }: Sheet): void {
  const wood = woodOf(scene, layout);
  const radius = CORNER_RADIUS * layout.ratio;
  const room = wood.width - 2 * radius;
  for (let streak = 0; streak < GRAIN_STREAKS && room > 0; streak++) {
    const width = Math.ceil(room * (0.002 + 0.03 * noise(3 * streak) ** 4));
    const x = Math.round(wood.x + radius + (room - width) * noise(3 * streak + 1));
    pen.box({ ...wood, x, width }, streak % 2 ? "#6b3d0c" : "#fff3d6", 0.012 + 0.022 * noise(3 * streak + 2));
  }
}

/** Whether a line of a side with `length` lines is one of those that carry star points. */
function isStarLine(line: number, length: number): boolean {
  if (length > 25) return line % 6 === 3 && line < length - 2;
  const inset = length >= 12 ? 3 : 2;
  return line === inset || line === length - 1 - inset || (length >= 15 && 2 * line === length - 1);
}

export function isStarPoint(x: number, y: number, { width, height }: Size): boolean {
  const shortest = Math.min(width, height);
  if (shortest >= 7 && Math.max(width, height) <= 25 && 2 * x === width - 1 && 2 * y === height - 1) return true;
  return shortest >= 8 && isStarLine(x, width) && isStarLine(y, height);
}

/** The lines and star points. The board's edge is heavier, and lines fade out where the board goes on. */
export function paintGrid(sheet: Sheet): void {
  const { pen, scene, layout, theme, visible } = sheet;
  const { position } = scene;
  const thin = lineWidthOf(layout);
  const extra = layout.cell >= 12 * layout.ratio ? Math.ceil(thin / 2) : 0;
  const edges = edgesOf(scene);
  const squares = boxOf(areaOf(scene), layout);
  const surface = { x: 0, y: 0, width: layout.width, height: layout.height };
  const toLine = (layout.cell - thin) / 2;

  /** The box of all lines, when those on open sides stop `short` of their squares' end. */
  const reach = (short: number): Rect => {
    const inset = (isEdge: boolean): number => (isEdge ? toLine - extra : short);
    const [x, y] = [Math.round(squares.x + inset(edges.left)), Math.round(squares.y + inset(edges.top))];
    const width = Math.round(squares.x + squares.width - inset(edges.right)) - x;
    return intersect(surface, {
      x,
      y,
      width,
      height: Math.round(squares.y + squares.height - inset(edges.bottom)) - y,
    });
  };
  const lines = (box: Rect, opacity: number): void => {
    const span = (line: number, count: number, origin: number): [start: number, weight: number] => {
      const [before, after] = [line === 0 ? extra : 0, line === count - 1 ? extra : 0];
      return [origin + line * layout.cell + toLine - before, thin + before + after];
    };
    for (let column = visible.x; column < visible.x + visible.width; column++) {
      const [x, width] = span(column, position.width, layout.left);
      pen.box({ ...box, x, width }, theme.line, opacity);
    }
    for (let row = visible.y; row < visible.y + visible.height; row++) {
      const [y, height] = span(row, position.height, layout.top);
      pen.box({ ...box, y, height }, theme.line, opacity);
    }
  };

  if (Object.values(edges).includes(false)) for (const short of [-0.16, -0.04]) lines(reach(short * layout.cell), 0.3);
  lines(reach(0.08 * layout.cell), 1);
  sheet.each((_, x, y) => isStarPoint(x, y, position) && sheet.stamp(sheet.glyphs.signs.star, x, y));
}

/** The coordinates. Where the board runs off the surface they stay in sight, on a strip of wood. */
export function paintRulers({ pen, scene, layout, theme, visible }: Sheet): void {
  const { cell, ratio, margin } = layout;
  const { position } = scene;
  const rulers = rulersOf(scene);
  const wood = woodOf(scene, layout);
  const squares = boxOf(areaOf(scene), layout);
  const inner = intersect(squares, {
    x: rulers.left ? margin.left : 0,
    y: rulers.top ? margin.top : 0,
    width: layout.width - (rulers.left ? margin.left : 0) - (rulers.right ? margin.right : 0),
    height: layout.height - (rulers.top ? margin.top : 0) - (rulers.bottom ? margin.bottom : 0),
  });
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  const strips = [
    rulers.left && { ...wood, width: inner.x - wood.x, isRow: true, covers: inner.x - squares.x },
    rulers.top && { ...wood, height: inner.y - wood.y, isRow: false, covers: inner.y - squares.y },
    rulers.right && {
      ...wood,
      x: right,
      width: wood.x + wood.width - right,
      isRow: true,
      covers: squares.x + squares.width - right,
    },
    rulers.bottom && {
      ...wood,
      y: bottom,
      height: wood.y + wood.height - bottom,
      isRow: false,
      covers: squares.y + squares.height - bottom,
    },
  ].filter((strip) => strip !== false);

  for (const strip of strips) if (strip.covers > 1) pen.box(strip, theme.wood);
  const thinnest = Math.min(...strips.map((strip) => (strip.isRow ? strip.width : strip.height)));
  const size = Math.min(clamp(thinnest * 0.48, 9 * ratio, 15 * ratio), thinnest * 0.8);
  for (const strip of strips) {
    const { isRow } = strip;
    const nameOf = isRow ? rowName : columnName;
    const [first, count] = isRow ? [visible.y, visible.height] : [visible.x, visible.width];
    const digits = Math.max(nameOf(first, position).length, nameOf(first + count - 1, position).length);
    const turned = isRow && digits > 2;
    const room = size * (isRow && !turned ? 1.2 : 0.65 * digits + (digits > 1 ? 0.6 : 0.3));
    const step = RULER_STEPS.find((candidate) => candidate * cell >= room * (candidate > 1 ? 1.4 : 1)) ?? Infinity;
    // Long names stop short of the corners, where they would meet those of the other strip.
    const inset = turned ? size : 0;
    const [low, high] = isRow ? [inner.y + inset, bottom - inset] : [inner.x, right];
    for (let line = first; line < first + count; line++) {
      const along = (isRow ? layout.top : layout.left) + (line + 0.5) * cell;
      const text = nameOf(line, position);
      if ((Number(text) || line + 1) % step !== 0 || along < low || along > high) continue;
      const [x, y] = isRow ? [strip.x + strip.width / 2, along] : [along, strip.y + strip.height / 2];
      pen.draw({ text, x, y, size, weight: 500, fill: theme.line, turned });
    }
  }
}
