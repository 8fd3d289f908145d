import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../../web/index.js";
import { diagram } from "../support/diagram.js";
import * as oracle from "../support/oracle.js";
import { boundarySizes, check, colors, positions, sizes } from "../support/positions.js";

const engine = await loadEngine();
const { STONE, pointsOf } = oracle;

describe.each([
  ["small boards", positions(sizes(12)), 600],
  ["word and vector boundaries", positions(boundarySizes), 200],
])("on %s the engine agrees with the definitions", (_, boards, runs) => {
  test("chains", () => {
    check(runs, boards, (position) => {
      const expected = oracle.chainsOf(position);
      const chainAt = new Int32Array(position.stones.length).fill(-1);
      expected.forEach(({ points }, id) => points.forEach((point) => (chainAt[point] = id)));
      expect(engine.chains(position)).toEqual({
        chainAt,
        color: Uint8Array.from(expected, ({ stone }) => stone),
        size: Int32Array.from(expected, ({ points }) => points.length),
        liberties: Int32Array.from(expected, ({ liberties }) => liberties.length),
      });
    });
  });

  test("pass-alive stones and territory, and the summary", () => {
    check(runs, boards, colors, fc.boolean(), (position, color, suicide) => {
      const { alive, territory, chains } = oracle.benson(position, STONE[color], suicide);
      const masks = engine.passAlive(position, color, { suicide });
      expect([pointsOf(masks.stones), pointsOf(masks.territory)]).toEqual([alive, territory]);

      const withLiberties = (count) => chains.filter(({ liberties }) => liberties.length === count);
      const stones = chains.flatMap(({ points }) => points).length;
      const summary = {
        stones,
        chains: chains.length,
        chainsInAtari: withLiberties(1).length,
        stonesWithoutLiberty: withLiberties(0).flatMap(({ points }) => points).length,
        passAliveStones: alive.length,
        capturableStones: stones - alive.length,
      };
      expect(engine.summary(position, { suicide })[color]).toEqual(summary);
      expect(engine.capturableStones(position, color, { suicide })).toBe(summary.capturableStones);

      const whole = engine.analyze(position, { suicide });
      expect(whole.summary[color]).toEqual(summary);
      expect(pointsOf(whole.passAlive).filter((point) => position.stones[point] === STONE[color])).toEqual(alive);
      expect(pointsOf(whole.territory.map((owner) => owner === STONE[color]))).toEqual(territory);
    });
  });

  test("flips", () => {
    check(runs / 8, boards, (position) => {
      expect([...engine.flips(position)]).toEqual(oracle.flipsOf(position));
    });
  });

  test("a capture sequence is legal, complete, and as short as can be unless it needs a suicide", () => {
    check(runs, boards, colors, fc.boolean(), (position, color, suicide) => {
      const start = oracle.lifted(position);
      const { alive, chains, kept } = oracle.benson(start, STONE[color], suicide);
      const sequence = engine.captureSequence(position, color, { suicide });

      let current = start;
      for (const point of sequence) {
        expect(current.stones[point]).toBe(0);
        const next = oracle.put(current, point, 3 - STONE[color]);
        expect(next.isSuicide && !suicide).toBe(false);
        current = next.position;
      }
      expect(pointsOf(current.stones.map((stone) => stone === STONE[color]))).toEqual(alive);
      expect(engine.captureTimeline(position, color, sequence).seek(sequence.length).stones).toEqual(current.stones);

      if (alive.length < oracle.benson(start, STONE[color], false).alive.length) return;
      const liberties = new Set(chains.flatMap((chain) => (kept.has(chain) ? [] : chain.liberties)));
      expect(sequence.length).toBe(liberties.size);
    });
  });
});

test("pass-alive means that no run of moves captures, by exhaustive search on tiny boards", () => {
  let living = 0;
  check(1500, positions(sizes(4, 3)), colors, fc.boolean(), (position, color, suicide) => {
    const legal = oracle.lifted(position);
    const safe = oracle.neverCaptured(legal, STONE[color], suicide);
    expect(pointsOf(engine.passAlive(legal, color, { suicide }).stones)).toEqual(safe);
    living += Math.sign(safe.length);
  });
  expect(living).toBeGreaterThan(50);
});

test("an explanation names the chain's vital regions, and what it rests on or lacks", () => {
  check(1000, positions(sizes(8)), fc.nat(), fc.boolean(), (position, choice, suicide) => {
    const index = choice % position.stones.length;
    const why = engine.explain(position, [index % position.width, Math.floor(index / position.width)], { suicide });
    if (position.stones[index] === 0) return void expect(why).toBeNull();

    const { chains, kept, regions } = oracle.benson(position, position.stones[index], suicide);
    const chain = chains.find(({ points }) => points.includes(index));
    expect([[...why.stones], [...why.liberties], why.passAlive]).toEqual([
      chain.points,
      chain.liberties,
      kept.has(chain),
    ]);

    const isWeak = (wall) => wall !== chain && !kept.has(wall);
    const vital = regions.filter(({ vitalTo }) => vitalTo.includes(chain));
    const sound = vital.filter(({ walls }) => !walls.some(isWeak));
    expect(why.vitalRegions.map((region) => [...region])).toEqual(sound.slice(0, 2).map(({ points }) => points));

    const lost = why.passAlive ? [] : vital.filter((region) => !sound.includes(region));
    const pointsIn = (sets) => new Set(sets.flatMap(({ points }) => points));
    expect(new Set(why.lostRegions)).toEqual(pointsIn(lost));
    expect(new Set(why.weakWalls)).toEqual(pointsIn(lost.flatMap(({ walls }) => walls.filter(isWeak))));

    // The chain and its supporters are enough: they live with every other stone of their colour gone.
    if (!why.passAlive) return void expect(why.supporters).toHaveLength(0);
    const needed = [...why.stones, ...why.supporters];
    const others = chains.flatMap(({ points }) => points).filter((point) => !needed.includes(point));
    const alone = oracle.benson(oracle.changed(position, others, 0), chain.stone, suicide);
    expect(new Set(alone.alive)).toEqual(new Set(needed));
  });
});

test("an eye with an attacking stone in it falls only where suicide is allowed", () => {
  const position = diagram(". X . O");
  expect(pointsOf(engine.passAlive(position, "black").stones)).toEqual([1]);
  expect(pointsOf(engine.passAlive(position, "black", { suicide: true }).stones)).toEqual([]);
  expect([...engine.captureSequence(position, "black", { suicide: true })]).toEqual([2, 2, 0]);
});

test("one open end brings down a row of chains that each share their eyes with the next", () => {
  const row = (end) => diagram(end + "X.".repeat(2040));
  expect(engine.summary(row(".")).black.capturableStones).toBe(0);
  expect(engine.summary(row("..")).black.capturableStones).toBe(2040);
});

test("the largest board is one chain with one liberty, and a later call leaves its results alone", () => {
  const side = 4096;
  const stones = new Uint8Array(side * side).fill(2, 1);
  const position = { width: side, height: side, stones };
  const earlier = engine.chains(diagram("X . O"));
  expect(engine.summary(position).white).toMatchObject({ stones: side * side - 1, chains: 1, chainsInAtari: 1 });
  expect([...engine.captureSequence(position, "white")]).toEqual([0]);
  expect(engine.flips(position).findLastIndex(Boolean)).toBe(0);
  expect([...earlier.chainAt]).toEqual([0, -1, 1]);
});
