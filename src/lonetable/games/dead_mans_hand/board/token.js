// A model on the table.

import { classes, svg } from "../../shell/ui/dom.js";
import { stamp, symbol } from "./art.js";
import { cardIndex, isRed } from "./card.js";
import { conditions } from "./figures.js";
import { base, figureSize } from "./sides.js";

/** @import {Model, Spot, View} from "./view.js" */

/** In degrees, for one who stands at that edge. @type {Record<string, number>} */
const INWARDS = { north: 180, south: 0, west: 90, east: 270 };

/** @param {Spot} from @param {Spot} to */
export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

/** Models see all round; they face the nearest enemy only for show. @param {View} view @param {Model} model */
export function facing(view, { spot, seat, number }) {
  const { model: actor, target } = view.activation ?? {};
  const foes = view.models.filter((other) => other.seat !== seat && other.status === "in");
  const aimedAt = foes.filter((other) => number === actor && other.number === target);
  const spots = (aimedAt.length ? aimedAt : foes).flatMap((other) => (other.spot ? [other.spot] : []));
  if (!spot || !spots.length) return INWARDS[view.sides[seat].end];
  const [[x, y]] = spots.sort((a, b) => distance(spot, a) - distance(spot, b));
  return Math.round((Math.atan2(y - spot[1], x - spot[0]) * 18) / Math.PI) * 10 + 90;
}

/** @param {View} view @param {Model} model */
export function figure(view, model) {
  const transform = `rotate(${facing(view, model)})`;
  return [
    model.mounted && svg("use", { href: symbol("models", "horse"), x: -15, y: -32, width: 30, height: 60, transform }),
    svg("circle", { class: "shade", r: 14.5, cx: model.spot?.[2] ? 5 : 1.5, cy: model.spot?.[2] ? 5 : 1.5 }),
    base(model.seat),
    stamp(symbol("models", `${view.sides[model.seat].looks}-${model.rank}`), figureSize(view.sides), { class: "hat", transform }),
  ];
}

/** @param {string} id @param {number} x @param {number} y */
const badge = (id, x, y) => [
  svg("circle", { class: "badge", cx: x, cy: y, r: 5.8 }),
  stamp(symbol("marks", id), 10, { x, y }),
];

/** @param {View} view @param {Model} model */
function labels(view, model) {
  const { card, ready, markers, number, seat, rank, legend, weapon } = model;
  return svg(
    "g",
    { class: "upright labels" },
    svg("text", { class: "far-number", y: 6 }, number),
    svg("rect", { class: "base", x: -20, y: 6, width: 13, height: 11.5, rx: seat ? 1 : 5.7 }),
    svg("text", { class: "number", x: -13.5, y: 14.8 }, number),
    badge(weapon, 13, 12),
    (legend || rank !== "dude") && badge(legend ? "legend" : rank, -13, -12),
    conditions(view, model).flatMap((id, index) => badge(id, 22 + 11 * index, 2)),
    Array.from({ length: markers }, (_, index) =>
      stamp(symbol("marks", "marker"), 11, { class: "wound", x: (index - (markers - 1) / 2) * 8, y: 21 }),
    ),
    view.loot?.carrier === number &&
      svg("g", { class: "carried", transform: "translate(-13 -15)" }, svg("circle", { r: 11 }), stamp(symbol("marks", "loot"), 18)),
    ready &&
      card !== null && [
        svg("rect", { class: "badge", x: 7, y: -22, width: 13, height: 16, rx: 2 }),
        svg(
          "text",
          { class: classes("index", isRed(view.sides[seat].suit) && "red"), x: 13.5, y: -10.4 },
          cardIndex(card),
        ),
      ],
  );
}

/** @param {View} view @param {Model} model */
export const token = (view, model) =>
  model.status === "out"
    ? [stamp(symbol("models", "fallen"), 32, { transform: `rotate(${model.number * 77})` })]
    : [svg("circle", { class: "halo", r: 20 }), ...figure(view, model), labels(view, model)];
