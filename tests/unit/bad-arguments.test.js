import { expect, test } from "vitest";
import { TwoeyesError, gameOf, loadEngine } from "../../web/index.js";
import { diagram } from "../support/diagram.js";

const engine = await loadEngine();
const good = diagram("X O . / . . .", { toPlay: "black" });

function expectRefusal(attempt, code, message) {
  expect(attempt).toThrow(TwoeyesError);
  expect(attempt).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect([...engine.chains(good).liberties]).toEqual([1, 2]);
}

const CALLS = [
  (position) => engine.chains(position),
  (position) => engine.summary(position),
  (position) => engine.passAlive(position, "black"),
  (position) => engine.capturableStones(position, "black"),
  (position) => engine.captureSequence(position, "black"),
  (position) => engine.flips(position),
  (position) => engine.analyze(position),
  (position) => engine.explain(position, [0, 0]),
  (position) => engine.play(position, "pass"),
  (position) => engine.replay(gameOf(position)),
];

test.each([
  ["nothing", undefined, "bad-position", /width, height, stones/],
  ["no width", { ...good, width: 0 }, "bad-position", /whole numbers from 1/],
  ["a fractional height", { ...good, height: 1.5 }, "bad-position", /1\.5/],
  ["a board past the limit", { ...good, width: 4097 }, "too-large", /4097x2.*4096/],
  ["a short array", { ...good, stones: new Uint8Array(5) }, "bad-position", /length 5.*needs 6/],
  ["a plain array", { ...good, stones: [1, 2, 0, 0, 0, 0] }, "bad-position", /Uint8Array/],
  ["a stone value of 3", { ...good, stones: Uint8Array.of(1, 0, 0, 0, 0, 3) }, "bad-position", /Row 2, column 3.*3/],
  ["a stone value of 255", { ...good, stones: Uint8Array.of(1, 255, 0, 0, 0, 0) }, "bad-position", /Row 1, column 2/],
])("every call refuses %s, and the engine works afterwards", (_, position, code, message) => {
  for (const call of CALLS) expectRefusal(() => call(position), code, message);
});

test.each([
  ["a colour by number", () => engine.passAlive(good, 1), "bad-argument", /"black" or "white", not 1/],
  ["rules that are not an object", () => engine.summary(good, true), "bad-argument", /suicide/],
  ["no side to play", () => engine.play({ ...good, toPlay: undefined }, [2, 0]), "bad-argument", /toPlay/],
  ["a move by name", () => engine.play(good, "A1"), "bad-argument", /\[x, y]/],
  ["a move off the board", () => engine.play(good, [3, 0]), "off-board", /off the 3x2 board/],
  ["a ko off the board", () => engine.play({ ...good, ko: [0, 9] }, [2, 0]), "off-board", /ko/],
  [
    "a game with a loop",
    () => engine.replay({ start: good, nodes: [{ parent: -1 }, { parent: 1 }] }),
    "bad-argument",
    /parent/,
  ],
  ["a node that is not there", () => engine.replay(gameOf(good), 4), "bad-argument", /no node 4/],
])("%s is refused", (_, attempt, code, message) => expectRefusal(attempt, code, message));
