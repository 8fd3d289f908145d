/** An installed app may stay open for weeks, so it asks for a new release on coming into view, at most this often. */
const CHECK_INTERVAL_MS = 3_600_000;

/** Calls `offer` when a newer release is ready. The function that it passes makes that the one that a reload opens. */
export async function watchForRelease(offer: (takeOver: () => Promise<void>) => void): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  const registration = await workers.ready;

  async function takeOver(): Promise<void> {
    const { waiting } = registration;
    if (!waiting) return; // Another tab has done it.
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage("take-over");
    });
  }

  function look(): void {
    if (registration.waiting) offer(takeOver);
    registration.installing?.addEventListener("statechange", look);
  }
  registration.addEventListener("updatefound", look);
  look();

  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_INTERVAL_MS) return;
    checkedAt = Date.now();
    registration.update().catch(() => undefined);
  });
}
