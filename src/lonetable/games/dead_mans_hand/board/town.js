// The town from above, in table millimetres.

import { svg } from "../../shell/ui/dom.js";
import { stamp, symbol } from "./art.js";
import { building, deck } from "./building.js";
import { lines, rect, sprite, steps } from "./shapes.js";

/** @import {Building, Obstacle, Picture, Spot} from "./view.js" */

/** @type {Record<string, string>} */
const PROPS = { barrels: "barrel", crates: "crate" };
/** A large heap or herd is drawn as many of its kind, about this wide and long. @type {Record<string, number[]>} */
const HEAPS = { barrels: [26, 26], crates: [30, 36], cattle: [22, 42] };
const MOST_IN_A_ROW = 12;

/** The same scatter every time. @param {number} seed */
const scatter = (seed) => () => (seed = (seed * 16807) % 2147483647) / 2147483647;

/** @param {Pick<Picture, "size" | "street">} picture */
export function ground({ size: [width, length], street: [left, , right] }) {
  const next = scatter(1876);
  /** @param {number} count @param {(x: number, y: number) => string} shape */
  const strewn = (count, shape) =>
    Array.from({ length: count }, () =>
      shape(Math.round(12 + next() * (width - 24)), Math.round(12 + next() * (length - 24))),
    ).join("");
  /** @param {number} x @param {number} sway */
  const rut = (x, sway) => `M${x} 0q${sway} ${length / 6} 0 ${length / 3}t0 ${length / 3}t0 ${length / 3}`;
  const middle = (left + right) / 2;
  const drifts = strewn(46, (x, y) =>
    x < 70 || x > width - 70 || y < 50 || y > length - 50 ? "" : `M${x} ${y - 44}a${14 + next() * 20} 44 0 1 0 .1 0z`,
  );
  const tufts = strewn(150, (x, y) =>
    x > left - 20 && x < right + 20 ? "" : `M${x - 4} ${y - 3}l4 3-1-6m1 6 3-5m-3 5 6-1`,
  );
  return [
    rect([0, 0, width, length], { fill: "#d9b575" }),
    svg("path", { d: drifts, fill: "#cfa763", opacity: 0.4 }),
    [16, 6, -8].map((spread) => rect([left - spread, 0, right + spread, length], { fill: "#f0d9a2", opacity: 0.45 })),
    svg("path", {
      d: [-52, -26, 24, 50].map((off) => rut(middle + off, off < 0 ? 22 : -16)).join(""),
      ...{ fill: "none", stroke: "#c9a260", "stroke-width": 3.5, "stroke-dasharray": "150 9 60 16", opacity: 0.5 },
    }),
    svg("path", { d: strewn(700, (x, y) => `M${x} ${y}h.6`), stroke: "#a67d44", "stroke-width": 1.7, opacity: 0.45 }),
    svg("path", { d: tufts, fill: "none", stroke: "#8b8a48", "stroke-width": 1.2 }),
  ].flat();
}

/** @param {Obstacle} fence */
function fence({ box, low }) {
  const [left, top, right, bottom] = box;
  const apart = low ? 20 : 7;
  const posts =
    right - left > bottom - top
      ? steps(left, right, apart).map((x) => [x, top, x, bottom])
      : steps(top, bottom, apart).map((y) => [left, y, right, y]);
  return [
    rect(box, { fill: "#b98550", stroke: "#33221a", "stroke-width": 1 }),
    lines(posts, { stroke: "#4d3220", "stroke-width": 4.5 }),
  ];
}

/** @param {Obstacle} piece */
function heap({ kind, box }) {
  const href = kind === "cattle" ? symbol("models", "steer") : symbol("props", PROPS[kind] ?? kind);
  if (!(kind in HEAPS)) return [sprite(href, box)];
  const unit = box[2] - box[0] > box[3] - box[1] ? HEAPS[kind].toReversed() : HEAPS[kind];
  const [xs, ys] = unit.map((size, axis) =>
    steps(box[axis], box[axis + 2], Math.max(size, (box[axis + 2] - box[axis]) / MOST_IN_A_ROW)),
  );
  return xs.slice(1).flatMap((x, column) => ys.slice(1).map((y, row) => sprite(href, [xs[column], ys[row], x, y])));
}

/** One that bars the way casts a shadow, unless its picture has one. @param {Obstacle} piece */
export function obstacle(piece) {
  const { kind, box, low } = piece;
  const shadow =
    !low &&
    !["cattle", "wagon"].includes(kind) &&
    rect(
      box.map((edge, side) => edge + (side < 2 ? 2 : 6)),
      { fill: "#33221a", opacity: 0.28, rx: 3 },
    );
  return svg("g", { "data-piece": low ? `low-${kind}` : kind }, shadow, (kind === "fence" ? fence : heap)(piece));
}

/** @param {Building} plan */
export const sign = ({ kind, box: [left, top, right, bottom] }) =>
  svg(
    "g",
    { transform: `translate(${(left + right) / 2} ${(top + bottom) / 2})`, "data-sign": kind },
    stamp(symbol("props", `sign-${kind}`), 40, { class: "upright", opacity: 0.8 }),
  );

/** @param {Spot} spot */
export const horse = ([x, y]) =>
  svg("use", { class: "horse", href: symbol("models", "horse"), x: x - 13, y: y - 26, width: 26, height: 52 });

/** Loose horses are left out: they wander. Each part has its term in `data-piece`. @param {Picture} picture */
export const townPicture = (picture) =>
  svg(
    "g",
    { class: "town", "stroke-linecap": "round", "stroke-linejoin": "round" },
    ground(picture),
    picture.buildings.map(building),
    picture.buildings.map(sign),
    picture.obstacles.map(obstacle),
    picture.buildings.map(deck),
  );
