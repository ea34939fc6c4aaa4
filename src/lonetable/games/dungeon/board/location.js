// A location's card as it is printed, and the pieces that stand on it.

import { classes, svg } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { cardStamp, markSymbol, stamp } from "./art.js";
import { doorways } from "./doors.js";
import { box, CARD } from "./grid.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Errand} from "./quests.js" */
/** @import {Door, Place} from "./view.js" */

const INNER = CARD - 10;
const ROOMY_NAME = 16;
/** Squeezed any further, it could not be read. */
const LONGEST_NAME = 26;

/** @param {Table} table @param {string} id @param {number} x @param {number} [value] */
const printedSign = (table, id, x, value) =>
  explain(
    svg(
      "g",
      { class: "printed", transform: `translate(${x} 62)` },
      svg("rect", box(value === undefined ? 30 : 46, 26, { rx: 6 })),
      stamp(markSymbol(id), 21, { x: value === undefined ? 0 : -10 }),
      svg("text", { x: 11, y: 6 }, value),
    ),
    table.term("marks", id),
  );

/** @param {string} name */
const shortened = (name) => (name.length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join("")}…` : name);

/** @param {Table} table @param {string} id @param {Door[]} doors */
export function locationFace(table, id, doors) {
  const { name, facts } = table.term("cards", id);
  const squeezed = name.length > ROOMY_NAME && { textLength: INNER - 8, lengthAdjust: "spacingAndGlyphs" };
  const hasRule = facts.kind !== "entrance" && !facts.hazard && facts.lines.length > 0;
  const signs =
    facts.kind === "entrance"
      ? [printedSign(table, "shop", 0)]
      : [printedSign(table, "glory", -52, facts.glory), printedSign(table, "peril", 52, facts.peril)];
  return [
    svg("rect", { class: "card-shadow", ...box(CARD + 6, CARD + 6, { y: 6, rx: 14 }) }),
    svg("rect", { class: `card-edge ${facts.kind}`, ...box(CARD, CARD) }),
    cardStamp(table, id, INNER),
    svg("rect", { class: "name-band", ...box(INNER, 24, { y: -63, rx: 0 }) }),
    svg("text", { class: "location-name", y: -57, ...squeezed }, shortened(name)),
    ...signs,
    facts.hazard && printedSign(table, facts.hazard, 0),
    hasRule && explain(printedSign(table, "unknown", 0), table.term("cards", id)),
    ...doorways(table, doors),
  ];
}

/** A round piece with a card's picture. @param {Table} table @param {string} id @param {number} radius */
export const medallion = (table, id, radius) => [
  svg("circle", { class: "rim", r: radius + 4 }),
  cardStamp(table, id, 2 * radius, true),
];

/** The numbers of the quests that lead to a location. @param {Table} table @param {Errand[]} errands */
export const questSeals = (table, errands) =>
  errands.map(({ quest, number, foreign }, index) =>
    explain(
      svg(
        "g",
        { class: classes("quest-seal", foreign && "foreign"), transform: `translate(-58 ${-30 + 30 * index})` },
        stamp(markSymbol("quest"), 40),
        svg("circle", { r: 11 }),
        svg("text", { y: 6 }, number),
      ),
      table.term("cards", quest.id),
    ),
  );

/** @param {Table} table @param {Place} place @param {Errand[]} errands */
export function piecesOn(table, { ward, monster, treasures, attached }, errands) {
  const lurker =
    monster &&
    svg(
      "g",
      { class: "lurker", transform: "translate(42 -14)" },
      medallion(table, monster.id, 27),
      stamp(markSymbol("life"), 32, { x: 20, y: 22 }),
      svg("text", { x: 20, y: 27 }, monster.life),
    );
  const spoils = table.term("marks", "spoils");
  const names = treasures.map((id) => table.term("cards", id).name).join(", ");
  return [
    ward && explain(stamp(markSymbol("ward"), 44, { x: 54, y: -27, class: "ward" }), table.term("marks", "ward")),
    names
      ? explain(stamp(markSymbol("treasure"), 36, { x: -52, y: 30 }), { ...spoils, hint: `${names}. ${spoils.hint}` })
      : null,
    ...attached.map((id, index) =>
      explain(
        svg("g", { class: "lurker", transform: `translate(${46 - 26 * index} 28)` }, medallion(table, id, 14)),
        table.term("cards", id),
      ),
    ),
    ...questSeals(table, errands),
    monster && lurker && explain(lurker, table.term("cards", monster.id)),
  ];
}
