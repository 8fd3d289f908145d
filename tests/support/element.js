// Pages that hold <twoeyes-board>, and ways to use one as a reader does.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { writeGrid } from "../../web/formats/grid.ts";
import { parsePoint } from "../../web/model/coordinates.ts";
import { launch, serve } from "./browser.js";

export const board = (diagram, attributes = "") => `<twoeyes-board ${attributes}>${diagram}</twoeyes-board>`;

/** A page with the script in its head, as most authors put it. */
export const html = (body, head = `<script src="element.js"></script>`) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Lesson</title>${head}<main><h1>Lesson</h1>${body}</main>`;

/** Gives the tests of a file a browser, and a served folder that holds element.js. */
export function useSite(browserName) {
  const site = {
    /** Uncaught errors since the page was opened. */
    errors: [],
    write: (name, content) => writeFileSync(join(site.folder, name), content),

    /** Opens a page, and waits for all of its boards. */
    async open(content, { base = site.url, width = 800, hasTouch = false } = {}) {
      site.write("index.html", content);
      site.errors.length = 0;
      await site.page.setViewport({ width, height: 800, hasTouch });
      await site.page.goto(`${base}index.html`);
      await site.ready();
    },

    ready: () =>
      site.page.evaluate(async () => {
        await customElements.whenDefined("twoeyes-board");
        for (const type of ["move", "solved", "failed"]) {
          if (!window.events)
            document.addEventListener(`twoeyes-${type}`, ({ detail }) => window.events.push({ type, ...detail }));
        }
        window.events ??= [];
        await Promise.all([...document.querySelectorAll("twoeyes-board")].map(({ ready }) => ready));
      }),

    /** Runs a function on the first board. */
    on: (action, ...values) => site.page.$eval("twoeyes-board", action, ...values),

    async set(name, value) {
      await site.on((element, name, value) => element.setAttribute(name, value), name, value);
      await site.ready();
    },

    async play(...moves) {
      for (const move of moves) await site.on((element, move) => element.play(move), move);
    },

    async rows() {
      const position = await site.on(({ position }) => ({ ...position, stones: [...position.stones] }));
      return writeGrid({ ...position, stones: Uint8Array.from(position.stones) })
        .trim()
        .split("\n");
    },

    part: (name) => site.page.$(`twoeyes-board >>> [part~=${name}]`),
    text: async (name) => (await site.part(name)).evaluate((part) => part.textContent),
    press: async (name) => (await site.part(name)).click(),
    events: () => site.page.evaluate("JSON.stringify(events)").then(JSON.parse),
    announced: () => site.page.$eval("twoeyes-board >>> [aria-live]", (live) => live.textContent.trim()),
    picture: () => site.page.$eval("twoeyes-board >>> canvas", (canvas) => canvas.toDataURL()),

    /** Where a point lies in the window, measured from one of the screen reader's cells. */
    async placeOf(name) {
      const { size, x, y, box } = await site.on(({ position: { width, height }, shadowRoot }) => {
        const cell = shadowRoot.querySelector("[role=gridcell]");
        const [x, y] = [cell.getAttribute("aria-colindex") - 1, cell.parentElement.getAttribute("aria-rowindex") - 1];
        return { size: { width, height }, x, y, box: cell.getBoundingClientRect().toJSON() };
      });
      const point = parsePoint(name, size);
      return [box.x + (point[0] - x + 0.5) * box.width, box.y + (point[1] - y + 0.5) * box.height];
    },

    click: async (name) => site.page.mouse.click(...(await site.placeOf(name))),

    /** What axe-core finds wrong with the page. */
    async violations() {
      await site.page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
      const { violations } = await site.page.evaluate("axe.run()");
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
  };

  let browser, server;
  beforeAll(async () => {
    site.folder = mkdtempSync(join(tmpdir(), "twoeyes-element-"));
    copyFileSync("dist/element.js", join(site.folder, "element.js"));
    [browser, server] = await Promise.all([launch(browserName), serve(site.folder)]);
    site.url = server.url;
    site.page = await browser.newPage();
    site.page.on("pageerror", (error) => site.errors.push(error.message));
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(site.folder, { recursive: true, force: true });
  });
  return site;
}
