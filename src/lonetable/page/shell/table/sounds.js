// What each sound is made of, and how it feels in the hand.

/**
 * A burst that dies away: a wave at a pitch, or noise around it.
 * @typedef {{wave: OscillatorType | "noise", hz: number, toHz?: number, at?: number, seconds: number, gain: number}} Burst
 * @typedef {keyof typeof SOUNDS} SoundName
 */

/** @param {number[]} pitches @param {number} apart In seconds. @param {OscillatorType} wave @returns {Burst[]} */
const tune = (pitches, apart, wave) =>
  pitches.map((hz, index) => ({ wave, hz, at: index * apart, seconds: 5 * apart, gain: 0.16 }));

/** `buzz` is a pattern of vibration, in milliseconds. @satisfies {Record<string, {bursts: Burst[], buzz?: number[]}>} */
export const SOUNDS = {
  dice: {
    bursts: [0, 0.07, 0.16, 0.22, 0.26].map((at, bounce) => ({
      wave: /** @type {const} */ ("noise"),
      hz: 2600 - 500 * (bounce % 3),
      at,
      seconds: 0.05,
      gain: 0.7 - 0.1 * bounce,
    })),
    buzz: [8],
  },
  card: { bursts: [{ wave: "noise", hz: 1800, toHz: 6000, seconds: 0.16, gain: 0.25 }] },
  shot: {
    bursts: [
      { wave: "noise", hz: 3000, toHz: 500, seconds: 0.14, gain: 0.5 },
      { wave: "triangle", hz: 220, toHz: 50, seconds: 0.2, gain: 0.35 },
      { wave: "noise", hz: 600, at: 0.12, seconds: 0.5, gain: 0.2 },
    ],
    buzz: [20],
  },
  blow: {
    bursts: [
      { wave: "triangle", hz: 260, toHz: 70, seconds: 0.18, gain: 0.4 },
      { wave: "noise", hz: 900, seconds: 0.08, gain: 0.5 },
    ],
    buzz: [15],
  },
  miss: { bursts: [{ wave: "noise", hz: 1600, toHz: 500, seconds: 0.25, gain: 0.4 }] },
  wound: {
    bursts: [
      { wave: "sawtooth", hz: 150, toHz: 60, seconds: 0.35, gain: 0.18 },
      { wave: "noise", hz: 500, seconds: 0.15, gain: 0.6 },
    ],
    buzz: [35],
  },
  fire: { bursts: [{ wave: "noise", hz: 300, toHz: 1200, seconds: 0.8, gain: 0.8 }] },
  prize: { bursts: tune([784, 1175], 0.07, "sine") },
  won: { bursts: tune([392, 494, 587, 784], 0.14, "triangle"), buzz: [20, 60, 20, 60, 40] },
  lost: { bursts: tune([330, 311, 247], 0.22, "triangle"), buzz: [80] },
  turn: { bursts: tune([659, 988], 0.14, "sine") },
};
