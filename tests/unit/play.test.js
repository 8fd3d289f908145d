import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameOf, loadEngine } from "../../web/index.js";
import { diagram, drawn } from "../support/diagram.js";
import * as oracle from "../support/oracle.js";
import { check, colors, positions, sizes } from "../support/positions.js";

const engine = await loadEngine();
const refusal = (code) => expect.objectContaining({ name: "TwoeyesError", code });
const pointAt = (index, { width }) => [index % width, Math.floor(index / width)];

describe("play", () => {
  const ko = diagram(". X O . / X O . O / . X O .", { toPlay: "black" });

  test("a ko cannot be retaken at once, but can after a pass by each side", () => {
    const { position, captured } = engine.play(ko, [2, 1]);
    expect([captured, position.ko, position.toPlay]).toEqual([[[1, 1]], [1, 1], "white"]);
    expect(() => engine.play(position, [1, 1])).toThrow(refusal("ko"));
    const later = engine.play(engine.play(position, "pass").position, "pass").position;
    expect(drawn(engine.play(later, [1, 1]).position)).toBe(drawn(ko));
  });

  test("a snapback is no ko", () => {
    const { position } = engine.play(diagram("X . O X / O O O X / X X X X", { toPlay: "white" }), [1, 0]);
    expect(position.ko).toBeNull();
    expect(engine.play(position, [0, 0]).captured).toHaveLength(5);
  });

  test("a move agrees with the definitions, and leaves its position alone", () => {
    check(3000, positions(sizes(5)), colors, fc.nat(), fc.boolean(), (board, toPlay, choice, suicide) => {
      const before = drawn(board);
      const index = choice % board.stones.length;
      const attempt = () => engine.play({ ...board, toPlay }, pointAt(index, board), { suicide });
      if (board.stones[index] !== 0) return void expect(attempt).toThrow(refusal("occupied"));
      const expected = oracle.put(board, index, oracle.STONE[toPlay]);
      if (expected.isSuicide && !suicide) return void expect(attempt).toThrow(refusal("suicide"));
      const { position, captured } = attempt();
      expect(drawn(position)).toBe(drawn(expected.position));
      expect(captured).toEqual(expected.removed.map((each) => pointAt(each, board)));
      expect(drawn(board)).toBe(before);
    });
  });
});

describe("replay", () => {
  test("any record of moves and edits gives the positions of the definitions, in any order of seeking", () => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 10 })), { minLength: 30, maxLength: 60 });
    check(200, positions(sizes(5)), steps, (start, choices) => {
      const game = gameOf(start);
      const expected = [start];
      for (const [choice, kind] of choices) {
        const index = choice % start.stones.length;
        const [point, parent, last] = [pointAt(index, start), game.nodes.length - 1, expected.at(-1)];
        const play = { color: kind % 2 ? "white" : "black", move: point };
        game.nodes.push(kind < 3 ? { parent, setup: [{ point, stone: kind }] } : { parent, play });
        expected.push(
          kind < 3 ? oracle.changed(last, [index], kind) : oracle.put(last, index, 1 + (kind % 2)).position,
        );
      }
      const timeline = engine.gameTimeline(game, choices.length);
      const order = choices.map(([choice]) => choice % expected.length);
      expect(order.map((step) => drawn(timeline.seek(step)))).toEqual(order.map((step) => drawn(expected[step])));
      expect(drawn(engine.replay(game).position)).toBe(drawn(expected.at(-1)));
    });
  });

  test("it counts prisoners, and warns of moves that the rules forbid", () => {
    const game = gameOf(diagram("O X . / . . . / . O ."));
    const moves = { A2: ["black", 0, 1], A3: ["white", 0, 0], B1: ["black", 1, 2] };
    for (const [color, ...move] of Object.values(moves))
      game.nodes.push({ parent: game.nodes.length - 1, play: { color, move } });
    const { position, prisoners, warnings } = engine.replay(game);
    expect([drawn(position), position.toPlay, prisoners]).toEqual([".X./X../.X.", "white", { black: 2, white: 0 }]);
    expect(warnings).toEqual([
      expect.stringMatching(/Move 2 at A3.*suicide/),
      expect.stringMatching(/Move 3 at B1.*occupied/),
    ]);
    expect(engine.replay(game, 2, { suicide: true }).warnings).toEqual([]);
  });
});
