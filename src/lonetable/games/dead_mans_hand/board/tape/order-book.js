// Joins a game's events into orders for the real table, and knows which of them are done.

import { say } from "../../../shell/words.js";

/** @import {GameEvent} from "../../../shell/protocol.js" */
/** @import {Spot} from "../view.js" */

/**
 * What an event asks to be done on the table: see narration/tape.py.
 * @typedef {object} Deed
 * @property {string[]} clauses The first tells it alone, the second together with the like deed before it, and so on.
 * @property {string | null} place
 * @property {Spot | null} spot
 * @property {number[] | null} landmark The box that `place` is measured from.
 * @property {Spot[] | null} shot
 */
/**
 * All that one model does between two waits.
 * @typedef {object} TapeOrder
 * @property {number} model 0 if the order is no model's.
 * @property {string} name
 * @property {{clause: string, count: number}[]} parts
 * @property {(Deed & {path?: Spot[]})[]} deeds
 * @property {string[]} before What came of the last shot or blow, if the order would hide that from the player.
 * @property {string[]} results
 * @property {number} end How many deeds the game has had, up to its last.
 * @property {boolean} isDone
 */

const CLOSING = ["activated", "turn", "duel-round", "big-nerve", "scene-over", "over"];
const HARM = ["shot", "struck", "marked", "brawl-won"];
const MOST_BEFORE = 2;

/** @param {TapeOrder} order */
export const wordsOf = ({ parts }) =>
  parts.map(({ clause }) => clause).reduce((first, second) => say("dm-tape-then", { first, second }));

export class OrderBook {
  /** @type {TapeOrder[]} */
  orders = [];
  /** Where each model was last told to stand. @type {Map<number, {line: string, isOwn: boolean}>} */
  #places = new Map();
  /** The order that may yet go on. @type {TapeOrder | null} */
  #open = null;
  /** Harm that no order has told. @type {string[]} */
  #untold = [];
  #heard = 0;

  /** @param {number} done How many of the game's deeds are on the table already. */
  constructor(done) {
    this.done = done;
  }

  /** The first order that is complete and not done. */
  get due() {
    return this.orders.find((order) => !order.isDone && order !== this.#open);
  }

  /** @param {GameEvent} event @param {boolean} isOwn The player did it on the table first, and needs no telling. */
  hear({ kind, facts, text }, isOwn) {
    /** @type {Deed | undefined} */
    const deed = facts.tape;
    if (kind === "scene") this.#newScene();
    // Nobody acts while an order is due, so this holds even in a browser that has not seen the game.
    if (kind === "declared" && isOwn) for (const order of this.orders) this.finish(order);
    if (CLOSING.includes(kind)) this.#open = null;
    if (!deed && text) (this.#open?.results ?? (HARM.includes(kind) ? this.#untold : [])).push(text);
    if (!deed) return;

    const { model = 0, name = "", path } = facts;
    if (deed.place) this.#places.set(model, { line: `${name}: ${deed.place}.`, isOwn });
    if (isOwn || !model || model !== this.#open?.model || this.#heard === this.done) this.#open = null;
    this.#heard += 1;
    if (isOwn) return void (this.due || (this.done = Math.max(this.done, this.#heard)));
    const order = (this.#open ??= this.#add(model, name));
    const count = order.parts.at(-1)?.count ?? Infinity;
    if (count < deed.clauses.length) order.parts.splice(-1, 1, { clause: deed.clauses[count], count: count + 1 });
    else order.parts.push({ clause: deed.clauses[0], count: 1 });
    order.deeds.push({ ...deed, path });
    Object.assign(order, { end: this.#heard, isDone: this.#heard <= this.done });
    if (kind === "placed") this.#open = null;
  }

  /** End the order under way, since the player is about to look at the table. */
  close() {
    this.#open = null;
    this.#untold = [];
  }

  /** @param {TapeOrder} order */
  finish(order) {
    order.isDone = true;
    this.done = Math.max(this.done, order.end);
  }

  /** If steps were taken back, have the models that were moved in them put back. @param {OrderBook} before */
  rewindFrom(before) {
    if (this.done <= this.#heard) return;
    this.done = this.#heard;
    const moved = [...this.#places].filter(([model, { line }]) => before.#places.has(model) && before.#places.get(model)?.line !== line);
    if (moved.every(([model]) => before.#places.get(model)?.isOwn)) return;
    this.close();
    const parts = [{ clause: say("dm-tape-set-back"), count: 1 }];
    Object.assign(this.#add(0, ""), { parts, results: moved.map(([, { line }]) => line) });
  }

  /** @param {number} model @param {string} name */
  #add(model, name) {
    const before = this.#untold.splice(0).slice(-MOST_BEFORE);
    /** @type {TapeOrder} */
    const order = { model, name, before, parts: [], deeds: [], results: [], end: this.#heard, isDone: false };
    this.orders.push(order);
    return order;
  }

  /** The models' numbers now mean others. */
  #newScene() {
    this.close();
    this.#places.clear();
    this.orders = this.orders.filter(({ model, isDone }) => !model && !isDone);
  }
}
