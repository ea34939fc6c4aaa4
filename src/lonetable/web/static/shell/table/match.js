// A live game: sends the player's choices, plays forced ones for them, and passes the screen between people.

import * as api from "../api.js";
import { say } from "../words.js";
import { batches } from "./batches.js";

/** @import {Run} from "../board-interface.js" */
/** @import {GameEvent, Offer, Opened, Proposal, Sight} from "../protocol.js" */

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
 * @property {(sight: Sight) => void} ask It is the player's move, someone else's, the game is over, or a bot
 *   was stopped.
 * @property {(sight: Sight) => void} mingle Names, seats or proposals may have changed.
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
  #wasCutOff = false;
  /** @type {Promise<void> | null} */
  #working = null;
  /** Someone at another screen has moved, to this revision at least. */
  #heard = 0;
  #tokens;
  #spectator;
  #audience;
  #signal;

  /** @param {Sight} sight @param {Opened} opened @param {Audience} audience @param {AbortSignal} signal */
  constructor(sight, { tokens, spectator }, audience, signal) {
    this.sight = sight;
    this.#tokens = tokens;
    this.#spectator = spectator;
    this.#audience = audience;
    this.#signal = signal;
  }

  get busy() {
    return this.#working !== null;
  }

  get running() {
    return this.#run !== null;
  }

  /** The people's seats that are played on this screen. */
  get here() {
    return [...this.#tokens.keys()].filter((seat) => this.#tokens[seat] && this.sight.seats[seat] === "human");
  }

  /** The requests of the seat that is shown. */
  get requests() {
    return this.#seat();
  }

  /** @param {number | null} [seat] */
  #seat(seat = this.sight.seat) {
    return api.seat(this.sight.id, (seat === null ? this.#spectator : this.#tokens[seat]) ?? "");
  }

  start() {
    const { awaited, seat } = this.sight;
    if (seat === null || this.here.length < 2) this.#work(async () => this.#audience.cut(this.sight));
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

  /** Catch up with a game that has moved on elsewhere. @param {number} revision */
  hear(revision) {
    this.#heard = Math.max(this.#heard, revision);
    if (this.busy || this.#heard <= this.sight.revision) return;
    this.#work(async () => {});
  }

  /** Look at what changes with no move made, and leave the choice in hand as it is. */
  async refresh() {
    await this.#working;
    const { revision, places, spread, proposals } = await this.#seat().since(this.sight.revision);
    if (revision !== this.sight.revision) return this.hear(revision);
    this.sight = { ...this.sight, places, spread, proposals };
    this.#audience.mingle(this.sight);
  }

  /** After a lost connection, go on with the steps that need no asking. */
  wake() {
    if (!this.#wasCutOff || this.busy) return;
    this.#halted = this.#wasCutOff = false;
    this.#work(() => this.#look());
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

  /** Propose corrections that everyone at this screen has agreed to. @param {string[]} actions */
  adjust(actions) {
    if (this.busy) return;
    this.#halted = false;
    this.#work(async () => {
      const { revision } = this.sight;
      await this.#seat().correct(revision, actions);
      await this.#agreeHere(revision, (await this.#seat().since(revision)).proposals);
      await this.#follow(await this.#seat().since(revision));
    });
  }

  /** Have the others at this screen second what this seat has proposed. @param {number} revision @param {Proposal[]} proposals */
  async #agreeHere(revision, proposals) {
    const own = proposals.find(({ seats }) => seats.some((seat) => seat === this.sight.seat));
    if (own) await this.#answer(revision, own, true);
  }

  /** @param {number} revision @param {Proposal} proposal @param {boolean} agrees */
  async #answer(revision, { action, seats }, agrees) {
    const speakers = agrees ? this.here.filter((seat) => !seats.includes(seat)) : this.here.slice(0, 1);
    for (const seat of speakers) await this.#seat(seat).answer(revision, action, agrees);
  }

  /** For everyone at this screen. @param {Proposal} proposal @param {boolean} agrees */
  async answer(proposal, agrees) {
    await this.#answer(this.sight.revision, proposal, agrees).finally(() => this.refresh());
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
      const { revision } = this.sight;
      const { proposals } = await this.#seat().undo(revision, takeBack);
      await this.#agreeHere(revision, proposals);
      await this.#look();
      if (this.sight.revision === revision || this.sight.undo !== "free" || !this.#audience.foregone(this.sight.offers)) return;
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
    const next = ({ thinking, revision, seat }) =>
      thinking === null || seat === null || this.#halted || this.#signal.aborted ? undefined : this.#seat().think(revision, unguided);
    for await (const sight of batches(made, next)) {
      // Steps may have been unmade elsewhere. A hidden tab's timers crawl, so it plays nothing out.
      const isSeamless = sight.kept === this.sight.steps && sight.frames.length === sight.steps - sight.kept;
      this.#news.push(...sight.events);
      if (isSeamless && !document.hidden) {
        this.sight = sight;
        await this.#audience.play(sight);
      } else await this.#look();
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

  async #catchUp() {
    this.#heard = 0;
    const sight = await this.#seat().since(this.sight.revision);
    // After someone's undo, a forced step waits here too.
    this.#halted = sight.kept < this.sight.steps;
    await this.#follow(sight);
  }

  async #carryOn() {
    while (!this.#signal.aborted) {
      const { awaited, seat, thinking } = this.sight;
      if (this.#heard > this.sight.revision) {
        await this.#catchUp();
        continue;
      }
      if (thinking !== null) {
        if (this.#halted || seat === null) return;
        await this.#follow({ ...this.sight, kept: this.sight.steps, events: [], frames: [] });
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
    const status = error instanceof api.Refused ? error.status : null;
    this.#wasCutOff = status === 0;
    this.#heard = 0;
    this.#audience.fail(status === STALE ? new Error(say("moved-on")) : error);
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
        if (this.#signal.aborted) return;
        this.#audience.ask(this.sight);
        this.hear(this.#heard);
      });
  }
}
