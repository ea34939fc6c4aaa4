// Cards that aren't on the map yet: where the drawn one may lie, and where exploring may bring one.

import { svg } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { markSymbol, stamp } from "./art.js";
import { at, box, CARD, freeCells, keysFor, SIDES } from "./grid.js";
import { locationFace, questSeals } from "./location.js";
import { errandsAt } from "./quests.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Cell} from "./grid.js" */
/** @import {Place, View} from "./view.js" */

/** @param {Table} table @param {Offer} offer @param {Cell} cell */
const choosing = (table, offer, cell) => ({
  transform: at(cell),
  role: "button",
  tabindex: 0,
  "data-action": offer.action,
  onclick: () => table.act(offer),
});

/** @param {Cell} cell @param {() => void} turn */
function turnHandle(cell, turn) {
  const name = say("dn-turn-card");
  const props = { class: "turn-handle", transform: `${at(cell)} translate(68 -36)`, role: "button", tabindex: 0 };
  const handle = svg(
    "g",
    { ...props, "aria-label": name, "data-focus": `turn-${cell.x}-${cell.y}`, onclick: turn },
    svg("circle", { class: "reach", r: 34 }),
    svg("circle", { r: 21 }),
    svg("path", { d: "M10-4a10.500 10.500 0 1 0-1 10M11-13v9H2" }),
  );
  return explain(handle, { name, hint: say("dn-turn-card-hint"), rule: "building" });
}

/** One ghost a side, turned as asked where it can be.
 * @param {Table} table @param {View} view @param {Offer[]} offers @param {boolean} turned @param {() => void} turn
 */
export const placings = (table, view, offers, turned, turn) =>
  SIDES.flatMap((side) => {
    const ways = offers.filter(({ verb, subject }) => verb === "place" && subject === side.id);
    const offer = ways.find(({ facts }) => facts.turned === turned) ?? ways.at(0);
    if (!offer) return [];
    const { location, doors, x, y } = offer.facts;
    const ghost = svg(
      "g",
      { class: "ghost", "data-keys": keysFor(side.id), ...choosing(table, offer, { x, y }) },
      svg("g", { class: "ghost-face", "aria-hidden": "true" }, locationFace(table, location, doors)),
      svg(
        "g",
        { "aria-hidden": "true" },
        questSeals(table, errandsAt(view, location)),
        svg("rect", { class: "invitation", ...box(124, 32, { y: 28, rx: 8 }) }),
        svg("text", { class: "invitation", y: 34 }, say("dn-lay-here")),
      ),
      svg("rect", { class: "outline", "data-lit": true, ...box(CARD + 10, CARD + 10, { rx: 14 }) }),
      svg("text", { class: "unseen" }, `${offer.label}. ${offer.hint}`),
    );
    explain(ghost, {
      name: offer.label,
      hint: `${offer.hint} ${table.term("cards", location).hint}`,
      rule: offer.rule,
    });
    return [ghost, ways.length > 1 && turnHandle({ x, y }, turn)];
  });

/** @param {Table} table @param {Offer} offer @param {Place} here */
export const unexplored = (table, offer, here) =>
  freeCells(here).map((cell) =>
    explain(
      svg(
        "g",
        { class: "unexplored", ...choosing(table, offer, cell) },
        svg("rect", { class: "outline", "data-lit": true, ...box(CARD - 20, CARD - 20, { rx: 12 }) }),
        stamp(markSymbol("torch"), 58, { y: -14 }),
        svg("text", { y: 42 }, offer.label),
      ),
      { name: offer.label, hint: offer.hint, rule: offer.rule },
    ),
  );
