// Peak resident memory, each figure from a process of its own.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Runs Node, and gives its output and its peak in MB. */
function measure(...args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, ["--require", here("peak.cjs"), ...args]);
  if (status !== 0) throw new Error(stderr.toString());
  return { output: stdout.toString().trim(), peakMb: Math.round(Number(stderr) / 1024) };
}

export function printMemory(boards, seed, scratch) {
  const idleMb = measure("--eval", "").peakMb;
  const path = join(scratch, "board");
  const rows = boards.families.map((family) => {
    const position = boards.makeBoard(family, 1000, 1000, seed);
    writeFileSync(path, boards.judgeInput("betago", position));
    const judging = measure(here("../../dist/cli.js"), "judge", "betago", path);
    writeFileSync(path, position.stones);
    const repeating = measure(here("calls.mjs"), path, "200");
    writeFileSync(path, boards.makeBoard(family, 4096, 4096, seed).stones);
    return [family, judging.peakMb - idleMb, measure(here("calls.mjs"), path, "1").peakMb, repeating.output];
  });
  printTable(
    `Memory in MB (an idle Node peaks at ${idleMb})`,
    ["Family", "judge betago, above idle", "Every call at 4096x4096", "Heap growth in 1,000 calls"],
    rows,
  );
}
