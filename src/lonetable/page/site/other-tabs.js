// Tells this browser's other tabs of saved moves, and hears of theirs.

/** @import {Backend} from "../shell/transport.js" */

const channel = new BroadcastChannel("lonetable-games");

/** @param {Record<string, number>} revisions By game. */
export const announce = (revisions) => channel.postMessage(revisions);

/**
 * A tab catches up only while it has the focus. Else it would race the one in use to make the automatic steps.
 * @type {Backend["liveUpdates"]}
 */
export async function* liveUpdates(id, _token, { signal }) {
  let [revision, notices, isNew] = [0, 0, false];
  let wake = () => {};
  /** @param {MessageEvent} event */
  const hear = ({ data }) => {
    if (!(id in data)) return;
    [revision, notices, isNew] = [data[id], notices + 1, true];
    wake();
  };
  channel.addEventListener("message", hear, { signal });
  addEventListener("focus", () => wake(), { signal });
  signal.addEventListener("abort", () => wake());
  do {
    isNew = false;
    yield { revision, notices, present: [], spectators: 0, again: null };
    while (!signal.aborted && !(isNew && document.hasFocus())) await new Promise((resolve) => (wake = () => resolve(null)));
  } while (!signal.aborted);
}
