import fc from "fast-check";
import { expect, test } from "vitest";
import { writeGrid } from "../../../web/formats/grid.js";
import { read } from "../../../web/formats/read.js";
import { drawn } from "../../support/diagram.js";
import { expectRefusal, positionOn, sizeUpTo } from "../../support/games.js";

test.each([
  ["unspaced", ".XO.\nXO..\n..X.\n"],
  ["spaced and indented", "  . X O .\n  X O + .\n  . . X ."],
  ["lower case, with a title and blank lines", "\nWho wins here?\n\n.xo.\n\nxo..\n..x.\n\n"],
  ["B, W and E with tabs and CRLF", "E\tB\tW\tE\t\r\nB\tW\tE\tE\r\nE\tE\tB\tE"],
  ["circles and box drawing", "┌●○┐\n●○·┤\n└┴●┘"],
  ["a size line of two numbers", "3 4\n.XO.\nXO..\n..X."],
  ["a title and a size", "Diagram 1\n4x3\n.XO.\nXO..\n..X."],
  ["CSV", "My title,,,\n,,,\n.,X,O,.\nX,O,.,.\n.,.,X,.\n,,,"],
  ["quoted CSV with semicolons", '".";"X";"O";"."\n"X";"O";".";"."\n".";".";"X";"."'],
  ["carriage returns alone", ".XO.\rXO..\r..X.\r"],
  ["no-break spaces", ".\u00a0X\u00a0O\u00a0.\nX O . .\n. . X ."],
  ["a Markdown fence", "```text\n.XO.\nXO..\n..X.\n```"],
  ["UTF-8 with a byte order mark", Buffer.from("\uFEFF.XO.\nXO..\n..X.")],
  ["UTF-16", Buffer.from("\uFEFF.XO.\r\nXO..\r\n..X.", "utf16le")],
])("reads %s", (_, input) => {
  const { format, games, warnings } = read(input);
  expect([format, games.map(({ start }) => drawn(start)), warnings]).toEqual(["grid", [".XO./XO../..X."], []]);
});

test("three dots that a word processor joined are three points", () => {
  expect(drawn(read("…X\nO…").games[0].start)).toBe("...X/O...");
});

test("a BetaGo input has white stones", () => {
  expect(drawn(read("2\nO.\n.O\n").games[0].start)).toBe("O./.O");
});

test("a flip input is a collection", () => {
  expect(read("2\n1\nx\n2\n.o\nxx\n").games.map(({ start }) => drawn(start))).toEqual(["X", ".O/XX"]);
  expect(read("3\n1\nx\n").warnings).toEqual([expect.stringMatching(/3 boards.*has 1/)]);
});

test("the rows decide the size, with a warning if the size line disagrees", () => {
  const { games, warnings } = read("3\n.X.\nO..");
  expect([drawn(games[0].start), warnings]).toEqual([".X./O..", [expect.stringMatching(/says 3.*3x2/)]]);
});

test.each([
  ["....\n....\n...\n....", /Row 3 has 3 points.* 4 wide/],
  ["...\n....\n....", /Row 1 has 3 points/],
  ["....\n.X?.", /Row 2, column 3.*"\?"/],
  ["....\n. X , .\n....", /Row 2, column 3.*","/],
  [".X0.\n....", /Row 1, column 3.*"0"/],
  ["--X-\n....", /Row 1, column 1.*"-"/],
  ["b,w,e\nE,E,B", /Row 1, column 1.*"b"/],
  ["X?\n..", /Row 1, column 2/],
  ["..\n.😀", /"😀"/],
  ["..\n.\0", /U\+0000/],
  ["X,,\n,O,\n,,X", /blank cell/],
  ["X\t\t\n\tO\t\n\t\tX", /blank cell/],
  ["2\n1\nx\n2\n.o\nx", /Board 2: Row 2/],
  ["Dear all, please find the game attached.", /No board was found/],
  [" \r\n", /empty/],
])("names the fault in %j", (text, message) => expectRefusal(() => read(text), "bad-input", message));

test("refuses what is past the limits, or is no text", () => {
  expectRefusal(() => read(".".repeat(4097)), "too-large", /4096/);
  expectRefusal(() => read(".\n".repeat(4097)), "too-large", /4,096 rows/);
  expectRefusal(() => read(new Uint8Array(100_000_001)), "too-large", /100,000,000/);
  expectRefusal(() => read(".".repeat(1e7)), "too-large", /in a line.*4096/);
  expectRefusal(() => read("5\n".repeat(1e7)), "too-large", /500,000 lines/);
  expectRefusal(() => read(undefined), "bad-argument");
});

test("reads and writes 4096x4096", () => {
  const text = `${".XO.".repeat(1024)}\n`.repeat(4096);
  const [{ start }] = read(Buffer.from(text)).games;
  expect([start.width, start.height, ...start.stones.subarray(-4)]).toEqual([4096, 4096, 0, 1, 2, 0]);
  expect(writeGrid(start) === text).toBe(true);
});

test("any position comes back", () => {
  const survives = (position) => expect(drawn(read(writeGrid(position)).games[0].start)).toBe(drawn(position));
  fc.assert(
    fc.property(sizeUpTo(12).chain(positionOn), (position) => void survives(position)),
    { seed: 1, numRuns: 200 },
  );
});
