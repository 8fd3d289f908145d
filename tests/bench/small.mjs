// Chains and their liberties at 19x19, against two boards from npm. Theirs are built before the clock starts.
import GoBoard from "@sabaki/go-board";
import { deepStrictEqual } from "node:assert";
import tenuki from "tenuki";
import intersection from "tenuki/lib/intersection.js";
import { figure, printTable, race } from "./timing.mjs";
import { floorOf } from "./works.mjs";

/** The liberties of each chain, in the order of first stones. `chainAt(x, y)` gives its points and their count. */
function libertiesBy({ width, stones }, chainAt) {
  const seen = new Uint8Array(stones.length);
  const counts = [];
  for (let point = 0; point < stones.length; point++) {
    if (stones[point] === 0 || seen[point]) continue;
    const [points, liberties] = chainAt(point % width, Math.floor(point / width));
    for (const each of points) seen[each] = 1;
    counts.push(liberties);
  }
  return counts;
}

function sabakiPeer(position) {
  const { width, height, stones } = position;
  const row = (y) => Array.from(stones.subarray(y * width, (y + 1) * width), (stone) => [0, 1, -1][stone]);
  const board = new GoBoard(Array.from({ length: height }, (_, y) => row(y)));
  const indexOf = ([x, y]) => y * width + x;
  return () =>
    libertiesBy(position, (...vertex) => [board.getChain(vertex).map(indexOf), board.getLiberties(vertex).length]);
}

function tenukiPeer(position) {
  const Intersection = intersection.default;
  const blank = new tenuki.Game({ boardSize: position.width }).currentState();
  const intersections = blank.intersections.map(
    ({ x, y }, i) => new Intersection(y, x, ["empty", "black", "white"][position.stones[i]]),
  );
  const board = blank.copyWithAttributes({ intersections });
  const indexOf = ({ x, y }) => y * position.width + x;
  return () => libertiesBy(position, (x, y) => [board.groupAt(y, x).map(indexOf), board.libertiesAt(y, x)]);
}

export function printSmallBoard(engine, position) {
  const ours = () => engine.chains(position);
  const peers = { "@sabaki/go-board": sabakiPeer(position), tenuki: tenukiPeer(position) };
  for (const peer of Object.values(peers)) deepStrictEqual([...ours().liberties], peer());
  const contenders = { twoeyes: ours, ...peers, floor: floorOf(position.stones, ours()) };
  const times = race(Object.values(contenders), { repeats: 200 });
  printTable(
    "chains at 19x19",
    ["Board", "Microseconds", "Times ours"],
    Object.keys(contenders).map((name, i) => [name, figure(1000 * times[i]), `${figure(times[i] / times[0])}x`]),
  );
}
