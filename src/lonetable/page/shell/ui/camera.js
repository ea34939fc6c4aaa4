// A window onto a map that may be larger than the screen.

import { prefersStillness } from "../settings.js";
import { say } from "../words.js";
import { el } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { iconButton } from "./icons.js";

/** @import {Point} from "./gestures.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Bounds */

const GLIDE_MS = 300;
const ZOOM_STEP = 1.4;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));

export class Camera {
  /** @type {Bounds} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #centre = { x: 0, y: 0 };
  #subject = { x: 0, y: 0, reach: 0 };
  /** Pixels per map unit; null until the player zooms. @type {number | null} */
  #chosenScale = null;
  #glide = 0;
  #map;
  #scales;

  /**
   * @param {SVGSVGElement} map
   * @param {{usable: number, closest: number}} scales The whole map is shown unless that would be below `usable`.
   * @param {AbortSignal} signal
   */
  constructor(map, scales, signal) {
    this.#map = map;
    this.#scales = scales;
    this.root = el("div", { class: "camera" }, map);
    const held = { "data-repeats": true };
    this.controls = el(
      "div",
      { class: "camera-controls" },
      iconButton("minus", say("zoom-out"), { ...held, "data-keys": "Minus", onclick: () => this.#zoom(1 / ZOOM_STEP) }),
      iconButton("plus", say("zoom-in"), { ...held, "data-keys": "Equal", onclick: () => this.#zoom(ZOOM_STEP) }),
      iconButton("fit", say("zoom-fit"), { onclick: () => this.#toggleWhole() }),
    );
    listenForGestures(this.root, {
      pan: (dx, dy) => this.#jump({ x: this.#centre.x - dx / this.#scale, y: this.#centre.y - dy / this.#scale }),
      zoom: (factor, around) => this.#zoom(factor, around),
    });
    const observer = new ResizeObserver(() => this.#jump(this.#subject));
    observer.observe(this.root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Keep all within `reach` of a point in seatView.
   * @param {Bounds} bounds The whole map, which may have grown. @param {Point & {reach: number}} subject
   */
  follow(bounds, subject) {
    const moved = subject.x !== this.#subject.x || subject.y !== this.#subject.y;
    this.#bounds = bounds;
    this.#subject = subject;
    if (!moved) return this.#look(this.#centre);
    const { width, height } = this.#window;
    const slack = { x: width / 2 - subject.reach, y: height / 2 - subject.reach };
    this.#glideTo({
      x: clamp(this.#centre.x, subject.x - slack.x, subject.x + slack.x),
      y: clamp(this.#centre.y, subject.y - slack.y, subject.y + slack.y),
    });
  }

  get #wholeScale() {
    return Math.min(this.root.clientWidth / this.#bounds.width, this.root.clientHeight / this.#bounds.height);
  }

  get #scale() {
    return Math.max(this.#wholeScale, Math.min(this.#chosenScale ?? this.#scales.usable, this.#scales.closest));
  }

  get #window() {
    return { width: this.root.clientWidth / this.#scale, height: this.root.clientHeight / this.#scale };
  }

  /** @param {Point} point */
  #look(point) {
    const { width, height } = this.#window;
    if (!width || !height) return;
    const bounds = this.#bounds;
    const x = clamp(point.x, bounds.x + width / 2, bounds.x + bounds.width - width / 2);
    const y = clamp(point.y, bounds.y + height / 2, bounds.y + bounds.height - height / 2);
    this.#centre = { x, y };
    const viewBox = [x - width / 2, y - height / 2, width, height].join(" ");
    if (viewBox !== this.#map.getAttribute("viewBox")) this.#map.setAttribute("viewBox", viewBox);
  }

  /** @param {Point} point */
  #jump(point) {
    cancelAnimationFrame(this.#glide);
    this.#look(point);
  }

  /** @param {Point} goal */
  #glideTo(goal) {
    if (prefersStillness()) return this.#jump(goal);
    cancelAnimationFrame(this.#glide);
    const from = this.#centre;
    const began = performance.now();
    const step = () => {
      const eased = 1 - Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 3;
      this.#look({ x: from.x + (goal.x - from.x) * eased, y: from.y + (goal.y - from.y) * eased });
      if (eased < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {number} factor @param {Point} [around] The screen point that stays put; without it, the subject. */
  #zoom(factor, around) {
    const before = this.#scale;
    this.#chosenScale = before * factor;
    if (!around) return this.#jump(this.#subject);
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const shift = 1 / before - 1 / this.#scale;
    this.#jump({
      x: this.#centre.x + (around.x - left - width / 2) * shift,
      y: this.#centre.y + (around.y - top - height / 2) * shift,
    });
  }

  #toggleWhole() {
    this.#chosenScale = this.#scale > this.#wholeScale ? 0 : null;
    this.#jump(this.#subject);
  }
}
