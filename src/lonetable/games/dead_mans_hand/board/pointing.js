// Choosing a point of the table by mouse, finger or keyboard. The server judges each one before it can be sent.

import { isSecondPress } from "../../shell/ui/doubles.js";
import { complain } from "../../shell/ui/toast.js";
import { isForStreet, nudged } from "./arrows.js";
import { send } from "./choices.js";
import { modelOf } from "./figures.js";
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
const DRAG_SLACK = 8;

export class Pointing {
  /** @type {Proposal | null} */
  proposal = null;
  /** @type {Spot | null} */
  #wanted = null;
  /** @type {Promise<void> | null} */
  #weighing = null;
  /** @type {Guide | null} */
  #guide = null;
  /** @type {{guide: Guide | null, from: Spot, isTouch: boolean, isGrip: boolean, isDrag: boolean} | null} */
  #press = null;
  /** Where the mouse rests on the table. @type {PointerEvent | null} */
  #mouse = null;
  /** Where a model has just been sent, until the mouse leaves that place. @type {Spot | null} */
  #sent = null;
  #moment;
  #street;
  #onchange;

  /** @param {Moment} moment @param {Street} street @param {() => void} onchange */
  constructor(moment, street, onchange) {
    this.#moment = moment;
    this.#street = street;
    this.#onchange = onchange;
    const { surface } = street;
    // These listen first, so that dragging a model does not pan the camera.
    street.root.addEventListener("pointerdown", (event) => this.#down(event), { capture: true });
    surface.addEventListener("pointermove", (event) => this.#over(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.#guide && this.#drop());
    surface.addEventListener("pointerleave", () => (this.#mouse = null));
    addEventListener("keydown", (event) => this.#key(event), moment.table);
  }

  get isAsking() {
    return this.#weighing !== null;
  }

  /** Call after each draw. */
  follow() {
    const { guide } = this.#moment;
    const asked = guide.reach || guide.levels ? guide : null;
    if (asked === this.#guide) return;
    this.#guide = asked;
    this.proposal = this.#wanted = null;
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

  /** Only one question is out at a time, and the latest point is asked next. @param {Spot} point */
  point(point) {
    this.#wanted = point;
    if (this.#weighing) return;
    this.#weighing = this.#weigh()
      .catch(complain)
      .finally(() => {
        this.#weighing = null;
        this.#onchange();
      });
    this.#onchange();
  }

  async commit() {
    const guide = this.#guide;
    await this.#weighing;
    if (!guide || guide !== this.#guide || !this.proposal?.offer) return;
    this.#sent = this.#end;
    send(this.#moment, this.proposal.offer);
  }

  async #weigh() {
    /** @type {Spot | null} */
    let point = null;
    while (this.#guide && this.#wanted && this.#wanted !== point) {
      const guide = this.#guide;
      point = this.#wanted;
      const proposal = await this.#judge(guide, point);
      if (guide !== this.#guide || !this.#wanted) continue;
      this.proposal = proposal;
      if (point !== this.#wanted) this.#onchange();
    }
  }

  /** @param {Guide} guide @param {Spot} point @returns {Promise<Proposal>} */
  async #judge({ model, reach }, point) {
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
  #down(event) {
    if (!this.#guide) return;
    if (!event.isPrimary) return this.#drop();
    const target = /** @type {Element} */ (event.target);
    this.#press = null;
    if (event.button || target.closest("button, .lit")) return;
    const spot = this.#street.spotAt(event);
    const isTouch = event.pointerType !== "mouse";
    const handles = [this.#guide.reach && this.#start, isTouch && this.#end];
    const isGrip = handles.some((handle) => handle && distance(handle, spot) < GRIP);
    this.#press = { guide: this.#guide, from: [event.x, event.y], isTouch, isGrip, isDrag: false };
    if (!isGrip) return;
    event.stopPropagation();
    this.#street.surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #over(event) {
    const press = this.#press;
    if (event.pointerType === "mouse") this.#mouse = event;
    if (press) press.isDrag ||= distance(press.from, [event.x, event.y]) > DRAG_SLACK;
    const isPointing = press ? press.isGrip && press.isDrag : event.pointerType === "mouse" && !event.buttons;
    if (!this.#guide || !isPointing) return;
    if (/** @type {Element} */ (event.target).closest(".lit")) this.#drop();
    else if (press) this.point(this.#street.spotAt(event));
    else this.#hover(this.#street.spotAt(event));
  }

  /**
   * A finger hides what it points at, so it only proposes; a second tap on the same place commits.
   * @param {PointerEvent} event
   */
  #up(event) {
    const press = this.#press;
    this.#press = null;
    if (!press || press.guide !== this.#guide || (press.isDrag && !press.isGrip)) return;
    const spot = this.#street.spotAt(event);
    // A model that is put back where it stood has not moved.
    if (this.#guide?.reach && distance(this.#start, spot) < HOME) return this.#drop();
    if (!this.#street.surface.contains(document.elementFromPoint(event.x, event.y))) return this.#drop();
    const isConfirming = press.isTouch && !press.isDrag && this.#end && distance(this.#end, spot) < GRIP / 2;
    if (!isConfirming && isSecondPress()) return;
    if (!isConfirming) this.point(spot);
    if (isConfirming || !press.isTouch) this.commit();
  }

  #drop() {
    this.#press = this.proposal = this.#wanted = null;
    this.#onchange();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#guide || !isForStreet(event, this.#street)) return;
    if (event.code === "Escape") return this.#drop();
    const point = nudged(event, this.#street, this.#wanted ?? this.#start, KEY_STEP);
    if (!point) return;
    this.#mouse = null;
    this.point(point);
    this.#street.include(point);
  }
}
