// The board view alone, with real pointers, fingers and keys.
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { BROWSERS, launch } from "../support/browser.js";

let browser, page, script;

beforeAll(async () => {
  const lib = { entry: "tests/support/board-parts.js", formats: ["iife"], name: "board" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, minify: false, lib },
  });
  script = output[0].code;
  browser = await launch();
  page = await browser.newPage();
});

afterAll(() => browser?.close());

/** A tall page with an empty board at its top. What the view reports gathers in `log`. */
async function open({ side, navigable = true, input = "click", phone = false }) {
  await page.goto("about:blank");
  await page.setViewport({ width: phone ? 360 : 600, height: 700, hasTouch: phone });
  await page.setContent(`<body style="margin:0;height:3000px"><div style="width:100%;aspect-ratio:1"></div>`);
  await page.addScriptTag({ content: script });
  await page.evaluate(
    async (side, navigable, input) => {
      window.log = [];
      window.panning = navigable ? new window.board.Navigation() : undefined;
      window.view = new window.board.BoardView(document.querySelector("div"), {
        navigation: window.panning,
        onActivate: (point) => window.log.push(point),
        onStroke: ({ phase, points }) => window.log.push(...points, ...(phase === "end" ? ["end"] : [])),
      });
      window.view.input = input;
      window.scene = { position: { width: side, height: side, stones: new Uint8Array(side * side) } };
      window.view.show(window.scene);
      await window.view.drawn();
    },
    side,
    navigable,
    input,
  );
}

const log = () => page.evaluate("log");
const view = () => page.evaluate("panning.view");
const placeOf = (point) =>
  page.evaluate((point) => {
    const { board, scene, panning } = window;
    const fit = board.fitLayout(scene, document.querySelector("div").getBoundingClientRect(), 1);
    const area = { x: 0, y: 0, width: scene.position.width, height: scene.position.height };
    return board.centerOf(point, panning?.layoutOn({ area, fit }) ?? fit);
  }, point);

