// Steps back and forth through a finished or paused game.

import { request } from "../transport.js";

/** @import {Frame, Replay} from "../protocol.js" */
/** @import {Stage} from "./stage.js" */
/** @typedef {{id: string, seat: number, replay: Replay}} Source */

const FRAMES_PER_REQUEST = 100;

export class Playback {
  playing = false;
  /** @type {Map<number, Promise<Frame[]>>} */
  #batches = new Map();
  // Counts the player's jumps, so that a slow answer or an old run of play knows it is no longer wanted.
  #jumps = 0;
  #source;
  #stage;
  #onchange;

  /**
   * @param {Source} source @param {Stage} stage @param {() => void} onchange
   * @param {number[]} [also] Steps to stop at, though they have nothing to tell.
   */
  constructor(source, stage, onchange, also = []) {
    this.#source = source;
    this.#stage = stage;
    this.#onchange = onchange;
    const { first, steps, events } = source.replay;
    const telling = events.filter(({ text, step }) => text && step > first).map(({ step }) => step);
    /** The steps worth stopping at. */
    this.stops = [...new Set([first, ...telling, ...also, steps])].toSorted((a, b) => a - b);
    this.place = 0;
  }

  get atEnd() {
    return this.place === this.stops.length - 1;
  }

  /** @param {number} step */
  async #frame(step) {
    const { id, seat, replay } = this.#source;
    const start = step - ((step - replay.first) % FRAMES_PER_REQUEST);
    const batch =
      this.#batches.get(start) ??
      request("replay_frames", {
        game_id: id,
        seat,
        start,
        stop: Math.min(replay.steps, start + FRAMES_PER_REQUEST - 1),
      });
    this.#batches.set(start, batch);
    batch.catch(() => this.#batches.delete(start));
    return (await batch)[step - start];
  }

  /** @param {number} place */
  async goTo(place) {
    const cue = ++this.#jumps;
    this.playing = false;
    this.place = Math.max(0, Math.min(place, this.stops.length - 1));
    this.#stage.clock.hurry();
    const { steps, view } = await this.#frame(this.stops[this.place]);
    // Let a step that was playing out finish before it is drawn over.
    await new Promise((resolve) => setTimeout(resolve));
    if (cue !== this.#jumps) return;
    const past = this.#source.replay.events.filter(({ step }) => step <= steps);
    this.#stage.jumpTo(view, past);
    this.#onchange();
  }

  async play() {
    await this.goTo(this.atEnd ? 0 : this.place);
    const cue = ++this.#jumps;
    this.playing = true;
    this.#stage.clock.relax();
    while (cue === this.#jumps && !this.atEnd) {
      const frame = await this.#frame(this.stops[this.place + 1]);
      if (cue !== this.#jumps) return;
      this.place += 1;
      this.#onchange();
      // Even at the instant speed a replay has to be seen.
      const glimpse = new Promise((resolve) => setTimeout(resolve, 120));
      await Promise.all([this.#stage.play([frame], this.#source.replay.events), glimpse]);
    }
    if (cue !== this.#jumps) return;
    this.playing = false;
    this.#onchange();
  }

  stop() {
    this.#jumps += 1;
  }
}
