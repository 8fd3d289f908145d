// `npm start`: sets up, builds and serves the app.
import { main, run } from "./system.mjs";
import { build } from "./targets.mjs";

await main(async (args) => {
  await build();
  run(process.execPath, ["dist/cli.js", ...args]);
});
