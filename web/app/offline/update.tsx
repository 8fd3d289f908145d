import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../components/controls/button.js";
import { writeAddress } from "../store/address.js";
import { doc, work } from "../store/document.js";
import { save, storageFailed } from "../store/storage.js";
import { warn } from "../store/ui.js";

/** Set while a new release is on offer. */
const offered = signal<{ takeOver: () => Promise<void> } | null>(null);

export function offerUpdate(takeOver: () => Promise<void>): void {
  offered.value = { takeOver };
}

/** Whether the work is now in storage or in the address, and so will be there after a reload. */
async function keepWork(): Promise<boolean> {
  const now = Date.now();
  const { worthSaving } = doc.peek();
  if (worthSaving) await save(doc.peek(), work.peek(), now);
  await writeAddress(now);
  return !worthSaving || !storageFailed.peek() || location.hash !== "";
}

async function update(): Promise<void> {
  await offered.peek()?.takeOver();
  if (await keepWork()) location.reload();
  else warn("This board could not be saved, so the page was not reloaded. Export it to a file, and then reload.");
}

/** The notice of a new release. Nothing reloads until the user says so. */
export const UpdateOffer = (): JSX.Element | null =>
  offered.value && (
    <div class="notice stays">
      <p>A new version is ready. Your board is kept.</p>
      <Button look="primary" onClick={() => update().catch(warn)}>
        Update
      </Button>
      <Button icon={X} label="Not now" onClick={() => (offered.value = null)} />
    </div>
  );
