// Makes the table's sounds with Web Audio, and vibrates where a device can. Nothing else depends on either.

import { settings } from "../settings.js";
import { SOUNDS } from "./sounds.js";

/** @import {Burst, SoundName} from "./sounds.js" */

const SILENT = 0.001;
const ATTACK_SECONDS = 0.003;
/** Skipped steps would sound all at once. */
const REST_MS = 90;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<SoundName, number>} */
const lastHeard = new Map();

/** A browser lets sound start only from a touch or a key. */
export function wakeSpeaker() {
  if (!(settings.sound || settings.chime) || !("AudioContext" in self)) return;
  // It fails where there is nothing to play on.
  (audio ??= new AudioContext()).resume().catch(() => {});
}
for (const touch of ["click", "keydown"]) addEventListener(touch, wakeSpeaker, { capture: true });

/** @param {BaseAudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  return new AudioBufferSourceNode(context, { buffer });
}

/** @param {BaseAudioContext} context @param {Burst} burst */
export function playBurst(context, { wave, hz, toHz = hz, at = 0, seconds, gain }) {
  const [start, end] = [context.currentTime + at, context.currentTime + at + seconds];
  const source = wave === "noise" ? noise(context, seconds) : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
  const volume = new GainNode(context, { gain: 0 });
  pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
  volume.gain.exponentialRampToValueAtTime(SILENT, end);
  if (pitched !== source) source.connect(pitched);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {SoundName} name */
function play(name) {
  if (audio) for (const burst of SOUNDS[name].bursts) playBurst(audio, burst);
}

/** @param {SoundName | undefined} name */
export function sound(name) {
  if (!name || !settings.sound || document.hidden) return;
  if (performance.now() - (lastHeard.get(name) ?? -Infinity) < REST_MS) return;
  lastHeard.set(name, performance.now());
  play(name);
  const made = SOUNDS[name];
  if (audio && "buzz" in made && "vibrate" in navigator) navigator.vibrate(made.buzz);
}

/** Tell a player among friends that it is their turn. This has its own switch, and rings in a hidden tab too. */
export function chime() {
  if (settings.chime) play("turn");
}
