import { expect, test } from "vitest";
import { verdictClause, verdictNotes, verdictSentence } from "../../web/model/verdict.js";
import { diagram } from "../support/diagram.js";

const answer = (parts) => ({ move: null, line: [], frame: null, nodes: 1, seki: false, koTaker: null, ...parts });
const clause = (toPlay, question, parts) =>
  verdictClause(diagram("O../...", { toPlay }), { question, target: [0, 0] }, answer(parts));
const B1 = [1, 1];

test.each([
  ["black", "life", { outcome: "lives" }, "Black to play cannot kill"],
  ["black", "life", { outcome: "lives", seki: true }, "Black to play cannot kill: it is seki"],
  ["white", "life", { outcome: "lives", seki: true, move: "pass" }, "White to play lives in seki without playing here"],
  ["white", "life", { outcome: "dies" }, "White to play dies"],
  [
    "black",
    "life",
    { outcome: "ko", move: B1, koTaker: "white" },
    "Black to play gets a ko at B1, which White takes first",
  ],
  ["white", "ladder", { outcome: "lives", move: B1 }, "White to play escapes the ladder by playing B1"],
  ["white", "capture", { outcome: "lives", move: B1 }, "White to play reaches five liberties by playing B1"],
  ["black", "capture", { outcome: "unknown", reason: "time" }, "Black to play: not decided, since the time ran out"],
])("%s to play, %s, %j", (toPlay, question, parts, words) => {
  expect(clause(toPlay, question, parts)).toBe(words);
});

test("both sides make one sentence", () => {
  const sides = [
    clause("black", "life", { outcome: "dies", move: B1 }),
    clause("white", "life", { outcome: "lives", move: B1 }),
  ];
  expect(verdictSentence(...sides)).toBe("Black to play kills at B1; White to play lives at B1.");
});

test("the notes name bent four, the breakers, an escape, and a fight that leaves the crop", () => {
  const notes = (parts) =>
    verdictNotes(diagram("O../..."), answer({ outcome: "lives", ...parts }), { x: 0, y: 0, width: 2, height: 2 });
  expect(notes({ path: [B1] })).toEqual([]);
  expect(notes({ shape: "bent-four" })).toEqual([expect.stringMatching(/Japanese rules/)]);
  expect(notes({ breakers: [[0, 0], B1] })).toEqual(["The ladder is broken by A2 and B1."]);
  expect(notes({ frame: { area: [B1], escapes: [[1, 0]] } })).toEqual([expect.stringMatching(/taken to live/)]);
  expect(notes({ frame: { area: [[2, 0]], escapes: [] } })).toEqual([expect.stringMatching(/taken as empty/)]);
});
