// Two cards facing each other, with the dice between them.

import { d6 } from "../../shell/table/die.js";
import { el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { card, heroCard } from "./card.js";
import { figure, hearts, scoreRow, thumb } from "./figures.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Bout, Throw} from "./bout.js" */
/** @import {Fight, Hero, Trade, View} from "./view.js" */

/** @param {string} side @param {Throw | undefined} thrown */
const sum = (side, thrown) =>
  el(
    "div",
    { class: `throw ${side}` },
    thrown ? d6(thrown.roll) : el("span", { class: "no-die" }),
    el(
      "span",
      { class: "addend" },
      thrown && [`${thrown.bonus < 0 ? "−" : "+"} ${Math.abs(thrown.bonus)}`, mark(thrown.score)],
    ),
    el("b", {}, thrown && `= ${thrown.total}`),
  );

/** The log reads the same rolls aloud. @param {Bout} bout */
const dice = ({ ours, theirs, verdict }) =>
  el(
    "div",
    { class: "bout", "aria-hidden": "true", "data-verdict": verdict },
    sum("ours", ours),
    sum("theirs", theirs),
    el("strong", { class: "bout-verdict" }, verdict ? say("dn-verdict", { verdict }) : mark("fight")),
  );

/** @param {Table} table @param {Hero} hero @param {Fight} fight @param {Bout} bout */
export function fightScene(table, hero, { monster, life, full_life, attached, scores, attack }, bout) {
  const inUse = bout.theirs?.score ?? attack;
  const { name, facts } = table.term("cards", monster);
  const foe = card(table, monster, hearts(table, life, full_life), scoreRow(table, scores, inUse));
  foe.classList.toggle("slain", life === 0);
  const rules = el("p", { class: "foe-rules" }, el("b", {}, `${name}. `), facts.lines.join(" ") || facts.flavour);
  for (const id of attached) {
    const term = table.term("cards", id);
    foe.querySelector(".card-art")?.append(el("span", { class: "attached" }, thumb(table, id)));
    rules.append(el("b", {}, ` ${term.name}. `), term.facts.lines.slice(1).join(" "));
  }
  return [heroCard(table, hero, inUse), dice(bout), foe, rules];
}

/** @param {Table} table @param {View} view @param {NonNullable<View["duel"]>} duel @param {Bout} bout */
export const duelScene = (table, { heroes, seat }, { defender, score }, bout) => [
  heroCard(table, heroes[seat], score),
  dice(bout),
  heroCard(table, heroes[defender], score),
];

/** Only the price has glory's star: the purses are in words. @param {Table} table @param {View} view @param {Trade} trade */
export function tradeScene(table, { heroes }, { card: id, price, giver, receiver }) {
  /** @param {Hero} hero @param {string} role @param {number} change */
  const party = ({ id: hero, glory }, role, change) =>
    card(table, hero, el("b", {}, role), el("small", {}, say("dn-purse", { before: glory, after: glory + change })));
  return [
    party(heroes[giver], say("dn-seller"), price),
    card(table, id, el("b", {}, say("dn-price")), figure(table, "glory", price)),
    party(heroes[receiver], say("dn-buyer"), -price),
  ];
}
