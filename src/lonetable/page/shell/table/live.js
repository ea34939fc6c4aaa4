// Listens to a game's live updates, and reconnects whenever they stop.

import { Refused } from "../transport.js";

/** @import {Pulse} from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(pulse: Pulse, isFirst: boolean) => void} pulse Something may have been missed before a connection's first.
 * @property {() => void} lost
 * @property {() => void} refused The token was withdrawn, or the game deleted.
 */

const PAUSES_MS = [0, 300, 1000, 2000];
const FINAL = [401, 403, 404];

/**
 * @param {(connection: AbortController) => AsyncIterable<Pulse>} connect
 * @param {Listener} listener @param {AbortSignal} signal
 */
export async function keepConnected(connect, listener, signal) {
  let connection = new AbortController();
  // A phone that wakes may hold a connection that died in its sleep.
  const reconnect = () => document.hidden || connection.abort();
  document.addEventListener("visibilitychange", reconnect, { signal });
  addEventListener("online", reconnect, { signal });
  signal.addEventListener("abort", () => connection.abort());

  for (let failures = 0; !signal.aborted; failures++) {
    connection = new AbortController();
    try {
      let count = 0;
      for await (const pulse of connect(connection)) {
        failures = 0;
        listener.pulse(pulse, count++ === 0);
      }
    } catch (error) {
      if (error instanceof Refused && FINAL.includes(error.status)) return listener.refused();
    }
    if (failures > 0 && !signal.aborted) listener.lost();
    await new Promise((wake) => setTimeout(wake, PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]));
  }
}
