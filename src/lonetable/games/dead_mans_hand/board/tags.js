// Small upright labels by the models, set out so that they cover neither each other nor a model.

import { svg } from "../../shell/ui/dom.js";
import { stamp, symbol } from "./art.js";

/** @import {Spot, View} from "./view.js" */
/** @typedef {{spot: Spot, rise: number, text: string, kind: string, mark?: string}} Tag It wants to be `rise` above. */
/** @typedef {{x: number, y: number, width: number, height: number}} Room Round its centre, as the screen has it. */

const HEIGHT = 15;
const TOKEN = 30;
const AIR = 1.5;
/** A label on a model is bad, but one on another label can't be read. */
const TAG_OVER_TOKEN = 20;
/** What a millimetre of distance from its usual place weighs, in square millimetres covered. */
const STRAYING = 1.5;
const DIRECTIONS = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);
const FURTHER = [0, 14, 30, 48];

/** @param {Spot} spot @param {number} rise @param {string} text @param {string} kind @param {string} [mark] */
export const tag = (spot, rise, text, kind, mark) => ({ spot, rise, text, kind, mark });

/** @param {Room} one @param {Room} other */
const shared = (one, other) =>
  Math.max(0, (one.width + other.width) / 2 + AIR - Math.abs(one.x - other.x)) *
  Math.max(0, (one.height + other.height) / 2 + AIR - Math.abs(one.y - other.y));

/** From its spot, the usual place first. @param {number} rise @param {number} width */
const places = (rise, width) => [
  [0, -rise],
  ...FURTHER.flatMap((further) =>
    DIRECTIONS.map((angle) => [
      Math.cos(angle) * (Math.abs(rise) + further + (width - HEIGHT) / 2),
      Math.sin(angle) * (Math.abs(rise) + further),
    ]),
  ),
];

/** @param {Tag} label @param {number} width @param {number[]} place @param {number} lens */
function drawn({ spot, text, kind, mark }, width, [x, y], lens) {
  const start = TOKEN / 2 / Math.hypot(x, y);
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(${spot[0]} ${spot[1]}) scale(${lens})` },
    svg(
      "g",
      { class: "upright" },
      svg("path", { class: "thread", d: `M${x * start} ${y * start}L${x} ${y}` }),
      svg("rect", { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: 3 }),
      mark && stamp(symbol("marks", mark), 12, { x: x + 8 - width / 2, y }),
      svg("text", { x: x + (mark ? 6 : 0), y: y + 3.7 }, text),
    ),
  );
}

/**
 * Earlier tags get the better places.
 * @param {Tag[]} tags @param {View} view @param {{isTurned: boolean, lens: number}} street
 */
export function layOutTags(tags, view, { isTurned, lens }) {
  /** @param {Spot} spot */
  const onScreen = ([x, y]) => (isTurned ? { x: y / lens, y: -x / lens } : { x: x / lens, y: y / lens });
  const spots = view.models.flatMap(({ spot, status }) => (spot && status === "in" ? [spot] : []));
  const tokens = spots.map((spot) => ({ ...onScreen(spot), width: TOKEN, height: TOKEN }));
  /** @type {Room[]} */
  const taken = [];
  const nodes = tags.map((label) => {
    const width = 7 + 6.3 * label.text.length + (label.mark ? 12 : 0);
    const home = onScreen(label.spot);
    const roomAt = (/** @type {number[]} */ [x, y]) => ({ x: home.x + x, y: home.y + y, width, height: HEIGHT });
    /** @param {number[]} place */
    const cost = (place) =>
      taken.reduce((sum, room) => sum + TAG_OVER_TOKEN * shared(roomAt(place), room), 0) +
      tokens.reduce((sum, room) => sum + shared(roomAt(place), room), 0) +
      STRAYING * (Math.hypot(...place) + Math.hypot(place[0], place[1] + label.rise) / 4);
    const place = places(label.rise, width).reduce((best, each) => (cost(each) < cost(best) ? each : best));
    taken.push(roomAt(place));
    return drawn(label, width, place, lens);
  });
  // A later tag's thread may pass an earlier tag, and then goes under it.
  return nodes.reverse();
}
