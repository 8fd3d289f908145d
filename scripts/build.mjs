// `npm run build [-- TARGET...]`
import { main } from "./system.mjs";
import { build } from "./targets.mjs";

await main(build);
