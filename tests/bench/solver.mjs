// `npm run bench:solver -- CASES [--only SET[/SOURCE]] [--no-gnugo] [--list]`
// Grades the solver, and GNU Go in the same run, on a folder of problems that holds its own grader and GNU Go client.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { loadEngine } from "../../dist/index.js";
import { diagram } from "../support/diagram.js";

const SETS = ["unconditional", "ladder", "capture", "life"];
const VERDICTS = ["right", "unlisted", "wrong", "unknown", "skipped"];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, "no-gnugo": { type: "boolean" }, list: { type: "boolean" } },
});
if (positionals.length !== 1) {
  console.error("usage: npm run bench:solver -- CASES [--only SET[/SOURCE]] [--no-gnugo] [--list]");
  process.exit(2);
}
const inFolder = (name) => resolve(process.env.INIT_CWD ?? ".", positionals[0], name);
const { examine } = await import(pathToFileURL(inFolder("score.mjs")).href);
const { startGnuGo } = await import(pathToFileURL(inFolder("gnugo.mjs")).href);
const engine = await loadEngine();

function timeFor({ question, source }) {
  if (question === "ladder" || question === "unconditional") return 100;
  return source === "gogameguru" ? 10_000 : 1000;
}

function ask(testCase, frame) {
  const { board, toPlay, ko, question, target, expect } = testCase;
  const position = diagram(board.join("/"), { toPlay, ko });
  if (question !== "unconditional")
    return engine.solve(position, { question, target, frame, timeMs: timeFor(testCase) });
  const alive = ["black", "white"].flatMap((color) => {
    const { stones } = engine.passAlive(position, color, { suicide: Boolean(expect.suicide) });
    return [...stones.keys()].filter((i) => stones[i]).map((i) => [i % position.width, Math.floor(i / position.width)]);
  });
  return { outcome: null, move: null, alive };
}

/** The verdict on each case, and the time that its first question took. */
async function grade(cases, answer) {
  const results = [];
  for (const testCase of cases) {
    let ms;
    const verdict = await examine(testCase, async (...question) => {
      const start = performance.now();
      const result = await answer(...question);
      ms ??= result?.ms ?? performance.now() - start;
      return result;
    });
    results.push({ id: testCase.id, verdict, ms });
  }
  return results;
}

function cellsOf(results) {
  const counts = VERDICTS.map((verdict) => results.filter((result) => result.verdict === verdict).length);
  const times = results.filter(({ verdict }) => verdict !== "skipped").map(({ ms }) => ms);
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  return [...counts, `${((100 * (counts[0] + counts[1])) / results.length).toFixed(1)}%`, median?.toFixed(1) ?? "-"];
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`Node ${process.version}, ${cpus()[0].model}\n`);
const heads = [
  "Set",
  "Source",
  "Cases",
  "Solver",
  "Right",
  "Unlisted",
  "Wrong",
  "Unknown",
  "Skipped",
  "Solved",
  "Median ms",
];
printRow(heads);
printRow(heads.map(() => "---"));
const gnugo = flags["no-gnugo"] ? null : startGnuGo();
const misses = [];
try {
  for (const set of SETS) {
    const lines = readFileSync(inFolder(`${set}.jsonl`), "utf8").split("\n");
    const all = lines.filter(Boolean).map((line) => JSON.parse(line));
    for (const source of new Set(all.map((testCase) => testCase.source))) {
      if (flags.only && flags.only !== set && flags.only !== `${set}/${source}`) continue;
      const cases = all.filter((testCase) => testCase.source === source);
      const ours = await grade(cases, ask);
      printRow([set, source, cases.length, "Twoeyes", ...cellsOf(ours)]);
      if (gnugo) printRow(["", "", "", "GNU Go 3.8", ...cellsOf(await grade(cases, gnugo.ask))]);
      misses.push(...ours.filter(({ verdict }) => verdict === "wrong" || (flags.list && verdict === "unknown")));
    }
  }
} finally {
  gnugo?.close();
}
if (misses.length > 0) console.log(`\n${misses.map(({ verdict, id }) => `${verdict}: ${id}`).join("\n")}`);
