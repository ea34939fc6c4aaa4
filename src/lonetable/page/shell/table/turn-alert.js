// Alerts a player when their turn comes: by the tab's title, and by a chime if they want one.

import { settings } from "../settings.js";
import { say } from "../words.js";

const NOTES_HZ = [659, 988];
const NOTE_SECONDS = 0.14;

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound start only from a touch or a key. */
export function prepareChime() {
  if (settings.chime) (audio ??= new AudioContext()).resume();
}

export function chime() {
  const context = audio;
  if (!settings.chime || !context) return;
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0.15 })];
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 6 * NOTE_SECONDS);
  });
}

export class TurnAlert {
  #isDue = true; // so that opening the page rings nothing
  #title = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, prepareChime, { signal });
  }

  /** @param {boolean} isDue */
  turn(isDue) {
    this.#title ||= document.title;
    document.title = isDue ? `● ${say("your-turn")} · ${this.#title}` : this.#title;
    if (isDue && !this.#isDue) chime();
    this.#isDue = isDue;
  }
}
