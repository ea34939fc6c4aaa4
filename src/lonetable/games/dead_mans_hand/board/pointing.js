// Choosing a point of the table by mouse, finger or keyboard. The server judges each one before it can be sent.

import { isSecondPress } from "../../shell/ui/double-press.js";
import { isForStreet, nudged } from "./arrows.js";
import { send } from "./choices.js";
import { modelOf } from "./figures.js";
import { Inquiry } from "./inquiry.js";
import { Presses } from "./presses.js";
import { distance } from "./token.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Street} from "./street.js" */
/** @import {Guide, Moment, Spot} from "./view.js" */

/**
 * @typedef {object} Proposal
 * @property {Spot} point Where the player points.
 * @property {string | null} refusal Why it can't be just there.
 * @property {Offer | null} offer For a refused move, the nearest one that can be made.
 */

const KEY_STEP = 10;
const GRIP = 30;
const HOME = 10;

export class Pointing {
  /** @type {Guide | null} */
  #guide = null;
  /** Where the mouse rests on the table. @type {PointerEvent | null} */
  #mouse = null;
  /** Where a model has just been sent, until the mouse leaves that place. @type {Spot | null} */
  #sent = null;
  /** @type {Inquiry<Spot, Proposal>} */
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
    const { surface } = street;
    this.#inquiry = new Inquiry((point) => this.#judge(point), onchange);
    this.#presses = new Presses(street, {
      takes: (event) => this.#takes(event),
      drag: (event) => this.#isOverGround(event) && this.point(street.spotAt(event)),
      hover: (event) => this.#isOverGround(event) && this.#hover(street.spotAt(event)),
      breakOff: () => this.#guide && this.#drop(),
    });
    surface.addEventListener("pointermove", (event) => event.pointerType === "mouse" && (this.#mouse = event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointerleave", () => (this.#mouse = null));
    addEventListener("keydown", (event) => this.#key(event), moment.table);
  }

  get proposal() {
    return this.#inquiry.answer;
  }

  get isAsking() {
    return this.#inquiry.pending !== null;
  }

  /** Call after each draw. */
  follow() {
    const { guide } = this.#moment;
    const asked = guide.reach || guide.levels ? guide : null;
    if (asked === this.#guide) return;
    this.#guide = asked;
    this.#inquiry.forget();
    this.#presses.end();
    const stop = this.#moment.question === "choose-move" && this.#moment.orders.nextStop(this.#moment.view);
    if (stop) this.point(stop.slice(0, 2));
    else if (asked && this.#mouse) this.#hover(this.#street.spotAt(this.#mouse));
  }

  /** A mouse that rests on the model it has just put down is not asking for that place. @param {Spot} spot */
  #hover(spot) {
    if (this.#sent && distance(this.#sent, spot) < GRIP) return;
    this.#sent = null;
    this.point(spot);
  }

  /** @param {string} stance */
  toggleStance(stance) {
    this.#moment.change({ stance: this.#moment.stance === stance ? "" : stance });
    if (this.proposal) this.point(this.proposal.point);
  }

  /** @param {Spot} point */
  point(point) {
    if (this.#guide) this.#inquiry.ask(point);
  }

  async commit() {
    const guide = this.#guide;
    await this.#inquiry.pending;
    if (!guide || guide !== this.#guide || !this.proposal?.offer) return;
    this.#sent = this.#end;
    send(this.#moment, this.proposal.offer);
  }

  /** @param {Spot} point @returns {Promise<Proposal>} */
  async #judge(point) {
    const { model, reach } = /** @type {Guide} */ (this.#guide);
    const { table, offers, stance } = this.#moment;
    /** @param {Spot} spot */
    const ask = ([x, y]) =>
      table.preview(reach ? `move ${model} to ${x},${y}` : `place ${model} at ${x},${y} ${stance}`.trim());
    const exact = await ask(point);
    if (exact.legal) return { point, refusal: null, offer: exact };
    const ends = offers.filter(({ verb }) => verb === "move").map(({ facts }) => facts.path.at(-1));
    const [nearest] = [...(reach?.flat() ?? []), ...ends].sort((a, b) => distance(a, point) - distance(b, point));
    const instead = nearest && (await ask(nearest));
    return { point, refusal: exact.detail, offer: instead?.legal ? instead : null };
  }

  get #start() {
    const { view, offers } = this.#moment;
    return modelOf(view, this.#guide?.model ?? 0)?.spot ?? offers[0]?.facts.spot;
  }

  get #end() {
    const facts = this.proposal?.offer?.facts;
    return facts?.spot ?? facts?.path.at(-1);
  }

  /** @param {PointerEvent} event */
  #takes(event) {
    if (!this.#guide || /** @type {Element} */ (event.target).closest("button, .lit")) return null;
    const spot = this.#street.spotAt(event);
    const handles = [this.#guide.reach && this.#start, event.pointerType !== "mouse" && this.#end];
    return handles.some((handle) => handle && distance(handle, spot) < GRIP) ? "grip" : "ground";
  }

  /** A lit model is a choice of its own, so over one nothing is proposed. @param {PointerEvent} event */
  #isOverGround({ target }) {
    const isLit = /** @type {Element} */ (target).closest(".lit");
    if (this.#guide && isLit) this.#drop();
    return !isLit;
  }

  /**
   * A finger hides what it points at, so it only proposes; a second tap on the same place commits.
   * @param {PointerEvent} event
   */
  #up(event) {
    const [press, isTouch] = [this.#presses.end(), event.pointerType !== "mouse"];
    if (!press || (press.isDrag && !press.isGrip)) return;
    const spot = this.#street.spotAt(event);
    // A model that is put back where it stood has not moved.
    if (this.#guide?.reach && distance(this.#start, spot) < HOME) return this.#drop();
    if (!this.#street.surface.contains(document.elementFromPoint(event.x, event.y))) return this.#drop();
    const isConfirming = isTouch && !press.isDrag && this.#end && distance(this.#end, spot) < GRIP / 2;
    if (!isConfirming && isSecondPress()) return;
    if (!isConfirming) this.point(spot);
    if (isConfirming || !isTouch) this.commit();
  }

  #drop() {
    this.#inquiry.forget();
    this.#presses.end();
    this.#onchange();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#guide || !isForStreet(event, this.#street)) return;
    if (event.code === "Escape") return this.#drop();
    const point = nudged(event, this.#street, this.#inquiry.wish ?? this.#start, KEY_STEP);
    if (!point) return;
    this.#mouse = null;
    this.point(point);
    this.#street.include(point);
  }
}