async function drag(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

describe("a giant board", () => {
  it("zooms by the wheel down to the stone under the pointer, and fits again", async () => {
    await open({ side: 4096 });
    const place = (await placeOf([1000, 3000])).map(Math.round);
    await page.mouse.click(...place);
    await page.mouse.move(...place);
    for (let turn = 0; turn < 10; turn++) await page.mouse.wheel({ deltaY: -240 });
    await expect.poll(async () => (await view())?.width).toBeLessThan(10);
    await page.mouse.click(...place);
    const [far, near] = await log();
    expect(Math.hypot(near[0] - 1000, near[1] - 3000)).toBeLessThan(10);
    expect(Math.hypot(near[0] - far[0], near[1] - far[1])).toBeLessThan(10);
    expect(await page.evaluate("scrollY")).toBe(0);
    await page.evaluate("panning.fit()");
    expect(await view()).toBeNull();
  });

  it("pans by a drag, which plays nothing, and by the minimap", async () => {
    await open({ side: 1000 });
    await page.evaluate("panning.reveal([500, 500]), view.drawn()");
    const [x, y] = await placeOf([500, 500]);
    await drag([x, y], [x - 100, y + 50]);
    const moved = await placeOf([500, 500]);
    expect(Math.hypot(moved[0] - (x - 100), moved[1] - (y + 50))).toBeLessThan(2);
    expect(await log()).toEqual([]);

    const map = await (await page.$("canvas:last-child")).boundingBox();
    await page.mouse.click(map.x + map.width * 0.1, map.y + map.height * 0.9);
    const shown = await view();
    expect(Math.hypot(shown.x + shown.width / 2 - 100, shown.y + shown.height / 2 - 900)).toBeLessThan(15);
  });

  it.each([[[999, 999]], [[0, 999]]])("keeps its minimap off the corner %j", async (corner) => {
    await open({ side: 1000 });
    await page.evaluate((corner) => (window.panning.reveal(corner), window.view.drawn()), corner);
    await page.mouse.click(...(await placeOf(corner)));
    expect(await log()).toEqual([corner]);
  });

  it("redraws every part in turn when no frame has time for all, and none roughly", async () => {
    await open({ side: 1000 });
    const greys = await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const { position } = window.scene;
      const show = (stone) => {
        const stones = position.stones.map((_, index) => (Math.floor(index / 1000) % 8 < 4 ? stone : 0));
        window.view.show({ position: { ...position, stones } });
        return window.view.drawn();
      };
      await show(2);
      for (let i = 0; i < 30; i++) await frame();
      // This clock spends a frame's budget at each reading, which leaves time for one tile.
      let time = performance.now();
      performance.now = () => (time += 100);
      for (let i = 0; i < 16; i++) await show(1);
      const column = document.querySelector("canvas").getContext("2d").getImageData(500, 450, 1, 100).data;
      return [...column].filter((_, index) => index % 4 === 0);
    });
    // Black stripes eight points apart are 4.4 pixels apart here. A rough tile has too few pixels for them.
    const stripes = greys.filter((grey, i) => grey < 110 && greys[i - 1] >= 110).length;
    expect(stripes).toBeGreaterThan(18);
  });

  it("is walked by keyboard, with the view following the cursor", async () => {
    await open({ side: 1000 });
    await page.evaluate("panning.reveal([500, 500]), view.drawn()");
    for (const key of ["Tab", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    expect(await log()).toEqual([[999, 499]]);
    expect(await page.evaluate("document.activeElement.ariaLabel")).toBe("1000,500, empty");
    const shown = await view();
    expect(shown.x + shown.width).toBe(1000);
    expect((await page.$$("[role=gridcell]")).length).toBeLessThan(30);
    await page.keyboard.press("0");
    expect(await view()).toBeNull();
  });
});

it("paints every point that a quick drag passes", async () => {
  await open({ side: 9, input: "paint" });
  await drag(await placeOf([1, 2]), await placeOf([5, 2]));
  expect(await log()).toEqual([[1, 2], [2, 2], [3, 2], [4, 2], [5, 2], "end"]);
});

it("leaves the wheel to the page when it cannot be zoomed", async () => {
  await open({ side: 19, navigable: false });
  await page.mouse.move(200, 200);
  await page.mouse.wheel({ deltaY: 100 });
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
});

describe.runIf(BROWSERS[0] === "chromium")("on a phone", () => {
  it("takes a first tap on 19x19 as aim, so that a miss plays nothing", async () => {
    await open({ side: 19, phone: true });
    for (const point of [
      [4, 3],
      [3, 3],
    ])
      await page.touchscreen.tap(...(await placeOf(point)));
    expect(await log()).toEqual([]);
    await expect.poll(() => page.evaluate("document.body.innerText")).toContain("Tap again for D16");
    const [x, y] = await placeOf([3, 3]);
    await page.touchscreen.tap(x + 6, y - 6);
    expect(await log()).toEqual([[3, 3]]);
  });

  it("plays at one tap where the points are large", async () => {
    await open({ side: 9, phone: true });
    await page.touchscreen.tap(...(await placeOf([8, 0])));
    expect(await log()).toEqual([[8, 0]]);
  });

  it.each(["click", "paint"])("zooms by a pinch, which does not %s", async (input) => {
    await open({ side: 100, phone: true, input });
    const fingers = [await page.touchscreen.touchStart(160, 180), await page.touchscreen.touchStart(200, 180)];
    for (const gap of [40, 60, 80]) {
      await fingers[0].move(180 - gap, 180);
      await fingers[1].move(180 + gap, 180);
    }
    for (const finger of fingers) await finger.end();
    expect((await view()).width).toBeGreaterThan(20);
    expect((await view()).width).toBeLessThan(30);
    expect(await log()).toEqual([]);
  });
});
