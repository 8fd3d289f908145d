import { describe, expect, test } from "vitest";
import { STRAIGHT_THREE, corner, exerciseOf, grid, nameIn } from "./support.js";

function settled(text, work) {
  const exercise = exerciseOf(text, work);
  return `${exercise.color} ${exercise.goal} ${nameIn(exercise, exercise.target)}`;
}

const STONES = "SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]";
const TWO_GROUPS = "SZ[9]AB[ag:eg][eh][ei][ac:ec][eb][ea]AW[ah:dh][di][ab:db][da]";

describe("the target", () => {
  test("is the group that is shut in, whatever else is on the board", () => {
    expect(settled(`(;${STONES}AW[gc][hd])`, { goal: "kill" })).toBe("black kill A2");
  });

  test("is all of its group's chains", () => {
    expect(exerciseOf(corner("......../XXXXXX../OOO.XX../.O.OOX.."), { goal: "kill" }).stones).toHaveLength(6);
  });

  test("is the marked group, where there are two", () => {
    expect(settled(`(;${TWO_GROUPS}TR[bb])`, { goal: "kill" })).toBe("black kill D9");
    expect(() => exerciseOf(`(;${TWO_GROUPS})`, { goal: "kill" })).toThrow(/not plain.*(D9 or A2|A2 or D9)/);
  });

  test("of a capture is the chain with the fewest liberties", () => {
    expect(settled(grid("...../.XX../XOO../...../..O.."), { goal: "capture", target: "C1" })).toBe("black capture C1");
    expect(settled(grid(".X.../XOX../...../.OO../....."), { goal: "capture" })).toBe("black capture B4");
  });

  test("settles the side to play", () => {
    expect(settled(`(;${STONES})`, { goal: "live", target: "D1" })).toBe("white live D1");
    expect(settled(`(;${STONES})`, { goal: "live" })).toBe("white live A2");
  });
});

test.each([
  ["C[Black to play and kill.]", "black kill A2"],
  ["C[White to live]", "white live A2"],
  ["C[Can Black capture the stones?]", "black capture A2"],
  ["PL[B]C[黑先白死]", "black kill A2"],
  ["PL[W]GN[白先活]", "white live A2"],
  ["C[Black to play]", "black kill A2"],
  [";W[bi]", "white live A2"],
])("the goal of a problem with %s", (rest, expected) => {
  expect(settled(`(;${STONES}${rest})`)).toBe(expected);
});

test.each([
  [`(;${TWO_GROUPS}PL[B])`, {}, /Give it a goal/],
  [STRAIGHT_THREE, { goal: "kill", target: "B1" }, /B1, is empty/],
  [`(;${STONES}PL[W])`, { goal: "kill", target: "A2" }, /needs black to play/],
  [grid("X../.../..."), { goal: "capture" }, /no white stone/],
  [grid("OX./X../..O"), { goal: "capture" }, /A3 has no liberty/],
])("an author is told what is wrong: %#", (text, work, message) => {
  expect(() => exerciseOf(text, work)).toThrow(message);
});
