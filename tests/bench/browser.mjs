// Times the built workbench in a real browser: opening a file, a click, and panning.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { read, writeGrid } from "../../dist/index.js";
import { launch, serve } from "../support/browser.js";
import { figure, median, printTable } from "./timing.mjs";

const SIDES = [19, 1000, 4096];
const ROUNDS = 5;
const PAN_STEPS = 40;
/** Long enough for the page to save the board and write its link, which it does once the user pauses. */
const PAUSE_MS = 1500;

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** Runs in the page: the clocks that the measurements read. */
function installProbes() {
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
  const stones = () => document.querySelector(".facts[aria-busy=false] [data-fact=stones]")?.textContent;
  const changed = (look, before) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!look() || look() === before) return;
        observer.disconnect();
        resolve(painted().then(() => performance.now()));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  const probes = { frames: [], longTasks: [], stones, counted: () => changed(stones, stones()) };
  probes.titled = () => {
    const title = () => document.querySelector("header .title").textContent;
    return changed(title, title());
  };

  addEventListener("pointerup", ({ timeStamp }) => (probes.clickedAt = timeStamp), true);
  addEventListener(
    "pointermove",
    ({ buttons }) => {
      const began = performance.now();
      if (buttons) queueMicrotask(() => painted().then(() => probes.frames.push(performance.now() - began)));
    },
    true,
  );
  new PerformanceObserver((list) =>
    probes.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  window.probes = probes;
}

/** Runs in the page: drops a grid that repeats `tile`, with its middle left empty for a move. */
async function timeOpening(tile, side, round) {
  const isMiddle = (at) => Math.abs(at - side / 2) < Math.max(2, side / 200);
  const row = (y) => {
    const whole = tile[(y + round) % tile.length].repeat(Math.ceil(side / tile.length)).slice(0, side);
    return isMiddle(y) ? whole.replace(/./g, (symbol, x) => (isMiddle(x) ? "." : symbol)) : whole;
  };
  const lines = Array.from({ length: side }, (_, y) => row(y));
  // One more stone each round, so that the panel's numbers change.
  lines[0] = "X".repeat(round + 1).padEnd(side, ".");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([lines.join("\n")], `${side}-${round}.txt`));
  const [picture, facts, began] = [window.probes.titled(), window.probes.counted(), performance.now()];
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  return { picture: (await picture) - began, facts: (await facts) - began };
}

/** Clicks the middle of the board, and undoes it. */
async function timeClick(page, { x, y }) {
  const expectChange = () => page.evaluate(() => void (window.probes.change = window.probes.counted()));
  await expectChange();
  await page.mouse.click(x, y);
  const elapsed = await page.evaluate(async () => (await window.probes.change) - window.probes.clickedAt);
  await expectChange();
  await page.click("[aria-label=Undo]");
  await page.evaluate(() => window.probes.change);
  await pause();
  return elapsed;
}

/** Drags the board about at each of a few zooms, down to single stones. */
async function timePanning(page, { x, y }, side) {
  await page.evaluate(() => Object.assign(window.probes, { frames: [], longTasks: [] }));
  for (let pointsAcross = side; pointsAcross > 16; pointsAcross /= 4) {
    for (const key of "++") await page.keyboard.press(key);
    await page.mouse.move(x + 150, y + 100);
    await page.mouse.down();
    await page.mouse.move(x - 150, y - 100, { steps: PAN_STEPS });
    await page.mouse.up();
  }
  await pause();
  return page.evaluate(() => ({ frames: window.probes.frames, longTasks: window.probes.longTasks }));
}

async function repeated(measure) {
  const results = [];
  for (let round = 0; round < ROUNDS; round++) results.push(await measure(round));
  return results;
}

async function measure(browser, url, tile, side) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  const { x, y, width, height } = await (await page.waitForSelector(".board")).boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await page.evaluate(installProbes);

  const openings = await repeated((round) => pause().then(() => page.evaluate(timeOpening, tile, side, round)));
  await pause();
  const moves = await repeated(() => timeClick(page, middle));
  await page.keyboard.press("e");
  const edits = await repeated(() => timeClick(page, middle));
  await page.keyboard.press("e");
  const { frames, longTasks } = await timePanning(page, middle, side);
  await context.close();

  const times = [openings.map(({ picture }) => picture), openings.map(({ facts }) => facts), moves, edits, frames];
  const longest = longTasks.length > 0 ? figure(Math.max(...longTasks)) : "under 50";
  return [`${side}x${side}`, ...times.map(median).map(figure), longest];
}

/** Prints the workbench's times in Chromium, on boards tiled with the end of a real game. */
export async function printBrowser(engine) {
  const [game] = read(readFileSync(pathOf("../fixtures/sgf/self-play.sgf"))).games;
  const tile = writeGrid(engine.replay(game).position).trim().split("\n");
  const [browser, site] = await Promise.all([launch(), serve(pathOf("../../dist/site"))]);
  try {
    const rows = [];
    for (const side of SIDES) rows.push(await measure(browser, site.url, tile, side));
    const head = [
      "Board",
      "File to picture",
      "File to panel",
      "Move to panel",
      "Edit to panel",
      "Drag to frame",
      "Longest task",
    ];
    printTable(`The workbench in ${await browser.version()}, 1280x800, median ms`, head, rows);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
