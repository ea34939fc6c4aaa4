// Arrows at the edge of a camera's window, which point to goals that are out of sight.

import { el, fill } from "./dom.js";
import { clamp, onScreen, overlap } from "./framing.js";
import { icon } from "./icons.js";

/** @import {Bounds, Shot} from "./framing.js" */
/** @typedef {{x: number, y: number, label: string}} Goal The label is a word or two. */

const INSET = 3;
const STEP = 12;
// Where no berth is free, a beacon would rather be hidden than hide a place.
const OVER_A_COVER = 1e6;
const OVER_A_PLACE = 1e8;
const LEAST_PLACE = 64;

/** A piece keeps its size when the camera zooms far out, though its place shrinks. @param {Bounds} place */
function withRoom({ x, y, width, height }) {
  const [across, down] = [width, height].map((side) => Math.max(0, LEAST_PLACE - side));
  return { x: x - across / 2, y: y - down / 2, width: width + across, height: height + down };
}

/** @param {Bounds} box @param {Bounds[]} others */
const overlaps = (box, others) => others.filter((other) => overlap(box, other)).length;

/** Where a box can stand along the inside of a window's edge. @param {Bounds} view @param {number} width @param {number} height */
function berths(view, width, height) {
  const [right, bottom] = [view.width - width - INSET, view.height - height - INSET];
  /** @param {number} end */
  const along = (end) => Array.from({ length: Math.ceil(end / STEP) + 1 }, (_, n) => clamp(n * STEP, INSET, end));
  return [
    ...along(right).flatMap((x) => [INSET, bottom].map((y) => ({ x, y, width, height }))),
    ...along(bottom).flatMap((y) => [INSET, right].map((x) => ({ x, y, width, height }))),
  ];
}

export class Beacons {
  root = el("div", { class: "beacons", "aria-hidden": "true" });
  /** @type {{goal: Goal, node: HTMLElement}[]} */
  #all = [];

  /** @param {Goal[]} goals */
  set(goals) {
    if (JSON.stringify(goals) === JSON.stringify(this.#all.map(({ goal }) => goal))) return;
    this.#all = goals.map((goal) => ({ goal, node: el("span", { class: "beacon", hidden: true }, goal.label, icon("arrow")) }));
    fill(this.root, ...this.#all.map(({ node }) => node));
  }

  /** @param {Shot} shot @param {Bounds} view @param {Bounds[]} covers @param {Bounds[]} places On the map; none is hidden. */
  draw(shot, view, covers, places) {
    const lit = places.map((place) => withRoom(onScreen(place, shot)));
    const taken = [...covers];
    for (const { goal, node } of this.#all) {
      const spot = onScreen({ ...goal, width: 0, height: 0 }, shot);
      node.hidden = overlap(spot, view) && !covers.some((cover) => overlap(spot, cover));
      if (node.hidden) continue;
      /** @param {Bounds} box */
      const way = ({ x, y, width, height }) => ({ x: spot.x - x - width / 2, y: spot.y - y - height / 2 });
      /** @param {Bounds} box */
      const cost = (box) => Math.hypot(way(box).x, way(box).y) + OVER_A_COVER * overlaps(box, taken) + OVER_A_PLACE * overlaps(box, lit);
      const berth = berths(view, node.offsetWidth, node.offsetHeight).reduce((a, b) => (cost(b) < cost(a) ? b : a));
      taken.push(berth);
      node.style.translate = `${berth.x}px ${berth.y}px`;
      node.style.setProperty("--bearing", `${Math.atan2(way(berth).y, way(berth).x)}rad`);
    }
  }
}
