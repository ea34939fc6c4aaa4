// Choosing a point of the table by mouse, finger or keyboard. The server judges each one before it can be sent.

import { isSecondPress } from "../../shell/ui/doubles.js";
import { isSpokenFor } from "../../shell/ui/keys.js";
import { complain } from "../../shell/ui/toast.js";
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

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<string, string>} */
const LETTERS = { KeyW: "ArrowUp", KeyS: "ArrowDown", KeyA: "ArrowLeft", KeyD: "ArrowRight" };
const STEP = { usual: 10, fine: 2 };
const GRIP = 30;
const HOME = 10;
const DRAG_SLACK = 8;

export class Pointing {
  /** @type {Proposal | null} */
  proposal = null;
  /** How a model is to be placed: "", "roof" or "mounted". */
  stance = "";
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
    surface.addEventListener("pointercancel", () => this.#drop());
    surface.addEventListener("pointerleave", () => (this.#mouse = null));
    addEventListener("keydown", (event) => this.#key(event), moment.table);
  }

  /** Call after each draw. */
  follow() {
    const { guide } = this.#moment;
    const asked = guide.reach || guide.levels ? guide : null;
    if (asked === this.#guide) return;
    this.#guide = asked;
    this.proposal = this.#wanted = null;
    this.stance = "";
    if (asked && this.#mouse) this.#hover(this.#street.spotAt(this.#mouse));
  }

  /** A mouse that rests on the model it has just put down is not asking for that place. @param {Spot} spot */
  #hover(spot) {
    if (this.#sent && distance(this.#sent, spot) < GRIP) return;
    this.#sent = null;
    this.point(spot);
  }

  /** @param {string} stance */
  toggleStance(stance) {
    this.stance = this.stance === stance ? "" : stance;
    if (this.proposal) this.point(this.proposal.point);
  }

  /** Only one question is out at a time, and the latest point is asked next. @param {Spot} point */
  point(point) {
    this.#wanted = point;
    this.#weighing ??= this.#weigh()
      .catch(complain)
      .finally(() => (this.#weighing = null));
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
      this.#onchange();
    }
  }

  /** @param {Guide} guide @param {Spot} point @returns {Promise<Proposal>} */
  async #judge({ model, reach }, point) {
    const { table, offers } = this.#moment;
    /** @param {Spot} spot */
    const ask = ([x, y]) =>
      table.preview(reach ? `move ${model} to ${x},${y}` : `place ${model} at ${x},${y} ${this.stance}`.trim());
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
    if (!event.isPrimary) return this.#drop();
    const target = /** @type {Element} */ (event.target);
    this.#press = null;
    if (!this.#guide || event.button || target.closest("button, .lit")) return;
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
    if (!this.#guide || document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.code === "Escape") return this.#drop();
    const arrow = ARROWS[LETTERS[event.code] ?? event.code];
    if (!arrow || isSpokenFor(event)) return;
    event.preventDefault();
    // Enter must now mean this point, and not whichever button had the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const [dx, dy] = this.#street.isTurned ? [-arrow[1], arrow[0]] : arrow;
    const [x, y] = this.#wanted ?? this.#start;
    const step = event.shiftKey ? STEP.fine : STEP.usual;
    this.#mouse = null;
    this.point([x + dx * step, y + dy * step]);
    this.#street.watch(this.#wanted);
  }
}
