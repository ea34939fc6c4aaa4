// A scene's objectives on the table: the places to reach or to hold, the loot, and what the beacons point to.

import { svg } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { stamp, symbol } from "./art.js";
import { offEnd, strip } from "./ends.js";
import { modelOf, roleName } from "./figures.js";
import { grown, rect } from "./shapes.js";

/** @import {Model, Moment, Spot} from "./view.js" */
/** @typedef {{spot: Spot, label: string}} Goal */

/** As in rules/scenes/objectives.py. */
const AT_THE_END = 100;
/** @type {Record<string, string>} */
const OPPOSITE = { north: "south", south: "north", west: "east", east: "west" };

/** The ground that a side must reach or hold. @param {Moment} moment */
function sites({ view: { town, objectives, sides }, table }) {
  if (!town) return [];
  return objectives.flatMap(({ kind, seat, building }) => {
    if (kind === "reach-end") return [{ seat, box: strip(town, OPPOSITE[sides[seat].end], AT_THE_END), label: say("dm-finish") }];
    const found = town.buildings.find((each) => each.kind === building);
    return found ? [{ seat, box: grown(found.box, 9), label: table.term("pieces", found.kind).name }] : [];
  });
}

/** @param {number[]} box */
const middle = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** @param {string} kind @param {Spot} spot @param {...SVGElement} parts */
const sign = (kind, [x, y], ...parts) =>
  svg("g", { class: kind, transform: `translate(${x} ${y})` }, svg("g", { class: "upright" }, parts));

/** Loot that is carried is drawn with its carrier. @param {Moment} moment */
export const lyingLoot = ({ view: { loot } }) => (loot?.carrier === null ? loot.spot : null);

/** @param {Moment} moment */
export function goalMarks(moment) {
  const outlines = sites(moment).map(({ seat, box }) =>
    svg(
      "g",
      { class: `site side-${seat}` },
      ["edge", "band"].map((part) => rect(box, { class: part, rx: 6 })),
      sign("flag", [middle(box)[0], Math.max(box[1], 20)], stamp(symbol("marks", "flag"), 30)),
    ),
  );
  const spot = lyingLoot(moment);
  const loot = spot && sign("loot", spot, svg("circle", { r: 17 }), stamp(symbol("marks", "loot"), 28));
  return [...outlines, loot && explain(loot, { name: say("dm-loot"), hint: say("dm-loot-hint"), rule: "objectives" })];
}

/** What the scene is about just now. @param {Moment} moment @returns {Goal[]} */
export function objectiveGoals(moment) {
  const { table, view } = moment;
  const { town, road, models, loot, objectives } = view;
  const standing = models.filter(({ status }) => status === "in");
  /** @param {Model} model */
  const keyRole = ({ held, role, number }) => (held ? role : objectives.find((each) => each.models.includes(number))?.role) ?? null;
  const mayGo = { "get-away": true, carry: lyingLoot(moment) === null, escape: !standing.some(({ held }) => held) };
  const isLeaving = Object.entries(mayGo).some(([kind, isTime]) => isTime && objectives.some((each) => each.kind === kind));
  return [
    ...standing.filter(keyRole).map((model) => ({ spot: model.spot ?? [], label: roleName(table, view, keyRole(model)) })),
    ...(loot ? [{ spot: loot.spot, label: say("dm-loot") }] : []),
    ...(town && road && isLeaving ? [{ spot: offEnd(town, road, 0), label: say("dm-way-out") }] : []),
    ...sites(moment).map(({ box, label }) => ({ spot: middle(box), label })),
  ];
}

/** Where the acting model's own objective lies, for a button that sends it there. @param {Moment} moment @returns {(Goal & {mark: string}) | null} */
export function objectiveOf(moment) {
  const { view, guide } = moment;
  const actor = modelOf(view, guide.model ?? 0);
  if (!view.town || !actor?.spot) return null;
  const own = view.objectives.filter(({ seat }) => seat === actor.seat);
  const loot = own.some(({ kind }) => kind === "carry") ? lyingLoot(moment) : guide.loot;
  if (loot) return { spot: loot, label: say("dm-loot"), mark: "loot" };
  const isWanted = own.some(({ kind, models }) => kind === "get-away" || models.includes(actor.number));
  if (view.road && (isWanted || view.loot?.carrier === actor.number))
    return { spot: offEnd(view.town, view.road, Math.ceil(view.town.base / 2)), label: say("dm-way-out"), mark: "move" };
  const [x, y] = actor.spot;
  const site = sites(moment).find(({ seat, box: [left, top, right, bottom] }) => seat === actor.seat && !(left < x && x < right && top < y && y < bottom));
  return site ? { spot: middle(site.box).map(Math.round), label: site.label, mark: "flag" } : null;
}
