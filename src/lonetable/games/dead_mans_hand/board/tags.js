// Small upright labels by the models, set out so that they stay in sight and cover neither each other nor a model.

import { svg } from "../../shell/ui/dom.js";
import { stamp, symbol } from "./art.js";

/** @import {Street} from "./street.js" */
/** @import {Spot} from "./view.js" */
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
  const start = Math.min(1, TOKEN / 2 / Math.hypot(x, y));
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(${spot[0]} ${spot[1]}) scale(${lens})` },
    svg(
      "g",
      { class: "upright" },
      svg("path", { class: "thread", d: `M${x * start} ${y * start}L${x} ${y}` }),
      svg("rect", { "data-risk": kind === "shot" || kind === "threat", x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: 3 }),
      mark && stamp(symbol("marks", mark), 12, { x: x + 8 - width / 2, y }),
      svg("text", { x: x + (mark ? 6 : 0), y: y + 3.7 }, text),
    ),
  );
}

/**
 * Earlier tags get the better places. One whose model is out of sight is left out.
 * @param {Tag[]} tags @param {Spot[]} ghosts @param {Street} street
 */
export function layOutTags(tags, ghosts, street) {
  if (!tags.length || !street.scale) return [];
  const { lens, size } = street;
  const unit = street.scale * lens;
  /** @param {Spot} spot */
  const onScreen = (spot) => {
    const { x, y } = street.onScreen(spot);
    return { x: x / unit, y: y / unit };
  };
  /** @param {DOMRect} box @returns {Room} */
  const roomOf = ({ x, y, width, height }) => ({
    x: (x + width / 2) / unit,
    y: (y + height / 2) / unit,
    width: width / unit,
    height: height / unit,
  });
  const pane = roomOf(street.surface.getBoundingClientRect());
  /** @param {Room} room */
  const isOutside = ({ x, y, width, height }) =>
    Math.abs(x - pane.x) > (pane.width - width) / 2 || Math.abs(y - pane.y) > (pane.height - height) / 2;
  const side = (TOKEN * size) / lens;
  const tokens = [...street.drawnSpots(), ...ghosts].map((spot) => ({ ...onScreen(spot), width: side, height: side }));
  const covers = street.covers().map(roomOf);
  /** @type {Room[]} */
  const taken = [];
  const nodes = tags.flatMap((wanted) => {
    const label = { ...wanted, spot: street.drawnAt(wanted.spot) };
    const width = 7 + (label.kind === "name" ? 7.2 : 6.5) * label.text.length + (label.mark ? 12 : 0);
    const home = onScreen(label.spot);
    const roomAt = (/** @type {number[]} */ [x, y]) => ({ x: home.x + x, y: home.y + y, width, height: HEIGHT });
    /** @param {number[]} place */
    const cost = (place) =>
      taken.reduce((sum, room) => sum + TAG_OVER_TOKEN * shared(roomAt(place), room), 0) +
      tokens.reduce((sum, room) => sum + shared(roomAt(place), room), 0) +
      STRAYING * (Math.hypot(...place) + Math.hypot(place[0], place[1] + label.rise) / 4);
    const free = places(label.rise, width)
      .filter((place) => !isOutside(roomAt(place)) && !covers.some((cover) => shared(roomAt(place), cover)))
      .map((place) => ({ place, cost: cost(place) }));
    if (!free.length || isOutside({ ...home, width: -side, height: -side })) return [];
    const { place } = free.reduce((best, each) => (each.cost < best.cost ? each : best));
    taken.push(roomAt(place));
    return [drawn(label, width, place, lens)];
  });
  // A later tag's thread may pass an earlier tag, and then goes under it.
  return nodes.reverse();
}
