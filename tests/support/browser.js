// Real browsers and a static server, for the browser tests and the benchmark.
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findBrowsers } from "../../scripts/toolchain.mjs";

const { TWOEYES_CHROMIUM, TWOEYES_FIREFOX } = findBrowsers();

/** The browsers on this machine, the preferred one first. */
export const BROWSERS = [TWOEYES_CHROMIUM && "chromium", TWOEYES_FIREFOX && "firefox"].filter(Boolean);

export function launch(name = BROWSERS[0]) {
  if (name === "firefox") return puppeteer.launch({ browser: "firefox", executablePath: TWOEYES_FIREFOX });
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: TWOEYES_CHROMIUM, args });
}

/** Serves a folder on a free port of this machine, under `base`. `url` ends in a slash. */
export async function serve(folder, base = "/") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
