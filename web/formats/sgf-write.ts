import { TwoeyesError } from "../model/error.js";
import { childrenOf, type Game, type GameNode } from "../model/game.js";
import { pointAt, type Color } from "../model/position.js";
import { KO_PROPERTY, MARK_PROPERTIES, SETUP_PROPERTIES, SGF_MAX_SIDE, sgfPoint } from "./sgf-points.js";
import { escapeValue } from "./sgf-syntax.js";

const LINE_LENGTH = 80;

/** A node's `properties` cannot hold these: they would change the board or the way that the file is read. */
const RESERVED = /^(B|W|AB|AW|AE|GM|FF|CA|SZ)$/;

const letterOf = (color: Color): string => (color === "black" ? "B" : "W");

const property = (name: string, values: readonly string[]): string =>
  values.length > 0 ? name + values.map((value) => `[${escapeValue(value)}]`).join("") : "";

/** The whole tree as SGF FF[4], to be saved as UTF-8. Throws `cannot-write` past 52 columns or rows. */
export function writeSgf(game: Game): string {
  const { width, height } = game.start;
  if (Math.max(width, height) > SGF_MAX_SIDE) {
    throw new TwoeyesError(
      "cannot-write",
      `SGF holds at most ${SGF_MAX_SIDE} columns and rows, and this board is ${width}x${height}. Write a grid instead.`,
    );
  }
  const children = childrenOf(game);
  const lines: string[] = [];
  let line = "";
  const pending: (number | "(" | ")")[] = [")", 0, "("];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (line && (next === "(" || (line.length >= LINE_LENGTH && next !== ")"))) {
      lines.push(line);
      line = "";
    }
    if (typeof next === "string") line += next;
    else {
      line += `;${next === 0 ? rootText(game) : nodeText(game.nodes[next])}`;
      if (children[next].length === 1) pending.push(children[next][0]);
      else for (const child of children[next].toReversed()) pending.push(")", child, "(");
    }
  }
  return [...lines, line, ""].join("\n");
}

function rootText({ start, crop, nodes: [root] }: Game): string {
  const { width, height, stones, toPlay, ko } = start;
  const setup = Array.from(stones, (stone, index) => ({ point: pointAt(index, start), stone: stone as 0 | 1 | 2 }));
  const properties = { ...root.properties };
  if (ko) properties[KO_PROPERTY] = [sgfPoint(ko)];
  if (crop)
    properties.VW = [`${sgfPoint([crop.x, crop.y])}:${sgfPoint([crop.x + crop.width - 1, crop.y + crop.height - 1])}`];
  const size = width === height ? width : `${width}:${height}`;
  return `GM[1]FF[4]CA[UTF-8]SZ[${size}]${nodeText({ ...root, setup: setup.filter(({ stone }) => stone), toPlay, properties })}`;
}

function nodeText({ setup = [], play, toPlay, comment, marks = [], properties = {} }: GameNode): string {
  // SGF allows a point once in a node's setup, so the last stone put there stands for all.
  const placed = [...new Map(setup.map(({ point, stone }) => [sgfPoint(point), stone]))];
  return [
    play ? property(letterOf(play.color), [play.move === "pass" ? "" : sgfPoint(play.move)]) : "",
    ...Object.entries(properties).map(([name, values]) =>
      /^[A-Z][A-Z0-9]*$/.test(name) && !RESERVED.test(name) ? property(name, values) : "",
    ),
    ...SETUP_PROPERTIES.map((name, stone) =>
      property(
        name,
        placed.flatMap(([point, put]) => (put === stone ? point : [])),
      ),
    ),
    toPlay ? property("PL", [letterOf(toPlay)]) : "",
    ...Object.entries(MARK_PROPERTIES).map(([name, shape]) =>
      property(
        name,
        marks.flatMap((mark) => ("shape" in mark && mark.shape === shape ? sgfPoint(mark.point) : [])),
      ),
    ),
    property(
      "LB",
      marks.flatMap((mark) => ("label" in mark ? `${sgfPoint(mark.point)}:${mark.label}` : [])),
    ),
    comment ? property("C", [comment]) : "",
  ].join("");
}
