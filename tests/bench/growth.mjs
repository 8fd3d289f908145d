// Whether the time a point stays level as boards grow, or get thin.
import { figure, printTable, race } from "./timing.mjs";
import { floorOf } from "./works.mjs";

export const CALLS = {
  chains: (engine, position) => engine.chains(position),
  passAlive: (engine, position) => engine.passAlive(position, "black"),
  flips: (engine, position) => engine.flips(position),
  summary: (engine, position) => engine.summary(position),
  captureSequence: (engine, position) => engine.captureSequence(position, "black"),
};

const SHAPES = [
  [3162, 3162],
  [4096, 3],
  [3, 4096],
];

export function printGrowth(engine, boards, seed) {
  const tables = SHAPES.map(() => []);
  for (const family of boards.families) {
    const square = boards.makeBoard(family, 1000, 1000, seed);
    SHAPES.forEach(([width, height], shape) => {
      const other = boards.makeBoard(family, width, height, seed);
      const cells = Object.values(CALLS).map((call) => {
        const contenders = [() => call(engine, square), () => call(engine, other)];
        contenders.push(floorOf(other.stones, call(engine, other)));
        // Each runs twice in a turn, so that the smaller board is not always timed in a cache that the larger has emptied.
        const [squareMs, otherMs, floorMs] = race(contenders, { rounds: 5, warmUps: 1, repeats: 2 });
        return figure(Math.max(0, otherMs - floorMs) / other.stones.length / (squareMs / square.stones.length));
      });
      tables[shape].push([family, ...cells]);
    });
  }
  SHAPES.forEach((shape, i) => {
    const title = `Time a point at ${shape.join("x")}, less the floor, over that at 1000x1000`;
    printTable(title, ["Family", ...Object.keys(CALLS)], tables[i]);
  });
}
