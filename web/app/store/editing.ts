// What the brushes and the Board menu do.
import type { Stroke } from "../../board/options.js";
import { pointName } from "../../model/coordinates.js";
import { gameOf } from "../../model/game.js";
import {
  EMPTY,
  colorAt,
  colorOf,
  emptyPosition,
  indexOf,
  opponent,
  stoneOf,
  type Point,
  type Position,
  type Size,
  type Stone,
} from "../../model/position.js";
import { withGame } from "../state/doc.js";
import { paint, setToPlay } from "../state/setup.js";
import { resize } from "../state/transform.js";
import { markAt, nextLabel, setMark } from "../state/tree.js";
import { doc, edit, position, rules } from "./document.js";
import { engine } from "./engine.js";
import { announce, brush, label, say } from "./ui.js";

/** The drag in progress, and what it paints. */
let drag: { stone: Stone } = { stone: EMPTY };

/** Paints stones. A drag that starts on a stone of the brush's own colour erases. */
export function paintStroke({ phase, points }: Stroke): void {
  const [shown, tool] = [position.value, brush.value];
  if (phase === "start") {
    const places = (tool === "black" || tool === "white") && colorAt(shown, points[0]) !== tool;
    drag = { stone: places ? stoneOf(tool) : EMPTY };
  }
  const marked = tool === "erase" ? points.filter((point) => markAt(doc.value, point)) : [];
  const changed = points.filter(
    (point) => !marked.includes(point) && shown.stones[indexOf(point, shown)] !== drag.stone,
  );
  if (changed.length + marked.length === 0) return;
  const painted = doc.value.node === 0 ? changed.map((point) => indexOf(point, shown)) : undefined;
  edit(
    (doc) => {
      const unmarked = marked.reduce((rest, point) => setMark(rest, point, null), doc);
      return changed.length > 0 ? paint(unmarked, changed, drag.stone) : unmarked;
    },
    { gesture: drag, painted },
  );
  if (phase === "start")
    announce(`${pointName(points[0], shown)}, ${marked.length > 0 ? "no mark" : (colorOf(drag.stone) ?? "empty")}.`);
}

/** Puts the brush's mark or label on a point, or takes one of the same kind off. */
export function toggleMark(point: Point): void {
  const [tool, text, present] = [brush.value, label.value.trim(), markAt(doc.value, point)];
  if (tool === "black" || tool === "white" || tool === "erase") return;
  const removes = present !== undefined && ("shape" in present ? present.shape : "label") === tool;
  if (!removes && tool === "label" && !text) return say("Type the label’s text first.");
  edit((doc) =>
    setMark(doc, point, removes ? null : tool === "label" ? { point, label: text } : { point, shape: tool }),
  );
  if (!removes && tool === "label") label.value = nextLabel(text);
  announce(`${pointName(point, position.value)}, ${removes ? "no mark" : tool}.`);
}

export const switchTurn = (): void => edit((doc) => setToPlay(doc, opponent(position.value.toPlay)));

export const toggleSuicide = (): void => edit((doc) => ({ ...doc, rules: { suicide: !doc.rules.suicide } }));

export function clearBoard(): void {
  const { width, height } = position.value;
  edit((doc) => withGame(doc, gameOf(emptyPosition(width, height)), 0));
}

const stoneCount = ({ stones }: Position): number => stones.reduce((count, stone) => count + Math.sign(stone), 0);

/** Throws if the stones would not fit. */
export function resizeBoard(size: Size): void {
  const { game, node } = doc.value;
  const resized = resize(game, size);
  if (node === 0 || stoneCount(engine.replay(resized, node, rules.value).position) === stoneCount(position.value)) {
    return edit((doc) => ({ ...doc, game: resized }));
  }
  // A capture at an edge that has moved would no longer happen.
  edit((doc) => withGame(doc, resize(gameOf(position.value), size), 0));
  say("The moves would capture other stones on this board, so only the position was kept. Undo brings them back.");
}
