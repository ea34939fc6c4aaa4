// The gang builder's cards: those for hire, and those hired.

import { button, classes, el, spoken, unspoken } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { portraitOf, signed } from "../figures.js";
import { rankName } from "../sides.js";

/** @import {Muster, Recruit, Terms} from "./facts.js" */

/** @param {Terms} table @param {string} gang @param {Recruit} recruit */
const termOf = (table, gang, { legend, rank }) =>
  legend ? table.term("legends", legend) : { ...table.term("ranks", rank), name: rankName(table, gang, rank) };

/** @param {Terms} table @param {string} gang @param {Recruit} recruit */
const wording = (table, gang, recruit) => ({
  name: termOf(table, gang, recruit).name,
  weapon: table.term("weapons", recruit.weapon).name.toLowerCase(),
});

/** @param {number} rep */
const price = (rep) => el("span", { class: "recruit-price" }, spoken(say("stage-reputation")), rep);

/** @param {Terms} table @param {string} gang @param {string} rank */
export function figures(table, gang, rank) {
  const { hits, nerve, shoot, brawl } = table.term("gangs", gang).facts.ranks[rank];
  const rows = [
    ["hits", hits, "nerve"],
    ["nerve", `${nerve}+`, "nerve"],
    ["shoot", signed(shoot), "shooting"],
    ["brawl", signed(brawl), "brawls"],
  ];
  const cells = rows.map(([figure, value, rule]) => {
    const name = say("stage-figure", { figure });
    const cell = el("div", {}, el("dt", {}, name), el("dd", {}, value));
    return explain(cell, { name, hint: say("stage-figure-hint", { figure }), rule });
  });
  return el("dl", { class: "recruit-figures" }, cells);
}

/** @param {Terms} table @param {string} gang @param {Recruit} recruit @param {(word: string) => void} hire */
function hireButton(table, gang, recruit, hire) {
  const weapon = table.term("weapons", recruit.weapon);
  const label = say("stage-hire", wording(table, gang, recruit));
  const props = { class: "recruit-hire", "aria-label": label, "data-hire": recruit.word, "data-repeats": true };
  return explain(
    button({ ...props, onclick: () => hire(recruit.word) }, icon("plus"), mark(recruit.weapon), weapon.name),
    weapon,
  );
}

/**
 * A card for each rank, with a button for each weapon, and one for each legend.
 * @param {Terms} table @param {Muster} muster @param {(word: string) => void} hire
 */
export function forHire(table, { gang, looks, recruits }, hire) {
  const allowed = recruits.filter((recruit) => recruit.allowed);
  return [...new Set(allowed.map(({ legend, rank }) => legend ?? rank))].map((who) => {
    const armed = allowed.filter(({ legend, rank }) => (legend ?? rank) === who);
    const [recruit] = armed;
    const term = termOf(table, gang, recruit);
    const rank = recruit.legend && say("stage-legend", { rank: rankName(table, gang, recruit.rank).toLowerCase() });
    return el(
      "li",
      { class: classes("recruit", recruit.legend && "legend") },
      explain(el("div", { class: "recruit-face", tabindex: 0 }, portraitOf(looks, recruit), price(recruit.rep)), term),
      el("h4", {}, term.name, rank && el("small", {}, rank)),
      figures(table, gang, recruit.rank),
      el("p", {}, term.hint),
      el("div", { class: "recruit-weapons" }, ...armed.map((each) => hireButton(table, gang, each, hire))),
    );
  });
}

/**
 * A saved gang may hold a word that this game's pack does not know. It is shown as it is, so that it can be dismissed.
 * @param {Terms} table @param {Muster} muster @param {string} word @param {() => void} dismiss
 */
export function member(table, { gang, looks, recruits }, word, dismiss) {
  const recruit = recruits.find((each) => each.word === word);
  const words = recruit ? wording(table, gang, recruit) : { name: word, weapon: "?" };
  return button(
    {
      class: classes("member", !recruit?.allowed && "barred"),
      "data-member": word,
      onclick: dismiss,
    },
    spoken(say("stage-dismiss", words)),
    unspoken(
      portraitOf(looks, recruit ?? { rank: "" }),
      recruit && [price(recruit.rep), mark(recruit.weapon)],
      el("span", { class: "member-name" }, words.name),
      icon("close"),
    ),
  );
}
