// Keeps a line to the table open, and dials again whenever it drops.
// It reads server-sent events through fetch, since an EventSource could carry the token only in its address.

import { Refused } from "../api.js";

/** @import {Pulse} from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(pulse: Pulse, isFirst: boolean) => void} pulse Something may have been missed before a line's first.
 * @property {() => void} lost
 * @property {() => void} refused The token was withdrawn, or the game deleted.
 */

const SILENCE_MS = 25_000; // over two heartbeats
const PAUSES_MS = [0, 300, 1000, 2000];
const FINAL = [401, 403, 404];

/** @param {(signal: AbortSignal) => Promise<Response>} dial @param {Listener} listener @param {AbortSignal} signal */
export async function stayInTouch(dial, listener, signal) {
  let line = new AbortController();
  // A phone that wakes may hold a line that died in its sleep.
  const redial = () => document.hidden || line.abort();
  document.addEventListener("visibilitychange", redial, { signal });
  addEventListener("online", redial, { signal });
  signal.addEventListener("abort", () => line.abort());

  for (let failures = 0; !signal.aborted; failures++) {
    line = new AbortController();
    try {
      let count = 0;
      for await (const pulse of pulses(dial, line)) {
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

/**
 * @param {(signal: AbortSignal) => Promise<Response>} dial @param {AbortController} line
 * @returns {AsyncGenerator<Pulse>}
 */
async function* pulses(dial, line) {
  const watch = () => setTimeout(() => line.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const reader = (await dial(line.signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", read; reader && !(read = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = watch();
      const messages = (text + read.value).split("\n\n");
      text = messages.pop() ?? "";
      for (const message of messages) yield JSON.parse(message.slice("data: ".length));
    }
  } finally {
    clearTimeout(watchdog);
  }
}
