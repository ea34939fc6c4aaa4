// A live game: sends the player's choices, plays forced ones for them, and passes the screen between people.

import * as api from "../api.js";
import { batches } from "./batches.js";

/** @import {Run} from "../board-interface.js" */
/** @import {GameEvent, Offer, Sight} from "../protocol.js" */

/**
 * @typedef {object} Audience
 * @property {(sight: Sight) => void} cut The game is somewhere new; `events` holds its whole past.
 * @property {(sight: Sight) => Promise<void>} play Steps were made.
 * @property {(seat: number) => Promise<void>} handOver Another person's seat is about to be shown.
 * @property {(offers: Offer[]) => Offer | undefined} foregone The choice that isn't worth asking about, if any.
 * @property {(sight: Sight) => Offer | undefined} standing The answer that was given in advance, if any.
 * @property {(sight: Sight) => boolean} mustAsk Whether to ask even with no choice, so as to give nothing away.
 * @property {() => Promise<void>} linger Leave a moment in which to undo.
 * @property {() => void} wait Nothing can be chosen for now.
 * @property {(sight: Sight) => void} think A bot is thinking, and all before it has been shown.
 * @property {(sight: Sight) => void} ask It is the player's move, the game is over, or a bot was stopped.
 * @property {(error: unknown) => void} fail
 */

const STALE = 409;

export class Match {
  /** @type {Run | null} */
  #run = null;
  /** @type {GameEvent[]} */
  #news = [];
  // After an undo even a forced step waits, or it would at once be played again.
  #halted = false;
  /** @type {Promise<void> | null} */
  #working = null;
  #tokens;
  #audience;
  #signal;

  /** @param {Sight} sight @param {(string | null)[]} tokens @param {Audience} audience @param {AbortSignal} signal */
  constructor(sight, tokens, audience, signal) {
    this.sight = sight;
    this.#tokens = tokens;
    this.#audience = audience;
    this.#signal = signal;
  }

  get busy() {
    return this.#working !== null;
  }

  get running() {
    return this.#run !== null;
  }

  /** @param {number} [seat] */
  #seat(seat = this.sight.seat) {
    return api.seat(this.sight.id, this.#tokens[seat] ?? "");
  }

  start() {
    const { awaited, seat } = this.sight;
    if (this.#tokens.filter(Boolean).length === 1) this.#work(async () => this.#audience.cut(this.sight));
    else this.#work(() => this.#passTo(awaited !== null && this.#tokens[awaited] ? awaited : seat));
  }

  /** @param {Offer} offer */
  act(offer) {
    if (this.busy) return;
    this.#halted = false;
    this.#work(() => this.#send(offer));
  }

  /** @param {Run} run */
  run(run) {
    if (this.busy) return;
    this.#halted = false;
    this.#run = run;
    this.#news = [];
    this.#work(async () => {});
  }

  /** Let a bot that was stopped think on. */
  resume() {
    if (this.busy || this.sight.thinking === null) return;
    this.#halted = false;
    this.#work(async () => {});
  }

  stopRun() {
    this.#run = null;
  }

  /** @param {string} action */
  preview(action) {
    return this.#seat().preview(action);
  }

  hint() {
    return this.#seat().hint(this.sight.revision);
  }

  /** The routes for corrections, as this seat. */
  get corrector() {
    const { dials, tryOut } = this.#seat();
    return { dials, tryOut };
  }

  /** Make corrections that everyone at this screen has agreed to. @param {string[]} actions */
  adjust(actions) {
    if (this.busy) return;
    this.#halted = false;
    const { seat } = this.sight;
    const others = [...this.#tokens.keys()].filter((other) => other !== seat && this.#tokens[other]);
    this.#work(async () => {
      for (const action of actions) {
        const { revision } = this.sight;
        for (const each of [seat, ...others]) await this.#seat(each).act(revision, action);
        await this.#follow(await this.#seat().since(revision));
      }
    });
  }

  /** Finish the step in hand and make no more. */
  async halt() {
    this.#halted = true;
    this.#run = null;
    await this.#working;
  }

  /** @param {boolean} takeBack */
  undo(takeBack) {
    if (this.busy) return;
    this.#work(async () => {
      await this.#seat().undo(this.sight.revision, takeBack);
      await this.#look();
      if (this.sight.undo !== "free" || !this.#audience.foregone(this.sight.offers)) return;
      await this.#seat().undo(this.sight.revision, false);
      await this.#look();
    });
  }

  /** @param {number} [seat] */
  async #look(seat) {
    this.sight = await this.#seat(seat).look();
    this.#audience.cut(this.sight);
  }

  /** @param {Offer} offer */
  async #send({ action }) {
    const { revision, guide, prompt } = this.sight;
    const isRepeated = guide.dear && this.#audience.standing(this.sight)?.action === action;
    const unguided = (isRepeated && prompt?.kind) || "";
    await this.#follow(await this.#seat().act(revision, action, unguided), unguided);
  }

  /** Show the steps that were made, and those of any bot that thinks next. @param {Sight} made */
  async #follow(made, unguided = "") {
    /** @param {Sight} sight */
    const next = ({ thinking, revision }) =>
      thinking === null || this.#halted || this.#signal.aborted ? undefined : this.#seat().think(revision, unguided);
    for await (const sight of batches(made, next)) {
      this.sight = sight;
      this.#news.push(...sight.events);
      await this.#audience.play(sight);
      if (sight.thinking !== null) this.#audience.think(sight);
    }
  }

  /** The step that needs no asking, if there is one. */
  #unasked() {
    const { offers, chance } = this.sight;
    if (this.#halted || chance) return undefined;
    const chosen = this.#run?.(this.sight, this.#news.splice(0));
    if (!chosen || chosen.warning) this.#run = null;
    const wanted = chosen ?? this.#audience.standing(this.sight);
    if (!wanted && this.#audience.mustAsk(this.sight)) return undefined;
    const offer = wanted ?? (offers.length === 1 ? offers[0] : this.#audience.foregone(offers));
    return offer?.warning ? undefined : offer;
  }

  async #carryOn() {
    while (!this.#signal.aborted) {
      const { awaited, seat, thinking } = this.sight;
      if (thinking !== null) {
        if (this.#halted) return;
        await this.#follow({ ...this.sight, events: [], frames: [] });
        continue;
      }
      if (awaited !== null && awaited !== seat && this.#tokens[awaited]) {
        await this.#passTo(awaited);
        continue;
      }
      const offer = this.#unasked();
      if (!offer) return this.sight.guide.skipped ? this.#look() : undefined;
      if (this.sight.undo === "free" && offer === this.#audience.foregone(this.sight.offers)) {
        await this.#audience.linger();
        if (this.#halted || this.#signal.aborted) return;
      }
      await this.#send(offer);
    }
  }

  /** @param {number} seat */
  async #passTo(seat) {
    this.#run = null;
    // The board changes behind the curtain, so neither person sees the other's side.
    await Promise.all([this.#audience.handOver(seat), this.#look(seat)]);
  }

  /** @param {unknown} error */
  async #recover(error) {
    this.#halted = true;
    this.#run = null;
    // Stale means that another tab has moved; catching up is all it needs.
    if (!(error instanceof api.Refused && error.status === STALE)) this.#audience.fail(error);
    await this.#look().catch(() => {});
  }

  /** @param {() => Promise<void>} first */
  #work(first) {
    this.#audience.wait();
    this.#working = first()
      .then(() => this.#carryOn())
      .catch((error) => this.#recover(error))
      .then(() => {
        this.#working = null;
        if (!this.#signal.aborted) this.#audience.ask(this.sight);
      });
  }
}
