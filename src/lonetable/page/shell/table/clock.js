// How fast the table plays: the speed setting, skipping, and reduced motion.

import { prefersStillness, settings } from "../settings.js";

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 1150, normal: 700, fast: 300, instant: 0 };

export class Clock {
  #hurried = false;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  get beat() {
    return this.#hurried ? 0 : (BEAT_MS[settings.speed] ?? BEAT_MS.normal);
  }

  /** Cut short every pause from now until `relax`. */
  hurry() {
    this.#hurried = true;
    for (const finish of this.#waiting) finish();
  }

  relax() {
    this.#hurried = false;
  }

  /** @param {number} beats @returns {Promise<void>} */
  async pause(beats) {
    if (!this.beat || !beats) return;
    await new Promise((resolve) => {
      const finish = () => resolve(this.#waiting.delete(finish));
      this.#waiting.add(finish);
      setTimeout(finish, beats * this.beat);
    });
  }

  /** @param {Element} node @param {Keyframe[]} keyframes @param {number} [beats] */
  async move(node, keyframes, beats = 0.6) {
    if (!this.beat || prefersStillness()) return;
    const animation = node.animate(keyframes, { duration: beats * this.beat, easing: "ease-out" });
    await this.pause(beats);
    animation.finish();
  }
}
