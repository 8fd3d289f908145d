import { openFile } from "../store/files.js";
import { IS_SITE } from "../store/links.js";
import { warn } from "../store/ui.js";
import { watchForRelease } from "./releases.js";
import { offerUpdate } from "./update.js";

/** How an installed app is handed the files that it was opened with. Not every browser has it. */
interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** Opens the file that the installed app was started with, and offers each new release. `public/offline.js` stores the site. */
export function startOffline(): void {
  if (!IS_SITE) return;
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files: [file] }) => {
    file?.getFile().then(openFile, warn);
  });
  watchForRelease(offerUpdate).catch(() => undefined); // Where storage is blocked there is no stored release to replace.
}
