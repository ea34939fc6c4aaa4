// A window onto a map that may be larger than the screen. It frames the present choice by itself.

import { prefersStillness } from "../settings.js";
import { say } from "../words.js";
import { Beacons } from "./beacons.js";
import { el } from "./dom.js";
import { compose, fitting, overlap, union, within } from "./framing.js";
import { listenForGestures } from "./gestures.js";
import { iconButton } from "./icons.js";

/** @import {Goal} from "./beacons.js" */
/** @import {Bounds, Shot} from "./framing.js" */
/** @import {Point} from "./gestures.js" */

const GLIDE_MS = 300;
const ZOOM_STEP = 1.4;
const COVERS = ".frame-floats > .tip, .frame-foot > *, [data-covers]";

/** @param {Element[]} nodes */
const boxesOf = (nodes) => nodes.map((node) => node.getBoundingClientRect()).filter(({ width, height }) => width && height);

export class Camera {
  /** @type {Bounds} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Bounds[]} */
  #places = [];
  /** The window, what floats over it, and the part of it that holds the places, all in its own pixels. */
  #view = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {Bounds[]} */
  #covers = [];
  #pane = this.#view;
  /** @type {Shot} */
  #shot = { x: 0, y: 0, scale: 1 };
  /** Pixels per map unit; null until the player zooms. @type {number | null} */
  #chosenScale = null;
  /** The player has panned or zoomed since the places last changed. */
  #isHeld = false;
  #glide = 0;
  #beacons = new Beacons();
  #observer = new ResizeObserver(() => this.#refit());
  /** @type {WeakSet<Element>} */
  #watched = new WeakSet();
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
    this.root = el("div", { class: "camera" }, map, this.#beacons.root);
    const held = { "data-repeats": true };
    this.controls = el(
      "div",
      { class: "camera-controls" },
      iconButton("minus", say("zoom-out"), { ...held, "data-keys": "Minus", onclick: () => this.#zoom(1 / ZOOM_STEP) }),
      iconButton("plus", say("zoom-in"), { ...held, "data-keys": "Equal", onclick: () => this.#zoom(ZOOM_STEP) }),
      iconButton("fit", say("zoom-fit"), { onclick: () => this.#toggleWhole() }),
    );
    listenForGestures(this.root, {
      pan: (dx, dy) => this.#pan(dx, dy),
      zoom: (factor, around) => this.#zoom(factor, around),
    });
    this.#observer.observe(this.root);
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /**
   * Pan, and zoom out if need be, to hold all of `places` in sight and uncovered. Once the player has moved the camera,
   * it stays until the places change.
   * @param {Bounds} bounds The whole map, which may have grown.
   * @param {Bounds[]} places Each thing that is lit, with its risk. With none, the camera stays where it is.
   * @param {Goal[]} [goals] An arrow points to each of these that is out of sight.
   */
  frame(bounds, places, goals = []) {
    const hasMoved = places.length > 0 && JSON.stringify(places) !== JSON.stringify(this.#places);
    this.#bounds = bounds;
    if (hasMoved) [this.#places, this.#isHeld] = [places, false];
    this.#beacons.set(goals);
    if (!this.#view.width) return;
    this.#watchCovers();
    if (this.#isHeld) this.#look(this.#shot);
    else this.#glideTo(this.#composed());
  }

  /** The boxes on the screen of all that lies over the map, the arrows to goals included. */
  covers() {
    return boxesOf([...this.#floating, ...this.#beacons.root.children]);
  }

  get #wholeScale() {
    return fitting(this.#bounds, this.#view);
  }

  /** The map's point in the middle of the window. */
  get #centre() {
    const { x, y, scale } = this.#shot;
    return { x: x + this.#view.width / 2 / scale, y: y + this.#view.height / 2 / scale };
  }

  get #subject() {
    const { x, y, width, height } = this.#places.length ? union(this.#places) : this.#bounds;
    return { x: x + width / 2, y: y + height / 2 };
  }

  #composed(centre = this.#centre) {
    const scale = Math.max(this.#wholeScale, Math.min(this.#chosenScale ?? this.#scales.usable, this.#scales.closest));
    const [map, view, covers, places] = [this.#bounds, this.#view, this.#covers, this.#places];
    const { shot, pane } = compose({ map, view, covers, places, centre, scale });
    this.#pane = pane;
    return shot;
  }

  /** The window or something over it has changed its size. */
  #refit() {
    const { x: left, y: top, width, height } = this.root.getBoundingClientRect();
    if (!width || !height) return;
    const isNew = width !== this.#view.width;
    const centre = isNew ? this.#subject : this.#centre;
    const isSameWindow = !isNew && height === this.#view.height;
    this.#view = { x: 0, y: 0, width, height };
    this.#covers = boxesOf(this.#floating)
      .map((box) => ({ x: box.x - left, y: box.y - top, width: box.width, height: box.height }))
      .filter((box) => overlap(box, this.#view));
    // Observing from within the observer's own call would be reported as a loop.
    requestAnimationFrame(() => this.#watchCovers());
    if (isNew) this.#isHeld = false;
    if (this.#isHeld) this.#jump(this.#shot);
    else if (isSameWindow) this.#glideTo(this.#composed(centre));
    else this.#jump(this.#composed(centre));
  }

  get #floating() {
    return [...(this.root.closest(".frame")?.querySelectorAll(COVERS) ?? [])];
  }

  #watchCovers() {
    for (const node of this.#floating.filter((each) => !this.#watched.has(each))) {
      this.#watched.add(node);
      this.#observer.observe(node);
    }
  }

  /** @param {Shot} shot */
  #look(shot) {
    this.#shot = shot;
    const viewBox = [shot.x, shot.y, this.#view.width / shot.scale, this.#view.height / shot.scale].join(" ");
    if (viewBox !== this.#map.getAttribute("viewBox")) this.#map.setAttribute("viewBox", viewBox);
    this.#beacons.draw(shot, this.#view, this.#covers, this.#places);
  }

  /** @param {Shot} shot */
  #jump(shot) {
    cancelAnimationFrame(this.#glide);
    this.#look(shot);
  }

  /** @param {Shot} goal */
  #glideTo(goal) {
    const from = this.#shot;
    const way = Math.hypot(goal.x - from.x, goal.y - from.y) * goal.scale;
    if (prefersStillness() || (way < 0.5 && goal.scale === from.scale)) return this.#jump(goal);
    cancelAnimationFrame(this.#glide);
    const began = performance.now();
    const step = () => {
      const eased = 1 - Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 3;
      /** @param {number} a @param {number} b */
      const between = (a, b) => a + (b - a) * eased;
      const scale = 1 / between(1 / from.scale, 1 / goal.scale);
      this.#look(eased < 1 ? { x: between(from.x, goal.x), y: between(from.y, goal.y), scale } : goal);
      if (eased < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** A move by the player. @param {Shot} shot */
  #hold(shot) {
    this.#isHeld = true;
    this.#jump(within(shot, this.#bounds, this.#pane));
  }

  /** @param {number} dx @param {number} dy */
  #pan(dx, dy) {
    const { x, y, scale } = this.#shot;
    this.#hold({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** @param {number} factor @param {Point} [around] The screen point that stays put; without it, the places are centred. */
  #zoom(factor, around) {
    const before = this.#shot;
    const least = Math.min(before.scale, fitting(this.#bounds, this.#pane));
    const scale = Math.max(least, Math.min(before.scale * factor, Math.max(this.#scales.closest, this.#wholeScale)));
    this.#chosenScale = scale;
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const pixel = around ? { x: around.x - left, y: around.y - top } : { x: width / 2, y: height / 2 };
    const spot = around ? { x: before.x + pixel.x / before.scale, y: before.y + pixel.y / before.scale } : this.#subject;
    this.#hold({ x: spot.x - pixel.x / scale, y: spot.y - pixel.y / scale, scale });
  }

  #toggleWhole() {
    this.#chosenScale = this.#shot.scale > this.#wholeScale * 1.001 ? 0 : null;
    this.#isHeld = false;
    this.#jump(this.#composed(this.#subject));
  }
}
