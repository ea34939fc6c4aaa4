// What is chalked on the table while a choice is made: reach, legal ground, sight, the tape and the odds.

import { classes, svg } from "../../shell/ui/dom.js";
import { centimetres, hitChance, modelOf } from "./figures.js";
import { through } from "./shapes.js";
import { tag } from "./tags.js";
import { facing, figure } from "./token.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Enemy, Guide, Model, Odds, Spot, View, Volley} from "./view.js" */

/** More would bury a crowd in labels. The nearest come first. */
const MOST_THREATS = 2;
/** In degrees. */
const RING_TAGS_ASIDE = 40;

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

/** The ground within one move, two and three. Each lies on the next, so the nearest is the deepest. @param {number[][][][]} outlines */
export const rings = (outlines) => svg("g", { class: "rings" }, outlines.map(reach).reverse());

/** Number each ring, a little to one side of the way to the nearest enemy. @param {View} view @param {Guide} guide */
export function ringTags(view, { model: number = 0, rings: outlines = [] }) {
  const model = modelOf(view, number);
  const [x, y] = model.spot ?? [];
  const angle = ((facing(view, model) - 90 + RING_TAGS_ASIDE) * Math.PI) / 180;
  /** @param {number[]} point */
  const along = (point) => (point[0] - x) * Math.cos(angle) + (point[1] - y) * Math.sin(angle);
  return outlines.flatMap((outline, index) => {
    const points = outline.flat();
    const furthest = points.length && points.reduce((best, each) => (along(each) > along(best) ? each : best));
    return furthest ? [tag(furthest, 0, String(index + 1), "ring", "move")] : [];
  });
}

/** Where one move ends and the next begins. @param {Spot} spot */
export const stop = ([cx, cy]) => svg("circle", { class: "stop", cx, cy, r: 5 });

/** @param {Spot} spot @param {Volley} odds */
export const volleyTag = (spot, { hit }) => tag(spot, 31, `${hit}%`, "shot", "shoot");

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

/** @param {View} view @param {Model} model @param {Spot} spot */
export const ghost = (view, model, spot) =>
  svg(
    "g",
    { class: `ghost side-${model.seat}`, transform: `translate(${spot[0]} ${spot[1]})` },
    svg("g", { class: "body" }, figure(view, { ...model, spot })),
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
 * Where there is room, our chance goes above an enemy, and theirs below.
 * @param {View} view @param {Enemy[]} enemies @param {boolean} withThreats
 */
export const oddsTags = (view, enemies, withThreats) =>
  enemies.flatMap(({ model, shot, threat, in_cover, quick }, index) => {
    const spot = modelOf(view, model).spot ?? [];
    const isTold = withThreats && enemies.slice(0, index).filter((each) => each.threat).length < MOST_THREATS;
    return [
      ...(shot ? [tag(spot, 31, hitChance(shot), "shot", in_cover ? "cover" : "shoot")] : []),
      ...(isTold && threat ? [tag(spot, -31, hitChance(threat), "threat", quick ? "quick-shot" : "eye")] : []),
    ];
  });

/** @param {View} view @param {Odds & {other: number}} shot */
export const incomingTag = (view, shot) =>
  tag(modelOf(view, shot.other).spot ?? [], -31, hitChance(shot), "threat", "shoot");

/** @param {Spot[]} path @param {number} length */
export const lengthTag = (path, length) => tag(path[path.length - 1], 27, centimetres(length), "length");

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
    tags: [
      ...quick.map((facts) => tag(spotOf(facts.model), 31, `${100 - facts.miss}%`, "shot", "quick-shot")),
      ...offers
        .filter(({ verb }) => verb === "charge")
        .map(({ facts }) => tag(spotOf(facts.other), 47, "", "length", "charge")),
    ],
  };
}

/**
 * Where a hinted choice would be made: its way, its end, and the models that it concerns.
 * @param {View} view @param {Offer} offer
 */
export function hinted(view, { verb, facts }) {
  const model = facts.model && modelOf(view, facts.model);
  const other = facts.other && modelOf(view, facts.other)?.spot;
  const end = facts.spot ?? facts.path?.at(-1);
  const isShot = (verb === "shoot" || verb === "quick") && model?.spot && other;
  const rings = [end, other, !end && !other && model?.spot, verb === "quick" && model?.spot].filter(Boolean);
  return svg(
    "g",
    { class: "hinted" },
    facts.path && tape(facts.path),
    isShot && ray(model.spot, facts.at ?? other, "called"),
    model && end && ghost(view, { ...model, mounted: model.mounted || Boolean(facts.mounted) }, end),
    rings.flatMap(([cx, cy]) => ["edge", "band"].map((part) => svg("circle", { class: part, cx, cy, r: 22 }))),
  );
}
