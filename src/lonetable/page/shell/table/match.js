// A live game: sends the player's choices, sends those that the seat view's `pace` names, and passes the screen between people.

import * as api from "../api.js";
import { Refused } from "../transport.js";
import { say } from "../words.js";
import { batches } from "./batches.js";

/** @import {Offer, Opened, Proposal, Run, SeatView} from "../protocol.js" */

/**
 * @typedef {object} Display
 * @property {(seatView: SeatView) => void} jumpTo The game is somewhere new; `events` holds its whole past.
 * @property {(seatView: SeatView) => Promise<void>} play Steps were made.
 * @property {(seat: number) => Promise<void>} handOver Another person's seat is about to be shown.
 * @property {(seatView: SeatView) => Offer | undefined} standing The answer that was given in advance, if any.
 * @property {(seatView: SeatView) => boolean} holdsBack Whether the automatic step must wait, while the player reads.
 * @property {() => Promise<void>} linger Leave a moment in which to undo.
 * @property {() => void} wait Nothing can be chosen for now.
 * @property {(seatView: SeatView) => void} think A bot is thinking, and all before it has been shown.
 * @property {(seatView: SeatView) => void} ask It is the player's move, someone else's, the game is over, or a bot
 *   was stopped.
 * @property {(seatView: SeatView) => void} updatePlayers Names, seats or proposals may have changed.
 * @property {(error: unknown) => void} fail
 */

const STALE = 409;

export class Match {
  /** The id of the run under way. @type {string | null} */
  #run = null;
  // After an undo even an automatic step waits, or it would at once be played again.
  #halted = false;
  #wasCutOff = false;
  /** The revision at which the player last chose. */
  #chosenAt = 0;
  /** @type {Promise<void> | null} */
  #working = null;
  /** The latest revision that a live update has named. */
  #latestRevision = 0;
  #tokens;
  #spectator;
  #display;
  #signal;

  /** @param {SeatView} seatView @param {Opened} opened @param {Display} display @param {AbortSignal} signal */
  constructor(seatView, { tokens, spectator }, display, signal) {
    this.seatView = seatView;
    this.#tokens = tokens;
    this.#spectator = spectator;
    this.#display = display;
    this.#signal = signal;
  }

  get busy() {
    return this.#working !== null;
  }

  get running() {
    return this.#run !== null;
  }

  /** That of the seat on show. */
  get token() {
    return this.#tokens[this.seatView.seat ?? -1] ?? undefined;
  }

  /** The people's seats that are played on this screen. */
  get here() {
    return [...this.#tokens.keys()].filter((seat) => this.#tokens[seat] && this.seatView.seats[seat] === "human");
  }

  /** The requests of the seat that is shown. */
  get requests() {
    return this.#seat();
  }

  /** @param {number | null} [seat] */
  #seat(seat = this.seatView.seat) {
    return api.seat(this.seatView.id, (seat === null ? this.#spectator : this.#tokens[seat]) ?? "");
  }

  start() {
    const { awaited, seat } = this.seatView;
    if (seat === null || this.here.length < 2) this.#work(async () => this.#display.jumpTo(this.seatView));
    else this.#work(() => this.#passTo(awaited !== null && this.#tokens[awaited] ? awaited : seat));
  }

  /** @param {Offer} offer @param {Run} [run] The run that begins with it. */
  act({ action }, run) {
    if (this.busy) return;
    this.#halted = false;
    this.#chosenAt = this.seatView.revision;
    if (run) this.#run = run.id;
    this.#work(() => this.#send(action));
  }

  /** Let a bot that was stopped think on. */
  resume() {
    if (this.busy || this.seatView.thinking === null) return;
    this.#halted = false;
    this.#work(async () => {});
  }

  /** Catch up with a game that has moved on elsewhere. @param {number} revision */
  noteRevision(revision) {
    this.#latestRevision = Math.max(this.#latestRevision, revision);
    if (this.busy || this.#latestRevision <= this.seatView.revision) return;
    this.#work(async () => {});
  }

  /** Look at what changes with no move made, and leave the choice in hand as it is. */
  async refresh() {
    await this.#working;
    const { revision, places, spread, proposals, refused } = await this.#seat().since(this.seatView.revision);
    if (revision !== this.seatView.revision) return this.noteRevision(revision);
    this.seatView = { ...this.seatView, places, spread, proposals, refused };
    this.#display.updatePlayers(this.seatView);
  }

  /** After a lost connection, go on with the steps that need no asking. */
  reconnected() {
    if (!this.#wasCutOff || this.busy) return;
    this.#wasCutOff = false;
    this.#work(async () => {
      await this.#look();
      // The player was told that the choice failed, so only the player may send it again.
      this.#halted = this.seatView.revision === this.#chosenAt;
    });
  }

  stopRun() {
    this.#run = null;
  }

  /** @param {string} action */
  preview(action) {
    return this.#seat().preview(action);
  }

  hint() {
    return this.#seat().hint(this.seatView.revision);
  }

  /** Propose corrections that everyone at this screen has agreed to. @param {string[]} actions */
  adjust(actions) {
    if (this.busy) return;
    this.#halted = false;
    this.#work(async () => {
      const { revision } = this.seatView;
      await this.#seat().correct(revision, actions);
      await this.#follow(await this.#seat().since(revision));
    });
  }

