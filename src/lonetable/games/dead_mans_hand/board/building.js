// A building with its roof lifted off, and the deck that a model may climb to.

import { svg } from "../../shell/ui/dom.js";
import { symbol } from "./art.js";
import { grown, lines, rect, sprite, steps } from "./shapes.js";

/** @import {Building} from "./view.js" */

const INK = "#33221a";
/** Floor, wall and rug. @type {Record<string, string[]>} */
const PAINT = {
  saloon: ["#b9814d", "#a8402f", "#8f3a2c"],
  jail: ["#aaa08c", "#7d878c", "#8d8574"],
  bank: ["#bf9560", "#b5654a", "#4f6f55"],
  store: ["#c39a63", "#5f8468", "#a87c48"],
  stable: ["#c2a25c", "#8a4a2c", "#dcc071"],
  church: ["#c9a877", "#f3ead2", "#9c4636"],
  hotel: ["#b98a58", "#5b7ba3", "#4a6288"],
  house: ["#c0925c", "#d9b25a", "#9a6a48"],
};

/** @param {number[]} box @param {boolean} across @param {number} apart */
function planks([left, top, right, bottom], across, apart) {
  const ends = across
    ? steps(top, bottom, apart).map((y) => [left, y, right, y])
    : steps(left, right, apart).map((x) => [x, top, x, bottom]);
  return lines(ends, { stroke: INK, "stroke-width": 0.6, opacity: 0.3 });
}

/** @param {Building} building */
function boardwalk({ box: [left, top, right, bottom], facing }) {
  const box = {
    east: [right, top, right + 20, bottom],
    west: [left - 20, top, left, bottom],
    north: [left, top - 20, right, top],
  }[facing] ?? [left, bottom, right, bottom + 20];
  return [
    rect(box, { fill: "#cfa468", stroke: "#8d6538", "stroke-width": 0.8 }),
    planks(box, facing.endsWith("st"), 6),
  ];
}

/** @param {Building} plan */
export function building(plan) {
  const { kind, box, walls, openings, facing } = plan;
  const [floor, paint, rug] = PAINT[kind] ?? PAINT.house;
  const [left, top, right, bottom] = box;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  /** @param {string} wanted */
  const all = (wanted) => openings.filter((opening) => opening.kind === wanted).map((opening) => opening.box);
  const solid = walls.map((wall) => wall.box);
  return svg(
    "g",
    { "data-piece": kind },
    boardwalk(plan),
    rect(
      [left, top, right + 9, bottom + 9].map((edge, side) => edge + (side < 2 ? 2 : 0)),
      { fill: INK, opacity: 0.22, rx: 3 },
    ),
    rect(box, { fill: floor }),
    planks(box, !facing.endsWith("st"), 9),
    rect([x - 29, y - 29, x + 29, y + 29], { fill: rug, rx: 3, opacity: 0.55 }),
    rect([x - 26, y - 26, x + 26, y + 26], {
      fill: "none",
      stroke: "#f3e2b5",
      rx: 2,
      opacity: 0.5,
      "stroke-dasharray": "2 3",
    }),
    rect(grown(box, -5), { fill: "none", stroke: INK, "stroke-width": 7, opacity: 0.13 }),
    lines(all("door"), { stroke: "#f0d9a2", "stroke-width": 8, "stroke-linecap": "butt" }),
    lines(all("window"), { stroke: INK, "stroke-width": 5.5, "stroke-linecap": "butt" }),
    lines(all("window"), { stroke: "#bfe6f0", "stroke-width": 3.5, "stroke-linecap": "butt" }),
    lines(all("bars"), { stroke: INK, "stroke-width": 1 }),
    lines(all("bars"), { stroke: "#2c3033", "stroke-width": 3.5, "stroke-dasharray": "0 6" }),
    lines(solid, { stroke: INK, "stroke-width": 7.5, "stroke-linecap": "square" }),
    lines(solid, { stroke: paint, "stroke-width": 4, "stroke-linecap": "square" }),
  );
}

/** It is see-through, for the sake of whoever stands below. @param {Building} plan */
export function deck({ deck: top, parapets, stairs }) {
  if (!top) return false;
  const rails = parapets.map(({ box }) => box);
  const flights = stairs.map(({ kind, foot: [x, y], top: [toX, toY] }) => {
    const box = grown([Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)], 7);
    return svg("g", { "data-piece": "stairs" }, sprite(symbol("props", kind), box));
  });
  return svg(
    "g",
    { "data-piece": top.kind },
    rect(top.box, { fill: "#f6e6bd", opacity: top.kind === "flat" ? 0.22 : 0.5 }),
    top.kind !== "flat" && planks(top.box, top.box[2] - top.box[0] > top.box[3] - top.box[1], 8),
    top.kind === "flat"
      ? rect(grown(top.box, -8), { fill: "none", stroke: "#fffaea", "stroke-width": 1.6, "stroke-dasharray": "7 5" })
      : [
          lines(rails, { stroke: INK, "stroke-width": 3.6 }),
          lines(rails, { stroke: "#f3ead2", "stroke-width": 1.8 }),
          lines(rails, { stroke: INK, "stroke-width": 4.6, "stroke-dasharray": "0 20" }),
        ],
    flights,
  );
}
