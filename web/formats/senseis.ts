import { gameOf, type Game, type Mark, type MarkShape } from "../model/game.js";
import {
  checkSize,
  emptyPosition,
  indexOf,
  MAX_SIDE,
  opponent,
  type Color,
  type Point,
  type Rect,
} from "../model/position.js";
import {
  badInput,
  checkLimit,
  commonWidth,
  itemCounter,
  matchLines,
  MAX_GAMES,
  unknownSymbol,
  warn,
  type Reading,
} from "./reading.js";

/** By stone (empty, black, white): its plain symbol, and then its symbol with each of `SHAPES`. */
export const SYMBOLS = [".CSTM", "XB#YZ", "OW@QP"];
export const SHAPES: readonly MarkShape[] = ["circle", "square", "triangle", "cross"];

/** The numbered moves, in order. */
const DIGITS = "1234567890";

/** The most points in one input's diagrams, so that a few short headers cannot ask for gigabytes. */
const MAX_POINTS = 4 * MAX_SIDE * MAX_SIDE;

const OPTIONS = /^([BW])?c?(\d+)?(?:m(\d+))?(?=\s|$)/;

/** Before the `$$` may come indentation, a mail's quoting, a forum's tag, or a spreadsheet's quotation mark. */
const LINE = /^(?:[^\S\r\n]|>){0,200}(?:\[go\])?("?)\$\$(.*?)(?:\[\/go\].*)?$/gim;

/** Where the first line that starts with `$$` is, or -1. */
export const senseisStart = (text: string): number => (text.includes("$$") ? text.search(LINE) : -1);

/** One diagram's lines, without their `$$`. */
interface Diagram {
  header: string;
  rows: string[];
  top: boolean;
  bottom: boolean;
}

const isEdge = (line: string): boolean => /^[-+|\s]+$/.test(line) && /[-+]/.test(line);

/** Tells a row or an edge from a title, although lower-case letters are symbols too. */
export const isDrawing = (line: string): boolean =>
  isEdge(line) ||
  /^\||\|$/.test(line) ||
  (!/\S\S/.test(line) && /[\s.]/.test(line)) ||
  (/^[.,XO\d]+$/.test(line) && /[.XO]/.test(line));

/** Reads every diagram in the text. */
export function readSenseis(text: string): Reading {
  const warnings: string[] = [];
  const count = itemCounter();
  let points = 0;
  const diagrams = splitDiagrams(text).filter(({ rows }) => rows.length > 0);
  if (diagrams.length === 0) throw badInput("The diagram has no rows. Each starts with $$, as in: $$ | . X O .");
  const games = diagrams.map((diagram) => {
    const game = gameFrom(diagram, count, warnings);
    checkLimit((points += game.start.stones.length), MAX_POINTS, "points");
    return game;
  });
  return { format: "senseis", games, warnings };
}

function splitDiagrams(text: string): Diagram[] {
  const diagrams: Diagram[] = [];
  let end = 0;
  for (const { 0: whole, 1: quoted, 2: rest, index } of matchLines(text, LINE)) {
    const afterGap = !/^(\r\n?|\n)$/.test(text.slice(end, index));
    end = index + whole.length;
    const raw = quoted ? rest.trimEnd().replace(/"$/, "") : rest;
    const line = raw.trim();
    let diagram = diagrams.at(-1);
    if (diagram && /^[[{]/.test(line)) continue;
    const mayStart = !diagram || afterGap || diagram.bottom;
    const isHeader = OPTIONS.exec(raw)?.[0] ? mayStart || !isDrawing(line) : mayStart && !isDrawing(line);
    if (!diagram || isHeader || diagram.bottom) {
      diagram = { header: isHeader ? raw : "", rows: [], top: false, bottom: false };
      checkLimit(diagrams.push(diagram), MAX_GAMES, "diagrams");
    }
    if (isHeader || !line) continue;
    if (isEdge(line)) diagram[diagram.rows.length > 0 ? "bottom" : "top"] = true;
    else checkLimit(diagram.rows.push(line), MAX_SIDE, "rows");
  }
  return diagrams;
}

/** Where `drawn` lines lie on one axis of the board, and how long that is. */
function place(drawn: number, nearEdge: boolean, farEdge: boolean, side: number): [offset: number, length: number] {
  if (nearEdge && farEdge) return [0, drawn];
  if (drawn > side) {
    throw badInput(
      `The diagram has ${drawn} lines, too many for a board of ${side}. Draw its edges, or give the size as in $$${drawn}.`,
    );
  }
  return [nearEdge ? 0 : farEdge ? side - drawn : (side - drawn) >> 1, side];
}

function gameFrom({ header, rows, top, bottom }: Diagram, count: (items: number) => void, warnings: string[]): Game {
  const [options = "", first, side = "19", firstNumber = "1"] = OPTIONS.exec(header) ?? [];
  const cells = rows.map((row) => row.replace(/^\||\|$|\s+/g, ""));
  cells.forEach((row, y) => {
    const unknown = row.search(/[^.,CSTMXB#YZOW@QPa-z\d]/);
    if (unknown >= 0)
      throw unknownSymbol(y + 1, unknown + 1, row.slice(unknown), "X, O, . and the other symbols of Sensei's Library");
  });
  const drawnWidth = commonWidth(cells.map((row) => row.length));
  if (drawnWidth === 0) throw badInput("The diagram's rows have no points.");
  checkSize({ width: drawnWidth, height: rows.length });
  const hasLeft = rows.some((row) => row.startsWith("|"));
  const hasRight = rows.some((row) => row.endsWith("|"));
  const [left, width] = place(drawnWidth, hasLeft, hasRight, Number(side));
  const [upper, height] = place(rows.length, top, bottom, Number(side));
  const crop: Rect = { x: left, y: upper, width: drawnWidth, height: rows.length };

  const game = gameOf(emptyPosition(width, height));
  if (crop.width * crop.height < width * height) game.crop = crop;
  const marks: Mark[] = [];
  const moves: (Point | undefined)[] = [];
  const symbols = SYMBOLS.join("");
  cells.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const symbol = row[x];
      if (symbol === "." || symbol === ",") continue;
      const point: Point = [left + x, upper + y];
      const known = symbols.indexOf(symbol);
      if (known >= 0) game.start.stones[indexOf(point, game.start)] = Math.floor(known / 5);
      if (known % 5 === 0) continue;
      count(1);
      if (known >= 0) marks.push({ point, shape: SHAPES[(known % 5) - 1] });
      else if (!DIGITS.includes(symbol)) marks.push({ point, label: symbol });
      else if (moves[DIGITS.indexOf(symbol)])
        throw badInput(`Row ${y + 1}, column ${x + 1} repeats the move ${symbol}.`);
      else moves[DIGITS.indexOf(symbol)] = point;
    }
  });

  const title = header.slice(options.length).trim();
  const firstColor: Color = first === "W" ? "white" : "black";
  if (first || moves[0]) game.start.toPlay = firstColor;
  const numbers: Mark[] = [];
  for (const [order, point] of moves.entries()) {
    const label = String(Number(firstNumber) + order);
    if (!point) {
      warn(warnings, `Move ${label} is not in the diagram, and was not played.`);
      continue;
    }
    game.nodes.push({
      parent: game.nodes.length - 1,
      play: { color: order % 2 ? opponent(firstColor) : firstColor, move: point },
    });
    numbers.push({ point, label });
  }
  // The diagram is a picture of its last node, but its marks and title hold from the start.
  const last = game.nodes[game.nodes.length - 1];
  if (marks.length > 0) game.nodes[0].marks = marks;
  if (numbers.length > 0) last.marks = [...marks, ...numbers];
  if (title) game.nodes[0].comment = last.comment = title;
  return game;
}
