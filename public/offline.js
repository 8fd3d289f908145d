// Every page of the site loads this, so that a visit to any of them keeps the whole site for use without a network.
// A page in a frame is a board on someone else's site, and stores nothing.
if (window === window.top) {
  navigator.serviceWorker?.register(new URL("service-worker.js", document.currentScript.src)).catch(() => {
    // Storage is blocked, or the network is down. The page works all the same.
  });
}
