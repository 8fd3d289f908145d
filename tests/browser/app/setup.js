import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launch, serve } from "../../support/browser.js";
import { Workbench } from "../../support/workbench.js";

/**
 * Gives each test of a file a browser profile of its own, and fails it if a page logs an error.
 * The function returned opens a tab, at an address that may be relative to the site.
 */
export function useWorkbench() {
  let browser, site, context, tabs;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(), serve("dist/site")]);
  });
  beforeEach(async () => {
    [context, tabs] = [await browser.createBrowserContext(), []];
  });
  afterEach(async () => {
    await context.close();
    expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async (address = "", options) => {
    tabs.push(await Workbench.open(context, new URL(address, site.url).href, options));
    return tabs.at(-1);
  };
}
