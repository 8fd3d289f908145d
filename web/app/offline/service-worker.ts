// Serves the site from the browser's cache. A new release waits until every tab has closed, or a user asks for it.
import { precacheAndRoute } from "workbox-precaching";

/** Put in by the build. */
declare const SITE_FILES: { url: string; revision: string }[];
declare function skipWaiting(): Promise<void>;

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });

addEventListener("message", ({ data }) => {
  if (data === "take-over") void skipWaiting();
});
