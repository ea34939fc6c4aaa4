// Lets the text in a phone's dock grow with the system's, as far as there is room at each question.

/** The values of `--room` to try. Styles give each text a largest size that always fits, and multiply it by this. */
const ROOMS = [1.25, 1.12];
const USUAL_TEXT = 16;

/** Pixels that are cut off or scrolled away. @param {Element} node */
const spill = (node) => Math.max(0, node.scrollHeight - node.clientHeight) + Math.max(0, node.scrollWidth - node.clientWidth);

/** What larger text must not add to. @param {HTMLElement} dock */
const costs = (dock) => [dock.offsetHeight, ...[...dock.querySelectorAll(".frame-answers, .tray, .frame-choices button")].map(spill)];

/** For a board that picks its choices by what fits. The text grows again once they are in. @param {HTMLElement} dock */
export const resetText = (dock) => dock.style.removeProperty("--room");

/** @param {HTMLElement} frame @param {HTMLElement} dock @param {AbortSignal} signal */
export function makeRoomForText(frame, dock, signal) {
  function fit() {
    resetText(dock);
    if (frame.dataset.layout === "wide" || parseFloat(getComputedStyle(document.documentElement).fontSize) <= USUAL_TEXT) return;
    const least = costs(dock);
    for (const room of ROOMS) {
      dock.style.setProperty("--room", String(room));
      if (costs(dock).every((cost, index) => cost <= least[index] + 1)) return;
    }
    resetText(dock);
  }
  const [changes, sizes] = [new MutationObserver(fit), new ResizeObserver(fit)];
  changes.observe(dock, { childList: true, subtree: true });
  sizes.observe(frame);
  signal.addEventListener("abort", () => sizes.disconnect());
}
