// Giving an order by pointing at the ground, at a model, or at both. The rules turn each wish into plans.

import { isForStreet, nudged } from "./arrows.js";
import { isOrdering, send } from "./choices.js";
import { modelOf } from "./figures.js";
import { Inquiry } from "./inquiry.js";
import { Presses } from "./presses.js";
import { distance } from "./token.js";

/** @import {Street} from "./street.js" */
/** @import {Guide, Moment, Order, Spot} from "./view.js" */

/** @typedef {{place?: Spot, piece?: number, like?: string}} Wish `like` is the declaration that a hint names. */
/** @typedef {{wish: Wish, orders: Order[], snag: string | null, chosen: number}} Plans See narration/orders/facts.py. */

const KEY_STEP = 20;
/** In pixels. */
const SAME_PLACE = 10;

export class Ordering {
  /** What the player has touched. Until there is something, a mouse shows what a click would bring. @type {Wish} */
  #touched = {};
  /** @type {Guide | null} */
  #guide = null;
  /** @type {Inquiry<Wish, Plans>} */
  #inquiry;
  #presses;
  #moment;
  #street;
  #onchange;

  /** @param {Moment} moment @param {Street} street @param {() => void} onchange */
  constructor(moment, street, onchange) {
    this.#moment = moment;
    this.#street = street;
    this.#onchange = onchange;
    moment.touch = (number) => this.#touchModel(number);
    this.#inquiry = new Inquiry(async (wish) => ({ wish, orders: [], snag: null, chosen: 0, ...(await moment.table.plan(wish)) }), onchange);
    this.#presses = new Presses(street, {
      takes: ({ target }) => (this.#guide && /** @type {Element} */ (target).closest(".token.acting") ? "grip" : null),
      drag: (event) => this.#touchGround(street.spotAt(event)),
      hover: (event) => this.#hover(event),
      breakOff: (press) => press?.isDrag && this.clear(),
    });
    street.surface.addEventListener("pointerleave", () => this.#guide && !this.isTouched && this.clear());
    street.root.addEventListener("click", (event) => this.#release(event), { capture: true });
    street.root.addEventListener("click", (event) => this.#click(event));
    addEventListener("keydown", (event) => this.#key(event), moment.table);
  }

  get plans() {
    return this.#inquiry.answer;
  }

  /** Which of the plans is proposed. */
  get chosen() {
    return this.plans?.chosen ?? 0;
  }

  /** @returns {Order | undefined} */
  get order() {
    return this.plans?.orders[this.chosen];
  }

  /** Whether the plans are for something that the player has touched, and not merely passed over. */
  get isTouched() {
    return Object.keys(this.#touched).length > 0;
  }

  get isAsking() {
    return this.#inquiry.pending !== null;
  }

  /** Call after each draw. */
  follow() {
    const asked = isOrdering(this.#moment) ? this.#moment.guide : null;
    if (asked === this.#guide) return;
    this.#guide = asked;
    this.#forget();
  }

  clear() {
    this.#forget();
    this.#onchange();
  }

  /** @param {number} index */
  choose(index) {
    if (this.plans) this.plans.chosen = index;
    this.#onchange();
    this.#reveal();
  }

  /** @param {string} like */
  suggest(like) {
    if (this.#guide && this.order?.action !== like) this.#touch({ like });
  }

  /** Propose going to an objective. A second time confirms. @param {Spot} spot */
  headFor([x, y]) {
    if (String(this.#touched.place) === String([x, y])) this.confirm();
    else this.#touch({ place: [x, y] });
  }

  async confirm() {
    const guide = this.#guide;
    await this.#inquiry.pending;
    const { order } = this;
    const { offers, orders, view } = this.#moment;
    const declaration = offers.find(({ action }) => action === order?.action);
    if (!guide || guide !== this.#guide || !order || !declaration) return;
    orders.give(view, order);
    send(this.#moment, declaration);
  }

  #forget() {
    this.#inquiry.forget();
    this.#presses.end();
    this.#touched = {};
  }

  get #actor() {
    return modelOf(this.#moment.view, this.#guide?.model ?? 0);
  }

  /** A second touch on the same model confirms. An enemy goes with the ground that was touched. @param {number} piece */
  #touchModel(piece) {
    const { seat, apart } = modelOf(this.#moment.view, piece);
    const { place } = this.#touched;
    if (piece === this.#touched.piece) this.confirm();
    else this.#touch(place && seat !== this.#actor.seat && !apart ? { place, piece } : { piece });
  }

  /** @param {Spot} place */
  #touchGround(place) {
    const { piece } = this.#touched;
    const isEnemy = piece && modelOf(this.#moment.view, piece).seat !== this.#actor.seat;
    this.#touch(isEnemy ? { place, piece } : { place });
  }

  /** @param {Wish} wish */
  async #touch(wish) {
    this.#touched = wish;
    await this.#inquiry.ask(wish);
    if (!wish.place) this.#reveal();
  }

  #reveal() {
    const { stops = [], target } = this.order ?? {};
    this.#street.include(...stops, target ? modelOf(this.#moment.view, target).spot : null);
  }

  /** The model that a pointer means. A friend, who is no target, has to be hit squarely. @param {MouseEvent} event */
  #modelAt(event) {
    const { seat, number } = this.#actor;
    const hit = Number(/** @type {Element} */ (event.target).closest(".afoot .token")?.getAttribute("data-model"));
    const near = this.#street.modelNear(event, (model) => model.seat !== seat || model.held);
    const isOwn = hit === number || (hit && !near);
    return (isOwn || !event.detail ? hit : near) || null;
  }

  /** @param {number} number */
  #isBystander(number) {
    const model = modelOf(this.#moment.view, number);
    return model.seat === this.#actor.seat && model !== this.#actor && !model.held;
  }

  /** The end of a press on the acting model, which the camera has not seen begin. @param {MouseEvent} event */
  #release(event) {
    const grip = this.#presses.end();
    if (!grip || !event.detail) return;
    event.stopPropagation();
    if (!grip.isDrag) this.#touchModel(this.#actor.number);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!this.#guide) return;
    const number = this.#modelAt(event);
    if (number) return void (this.#isBystander(number) || this.#touchModel(number));
    const place = this.#street.placeAt(event);
    const before = this.#touched.place ? [this.#touched.place, this.order?.stops.at(-1)] : [];
    if (before.some((spot) => spot && distance(spot, place) * this.#street.scale < SAME_PLACE)) this.confirm();
    else this.#touchGround(place);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (!this.#guide || this.isTouched) return;
    const piece = this.#modelAt(event) ?? this.#street.modelNear(event, ({ seat }) => seat !== this.#actor.seat);
    if (!piece) this.#inquiry.ask({ place: this.#street.spotAt(event) });
    else if (piece === this.#actor.number || this.#isBystander(piece)) this.clear();
    else if (piece !== this.#inquiry.wish?.piece) this.#inquiry.ask({ piece });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#guide || !isForStreet(event, this.#street)) return;
    const place = nudged(event, this.#street, this.#touched.place ?? this.#actor.spot ?? [], KEY_STEP);
    if (!place) return;
    this.#touchGround(place);
    this.#street.include(place);
  }
}
