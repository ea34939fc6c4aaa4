// The table's edges: lit while one is to be picked, and signposted when one is the way out.

import { classes, svg } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { rect, through } from "./shapes.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Moment, Picture} from "./view.js" */

const DEPTH = 330;

/**
 * The point so far in from an edge, by the middle of the street or of that edge.
 * @param {Picture} town @param {string} end @param {number} depth
 */
export function offEnd({ size: [width, length], street: [left, , right] }, end, depth) {
  if (end === "west" || end === "east") return [end === "west" ? depth : width - depth, Math.round(length / 2)];
  return [Math.round((left + right) / 2), end === "north" ? depth : length - depth];
}

/** The box along an edge. @param {Picture} town @param {string} end @param {number} depth @param {number[]} [box] Gives its left and right. */
export function strip({ size: [width, length] }, end, depth, [left, , right] = [0, 0, width]) {
  if (end === "west" || end === "east") return end === "west" ? [0, 0, depth, length] : [width - depth, 0, width, length];
  return end === "north" ? [left, 0, right, depth] : [left, length - depth, right, length];
}

/** The same with its corners cut, so that four of them frame the table. @param {Picture} town @param {string} end @param {number} depth */
function mitred(town, end, depth) {
  const [left, top, right, bottom] = strip(town, end, depth);
  const [width, length] = town.size;
  const inwards = (/** @type {number} */ value, /** @type {number} */ size) => Math.min(size - depth, Math.max(depth, value));
  const corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
  const cut = corners.map(([x, y]) => (x % width || y % length ? [inwards(x, width), inwards(y, length)] : [x, y]));
  return svg("path", { d: `${through(cut)}z` });
}

/** @param {Moment} moment @param {Offer[]} offers */
export function ends({ view: { town, road, sides }, table, question }, offers) {
  if (!town) return [];
  const isFramed = question === "choose-end" && sides.length > 2;
  const depth = Math.min(DEPTH, Math.min(...town.size) / (isFramed ? 3 : 2.5));
  /** @param {string} end @param {number} depth @param {string} text */
  const caption = (end, depth, text) =>
    svg("g", { transform: `translate(${offEnd(town, end, depth).join(" ")})` }, svg("text", { class: "upright" }, text));
  /** @param {string} end @param {string} text */
  const zone = (end, text) => [isFramed ? mitred(town, end, depth) : rect(strip(town, end, depth), {}), caption(end, depth / 2, text)];
  const isTaken = (/** @type {string} */ end) => isFramed && !offers.some(({ subject }) => subject === end);
  return [
    road !== null &&
      svg("g", { class: `way-out ${road}` }, rect(strip(town, road, 16, town.street), {}), caption(road, 36, say("dm-way-out"))),
    ...sides.map(({ end, gang }, seat) => isTaken(end) && svg("g", { class: `taken-end side-${seat}` }, zone(end, table.term("gangs", gang).name))),
    ...offers.map((offer) =>
      svg(
        "g",
        { class: classes("street-end", isFramed && "edge"), role: "button", tabindex: 0, "data-end": offer.subject, onclick: () => table.act(offer) },
        zone(offer.subject, offer.label),
      ),
    ),
  ];
}
