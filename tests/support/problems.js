// Problems for the solver, written as the top left corner of a board. White defends, and `@` is the target.
import { diagram } from "./diagram.js";

/** The position and its target. The board is filled out with empty points to `side`, unless that is 0. */
export function problem(text, toPlay, side = 19) {
  const rows = text.replaceAll(" ", "").split(/[\n/]/).filter(Boolean);
  const y = rows.findIndex((row) => row.includes("@"));
  const filled = side ? Array.from({ length: side }, (_, i) => (rows[i] ?? "").padEnd(side, ".")) : rows;
  return { position: diagram(filled.join("/").replace("@", "O"), { toPlay }), target: [rows[y].indexOf("@"), y] };
}

/** A problem under one of sixteen changes: bits 0 to 2 choose a symmetry, and bit 3 swaps the colours. */
export function transformed({ position, target }, change) {
  const { width, height, stones, toPlay } = position;
  const size = change & 4 ? { width: height, height: width } : { width, height };
  const map = ([x, y]) => {
    const point = [change & 1 ? width - 1 - x : x, change & 2 ? height - 1 - y : y];
    return change & 4 ? point.reverse() : point;
  };
  const moved = new Uint8Array(stones.length);
  stones.forEach((stone, i) => {
    const [x, y] = map([i % width, Math.floor(i / width)]);
    moved[y * size.width + x] = change & 8 && stone ? 3 - stone : stone;
  });
  const swapped = toPlay === "black" ? "white" : "black";
  return { position: { ...size, stones: moved, toPlay: change & 8 ? swapped : toPlay }, target: map(target), map };
}

/** By name: the diagram, the outcome with Black to play and with White to play, and the question if it is not life. */
export const TEXTBOOK = {
  "straight three": ["XO...OX / X@OOOOX / XXXXXXX", "dies", "lives"],
  "bent three": ["XO..OX / X@O.OX / XXOOOX / .XXXXX", "dies", "lives"],
  "straight four": ["XO....OX / X@OOOOOX / XXXXXXXX", "lives", "lives"],
  "bent four": ["XO...OX / X@OO.OX / XXXOOOX / ..XXXXX", "lives", "lives"],
  "square four": ["XO..OX / XO..OX / X@OOOX / XXXXXX", "dies", "dies"],
  "pyramid four": ["XO...OX / X@O.OOX / XXOOOXX / .XXXXX.", "dies", "lives"],
  "bulky five": ["XO...OX / XO..OOX / X@OOOXX / XXXXXX.", "dies", "lives"],
  "rabbity six": ["XO..OOX / XO...OX / X@O.OOX / XXOOOXX / .XXXXX.", "dies", "lives"],
  "six on the side": ["XO...OX / XO...OX / X@OOOOX / XXXXXXX", "lives", "lives"],
  "six in the corner": ["...OX / ...OX / @OOOX / XXXXX", "dies", "lives"],
  "six in the corner with an outside liberty": ["...OX / ...OX / @OOOX / X.XXX / XXX..", "ko", "lives"],
  "six in the corner with two outside liberties": ["...OX / ...OX / @OOOX / X..XX / XXXX.", "lives", "lives"],
  "bent four in the corner": ["XX.OX / X@OOX / .OXXX / OOX.. / XXX..", "ko", "ko"],
  "the L group": ["..... / ...OX / .@OOX / .XXXX", "dies", "dies"],
  "six on the second line": ["........... / ..X@OOOOOX. / ..XXXXXXXX.", "dies", "dies"],
  "seven on the second line": ["............ / ..X@OOOOOOX. / ..XXXXXXXXX.", "dies", "lives"],
  "eight on the second line": ["............. / ..X@OOOOOOOX. / ..XXXXXXXXXX.", "lives", "lives"],
  seki: ["XO.XXX.OX / X@OOOOOOX / XXXXXXXXX", "lives", "lives"],
  "moonshine life": [".O.OX / @OOXX / XXXX.", "dies", "dies"],
  snapback: ["X@O..OX / XXXOOXX / ..XXXX.", "dies", "dies", "capture"],
  net: ["....... / ....... / ...XX.. / ..X@... / ..X.... / ....... / ....... / .......O", "dies", "lives", "capture"],
};

/** Each side has one eye and one of two kos, on a board that holds nothing else. */
export const DOUBLE_KO = "OO.OO / O@OOO / .OOOX / OXXX. / XXXXX / XX.XX";
