// What is chalked on the table while a choice is made: reach, legal ground, sight, the tape and the odds.

import { classes, svg } from "../../shell/ui/dom.js";
import { stamp, symbol } from "./art.js";
import { centimetres, hitChance, modelOf } from "./figures.js";
import { through } from "./shapes.js";
import { figure } from "./token.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Enemy, Model, Odds, Spot, View} from "./view.js" */

/** More would bury a crowd in labels. The nearest come first. */
const MOST_THREATS = 2;

/** @param {number[][][]} polygons */
const filled = (polygons) => polygons.map((points) => `${through(points)}z`).join("");

/**
 * Strokes go under the fill, so that only the outer rim of the overlapping parts shows.
 * @param {number[][][]} polygons
 */
export const reach = (polygons) =>
  svg(
    "g",
    { class: "reach" },
    svg("path", { class: "rim", d: filled(polygons) }),
    svg("path", { d: filled(polygons) }),
  );

/** @param {{areas: number[][][], edges: number[][][]}} level */
export const legalGround = ({ areas, edges }) =>
  svg(
    "g",
    { class: "legal-ground" },
    svg("path", { d: filled(areas) }),
    svg("path", { class: "rim", d: edges.map(through).join("") }),
  );

/** Shade all that is out of sight. @param {number[]} size @param {number[][]} outline */
export const unseen = ([width, length], outline) =>
  svg("path", { class: "unseen", d: `M0 0H${width}V${length}H0z${filled([outline])}` });

/** @param {Spot[]} path @param {string} [kind] */
export const tape = (path, kind) =>
  svg(
    "g",
    { class: classes("tape", kind) },
    ["edge", "band", "ticks"].map((part) => svg("path", { class: part, d: through(path) })),
  );

/**
 * A small upright label over a spot.
 * @param {Spot} spot @param {number} rise @param {string} text @param {string} kind @param {string} [mark]
 */
export function tag([x, y], rise, text, kind, mark) {
  const width = 7 + 6.3 * text.length + (mark ? 12 : 0);
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(${x} ${y})` },
    svg(
      "g",
      { class: "upright" },
      svg("rect", { x: -width / 2, y: -rise - 7.5, width, height: 15, rx: 3 }),
      mark && stamp(symbol("marks", mark), 12, { x: 8 - width / 2, y: -rise }),
      svg("text", { x: mark ? 6 : 0, y: 3.7 - rise }, text),
    ),
  );
}

/** @param {View} view @param {Model} model @param {Spot} spot */
export const ghost = (view, model, spot) =>
  svg(
    "g",
    { class: `ghost side-${model.seat}`, transform: `translate(${spot[0]} ${spot[1]})` },
    figure(view, { ...model, spot }),
  );

/** @param {Spot} spot */
export const cross = ([x, y]) => svg("path", { class: "refused", d: `M${x - 6} ${y - 6}l12 12m0-12l-12 12` });

/** @param {Spot} from @param {Spot} to @param {string} kind */
export const ray = (from, to, kind) => svg("path", { class: `ray ${kind}`, d: through([from, to]) });

/** @param {View} view @param {Spot} from @param {Enemy[]} enemies */
export const sightLines = (view, from, enemies) =>
  enemies
    .filter(({ shot, threat }) => shot || threat)
    .map(({ model, shot, in_cover }) =>
      ray(from, modelOf(view, model).spot ?? from, classes(shot ? "shot" : "threat", in_cover && "covered")),
    );

/**
 * Our chance goes above an enemy, and theirs below.
 * @param {View} view @param {Enemy[]} enemies @param {boolean} withThreats
 */
export const oddsTags = (view, enemies, withThreats) =>
  enemies.flatMap(({ model, shot, threat, in_cover, quick }, index) => {
    const spot = modelOf(view, model).spot ?? [];
    return [
      shot && tag(spot, 31, hitChance(shot), "shot", in_cover ? "cover" : "shoot"),
      withThreats &&
        (quick || index < MOST_THREATS) &&
        threat &&
        tag(spot, -31, hitChance(threat), "threat", quick ? "quick-shot" : "eye"),
    ];
  });

/** @param {View} view @param {Odds & {other: number}} shot */
export const incomingTag = (view, shot) =>
  tag(modelOf(view, shot.other).spot ?? [], -31, hitChance(shot), "threat", "shoot");

/** @param {Offer} offer A move. */
export const lengthTag = ({ facts }) => tag(facts.path.at(-1), 27, centimetres(facts.length), "length");

/**
 * The move or the shot that awaits an answer, and the quick shots that could be it.
 * @param {View} view @param {Offer[]} offers
 */
export function pending(view, offers) {
  const { model, path, target } = view.activation ?? {};
  const spotOf = (/** @type {number} */ number) => modelOf(view, number).spot ?? [];
  const quick = offers.filter(({ verb }) => verb === "quick").map(({ facts }) => facts);
  return {
    lines: [
      path ? tape(path, "trail") : model && target ? ray(spotOf(model), spotOf(target), "called") : null,
      ...quick.map(({ model: shooter, at }) => ray(spotOf(shooter), at, "shot")),
    ],
    notes: [
      ...quick.map((facts) => tag(spotOf(facts.model), 31, `${100 - facts.miss}%`, "shot", "quick-shot")),
      ...offers
        .filter(({ verb }) => verb === "charge")
        .map(({ facts }) => tag(spotOf(facts.other), 47, "", "length", "charge")),
    ],
  };
}
