// A pack's cards, laid out to be looked through.

import { el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { card } from "./card.js";
import { exhibit, figure, hearts, SCORES, scoreRow } from "./figures.js";
import { SIDES } from "./grid.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Facts, PackContents} from "../../shell/protocol.js" */

export const kind = "delve";

const GROUPS = {
  rules: ["rules"],
  heroes: ["heroes"],
  locations: ["locations"],
  quests: ["quests"],
  monsters: ["monsters", "guardians"],
  perils: ["traps", "curses", "shifts", "warps", "attachments"],
  gear: ["treasures", "boons"],
};
const MOST_HEARTS = 6;

/** @param {Glossary} table @param {string} door As a pack writes it, such as "locked 6". @param {number} side */
function doorSign(table, door, side) {
  const [kind, target] = door.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
  const term = table.term("marks", `door-${kind}`);
  return kind !== "wall" && exhibit(term, { class: `printed-door ${SIDES[side].id}` }, mark(`door-${kind}`), target);
}

/** More hearts than these don't fit across a card. @param {Glossary} table @param {number} life */
const lifeOf = (table, life) => (life > MOST_HEARTS ? figure(table, "life", life) : hearts(table, life, life));

/** @param {Glossary} table @param {Facts} facts */
function figures(table, facts) {
  if (facts.kind === "hero") {
    const scores = SCORES.map((score) => figure(table, score, facts[score].join(" / ")));
    return [lifeOf(table, facts.life), ...scores];
  }
  if (facts.kind === "monster") return [lifeOf(table, facts.life), scoreRow(table, facts.scores)];
  if ("price" in facts) return [figure(table, "glory", facts.price)];
  return ["glory", "peril"].flatMap((name) => (name in facts ? figure(table, name, facts[name]) : []));
}

/** @param {Glossary} table @param {string} id @param {Facts} written */
function face(table, id, written) {
  const drawn = card(table, id, ...figures(table, table.term("cards", id).facts));
  /** @type {string[]} */
  const doors = written.doors ?? [];
  drawn.querySelector(".card-art")?.append(el("div", {}, ...doors.map((door, side) => doorSign(table, door, side))));
  return drawn;
}

/** @param {Glossary} table @param {PackContents} contents */
export const groups = (table, { data }) =>
  Object.entries(GROUPS).map(([group, sections]) => ({
    title: say("pack-group", { group }),
    exhibits: sections
      .flatMap((section) => Object.entries(data[section] ?? {}))
      .map(([id, written]) => ({
        id,
        name: table.term("cards", id).name,
        copies: written.copies,
        draw: () => face(table, id, written),
      })),
  }));
