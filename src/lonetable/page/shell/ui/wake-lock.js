// Keeps the screen from going dark, in a browser that allows it. A page on plain HTTP may not ask, except on localhost.

/** Keep the screen awake until `signal` is aborted. @param {AbortSignal} signal */
export function keepAwake(signal) {
  if (!("wakeLock" in navigator) || signal.aborted) return;
  async function ask() {
    if (document.hidden) return;
    // A phone that is saving its battery refuses. Its screen then sleeps as usual.
    const lock = await navigator.wakeLock.request("screen").catch(() => null);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}