  /** Answer for everyone at this screen. @param {Proposal} proposal @param {boolean} agrees */
  async answer({ action }, agrees) {
    await this.#seat(this.here[0]).answer(this.seatView.revision, action, agrees).finally(() => this.refresh());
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
      await this.#seat().undo(this.seatView.revision, takeBack);
      await this.#look();
    });
  }

  /** @param {number} [seat] */
  async #look(seat) {
    this.seatView = await this.#seat(seat).look();
    this.#display.jumpTo(this.seatView);
  }

  /** @param {string} action @param {boolean} [isOrdered] It was given in advance, so an undo will pass over it. */
  async #send(action, isOrdered = false) {
    const { revision, guide, prompt } = this.seatView;
    const isRepeated = guide.expensive && this.#display.standing(this.seatView)?.action === action;
    const unguided = (isRepeated && prompt?.kind) || "";
    await this.#follow(await this.#seat().act(revision, action, unguided, isOrdered), unguided);
  }

  /** Show the steps that were made, and those of any bot that thinks next. @param {SeatView} made */
  async #follow(made, unguided = "") {
    /** @param {SeatView} seatView */
    const next = ({ thinking, revision, seat }) =>
      thinking === null || seat === null || this.#halted || this.#signal.aborted ? undefined : this.#seat().think(revision, unguided);
    for await (const seatView of batches(made, next)) {
      // Steps may have been unmade elsewhere. A hidden tab's timers crawl, so it plays nothing out.
      const isSeamless = seatView.kept === this.seatView.steps && seatView.frames.length === seatView.steps - seatView.kept;
      if (isSeamless && !document.hidden) {
        this.seatView = seatView;
        await this.#display.play(seatView);
      } else await this.#look();
      if (seatView.thinking !== null) this.#display.think(seatView);
    }
  }

  /** The action to send without asking: the run's next, one that was given in advance, or the automatic one. */
  #nextAction() {
    const { pace, chance } = this.seatView;
    if (this.#halted || chance) return null;
    const run = pace.runs.find(({ id, goes_on }) => id === this.#run && goes_on);
    if (run) return run.action;
    this.#run = null;
    const standing = this.#display.standing(this.seatView);
    if (standing) return standing.warning ? null : standing.action;
    return this.#display.holdsBack(this.seatView) ? null : pace.automatic;
  }

  async #catchUp() {
    this.#latestRevision = 0;
    const seatView = await this.#seat().since(this.seatView.revision);
    // After someone's undo, an automatic step waits here too.
    this.#halted = seatView.kept < this.seatView.steps;
    await this.#follow(seatView);
  }

  async #carryOn() {
    while (!this.#signal.aborted) {
      const { awaited, seat, thinking } = this.seatView;
      if (this.#latestRevision > this.seatView.revision) {
        await this.#catchUp();
        continue;
      }
      if (thinking !== null) {
        if (this.#halted || seat === null) return;
        await this.#follow({ ...this.seatView, kept: this.seatView.steps, events: [], frames: [] });
        continue;
      }
      if (awaited !== null && awaited !== seat && this.#tokens[awaited]) {
        await this.#passTo(awaited);
        continue;
      }
      const action = this.#nextAction();
      if (!action) return this.seatView.guide.skipped ? this.#look() : undefined;
      if (this.seatView.pace.lingers) {
        await this.#display.linger();
        if (this.#halted || this.#signal.aborted) return;
      }
      await this.#send(action, action === this.#display.standing(this.seatView)?.action);
    }
  }

  /** @param {number} seat */
  async #passTo(seat) {
    this.#run = null;
    // The board changes behind the curtain, so neither person sees the other's side.
    await Promise.all([this.#display.handOver(seat), this.#look(seat)]);
  }

  /** @param {unknown} error */
  async #recover(error) {
    this.#halted = true;
    this.#run = null;
    const status = error instanceof Refused ? error.status : null;
    this.#wasCutOff = status === 0;
    this.#latestRevision = 0;
    this.#display.fail(status === STALE ? new Error(say("moved-on")) : error);
    await this.#look().catch(() => {});
  }

  /** @param {() => Promise<void>} first */
  #work(first) {
    this.#display.wait();
    this.#working = first()
      .then(() => this.#carryOn())
      .catch((error) => this.#recover(error))
      .then(() => {
        this.#working = null;
        if (this.#signal.aborted) return;
        this.#display.ask(this.seatView);
        this.noteRevision(this.#latestRevision);
      });
  }
}
