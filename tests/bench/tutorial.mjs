// How long a reader of the tutorial waits, in Chromium, from a move until it is judged and its answer starts.
// In each exercise it tries the pass and every empty point beside a stone, and after a move that works, one more.
import { readdirSync } from "node:fs";
import { build } from "../../scripts/targets.mjs";
import { launch, serve } from "../support/browser.js";

/** Runs in the page. Gives the waits in milliseconds, and how many moves were not judged. */
async function tryMoves(board) {
  board.scrollIntoView();
  await board.ready;
  const result = { waits: [], unjudged: 0 };
  let began, correct;
  board.addEventListener("twoeyes-move", ({ detail }) => {
    result.waits.push(performance.now() - began);
    ({ correct } = detail);
    if (correct === null) result.unjudged++;
  });
  const play = (move) => ((began = performance.now()), (correct = false), board.play(move));
  const candidates = ({ width, stones } = board.position) =>
    [...stones.keys()]
      .filter((i) => !stones[i] && [i - 1, i + 1, i - width, i + width].some((next) => stones[next]))
      .map((i) => [i % width, Math.floor(i / width)]);
  for (const move of ["pass", ...candidates()]) {
    await play(move);
    if (correct) await play(candidates().at(-1));
    board.shadowRoot.querySelector("[part~=retry]").click();
  }
  return result;
}

await build(["site"]);
const [browser, site] = await Promise.all([launch(), serve("dist/site")]);
const page = await browser.newPage();
await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
const rows = {};
for (const lesson of readdirSync("public/tutorial").filter((name) => /(?<!index)\.html$/.test(name))) {
  await page.goto(`${site.url}tutorial/${lesson}`);
  const results = [];
  for (const board of await page.$$("twoeyes-board[goal]")) results.push(await board.evaluate(tryMoves));
  const waits = results.flatMap(({ waits }) => waits.map(Math.round)).sort((a, b) => a - b);
  rows[lesson] = {
    moves: waits.length,
    "not judged": results.reduce((sum, { unjudged }) => sum + unjudged, 0),
    "median ms": waits[waits.length >> 1],
    "longest ms": waits.at(-1),
    "over 200 ms": waits.filter((wait) => wait > 200).length,
  };
}
console.table(rows);
await Promise.all([browser.close(), site.close()]);
