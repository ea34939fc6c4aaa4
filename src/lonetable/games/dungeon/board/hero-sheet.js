// The hero whose turn it is, with all that they carry; and the others, in brief.

import { button, classes, el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { offerMenu } from "./actions.js";
import { cardPicture, mark } from "./art.js";
import { exhibit, figure, heading, hearts, SCORES, scoreRow, thumb } from "./figures.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Child} from "../../shell/ui/dom.js" */
/** @import {Hero, View} from "./view.js" */

/** @param {Table} table @param {View} view @param {number} seat */
function portrait(table, { heroes }, seat) {
  const node = thumb(table, heroes[seat].id, heroes.length > 1 && el("b", { class: "seal" }, seat + 1));
  node.classList.add("portrait");
  node.dataset.seat = String(seat);
  return node;
}

/** @param {Table} table @param {string} id @param {number} value @param {string} caption */
const captioned = (table, id, value, caption) =>
  el("div", { class: "captioned" }, figure(table, id, value), el("small", { "aria-hidden": "true" }, caption));

/** @param {Table} table @param {View} view */
export function vitals(table, view) {
  const hero = view.heroes.at(view.seat);
  if (!hero) return [];
  return [
    portrait(table, view, view.seat),
    el("h2", {}, table.term("cards", hero.id).name),
    hearts(table, hero.life, hero.full_life),
    hero.shield > 0 && shield(table, hero),
    el(
      "div",
      { class: "scores" },
      SCORES.map((score) => captioned(table, score, hero[score], table.term("marks", score).name)),
    ),
    el(
      "div",
      { class: "purse" },
      Object.entries({
        points: hero.points,
        glory: hero.glory,
        peril: hero.peril,
        ward: hero.wards,
        level: hero.level,
      }).map(([id, value]) => captioned(table, id, value, say("dn-figure", { id }))),
    ),
  ];
}

/** @param {Table} table @param {Hero} hero */
function shield(table, hero) {
  const term = table.term("marks", "shield");
  const props = { class: "figure", "aria-label": `${term.name}: ${hero.shield}` };
  return exhibit(term, props, mark("life-empty"), el("b", {}, `+${hero.shield}`));
}

/** As much of the sheet as a phone always shows. @param {Table} table @param {View} view */
export function statusLine(table, view) {
  const hero = view.heroes.at(view.seat);
  if (!hero) return [];
  const { life, points, glory, peril, curses: borne } = hero;
  const cursed = { ...table.term("marks", "curse"), hint: borne.map(({ id }) => table.term("cards", id).name).join(", ") };
  return [
    portrait(table, view, view.seat),
    ...Object.entries({ life, points, glory, peril }).map(([id, value]) => figure(table, id, value)),
    hero.shield > 0 && shield(table, hero),
    borne.length > 0 && exhibit(cursed, {}, mark("curse")),
    scoreRow(table, hero),
  ];
}

/** A held card opens what can be done with it. @param {Table} table @param {string} id @param {Offer[]} offers @param {Child} [badge] */
function held(table, id, offers, badge) {
  const fitting = offers.filter(({ subject }) => subject === id);
  if (!fitting.length) return thumb(table, id, badge);
  const term = table.term("cards", id);
  const lit = fitting.some(({ verb }) => verb !== "drop");
  const props = {
    class: classes("thumb", lit && "lit"),
    "aria-label": term.name,
    "data-focus": `held-${id}`,
    "data-holds": fitting.flatMap(({ verb, action }) => (verb === "drop" ? action : [])).join(","),
  };
  const node = button(
    { ...props, onclick: () => offerMenu(table, node, term, fitting) },
    cardPicture(table, id),
    badge,
  );
  return explain(node, term);
}

/** @param {Table} table @param {Hero} hero @param {Offer[]} offers */
const curses = (table, hero, offers) =>
  hero.curses.map(({ id, turns }) => held(table, id, offers, turns && el("b", { class: "seal" }, turns)));

/** @param {Table} table @param {View} view @param {Offer[]} offers */
export function belongings(table, { heroes, seat, rules }, offers) {
  const hero = heroes.at(seat);
  if (!hero) return [];
  const own = offers.filter(({ verb }) => ["use", "drop", "offer"].includes(verb));
  /** @param {string} id */
  const charged = (id) => held(table, id, own, id in hero.charges && el("b", { class: "seal" }, hero.charges[id]));
  /** @param {string} sign @param {Element[]} cards @param {number} free */
  const shelf = (sign, cards, free) => {
    const term = table.term("marks", sign);
    const empty = Array.from({ length: free }, () =>
      exhibit(term, { class: "thumb empty", tabindex: null }, mark(sign)),
    );
    const count =
      free + cards.length > 0 && ["treasure", "boon"].includes(sign) && el("small", {}, `${cards.length}/${cards.length + free}`);
    return el("div", { class: "shelf" }, heading(term, count), el("div", { class: "slots" }, cards, empty));
  };
  return [
    el("p", { class: "ability" }, table.term("cards", hero.id).facts.lines.join(" "), hero.id in hero.charges && ` (${hero.charges[hero.id]})`),
    shelf(
      "treasure",
      hero.treasures.map(charged),
      hero.free_slots.treasures,
    ),
    shelf(
      "boon",
      hero.boons.map(charged),
      hero.free_slots.boons,
    ),
    hero.curses.length > 0 && shelf("curse", curses(table, hero, own), 0),
    rules.length > 0 && shelf("rules", rules.map(charged), 0),
  ];
}

/** @param {Table} table @param {View} view @param {Offer[]} offers */
export const party = (table, view, offers) =>
  view.heroes.map((hero, seat) => {
    if (seat === view.seat) return null;
    const asks = offers.filter(({ verb, facts }) => verb === "ask" && facts.other === hero.id);
    const figures = {
      life: hero.life,
      glory: hero.glory,
      peril: hero.peril,
      melee: hero.melee,
      magic: hero.magic,
      speed: hero.speed,
    };
    return el(
      "div",
      { class: classes("companion", hero.dead && "slain") },
      portrait(table, view, seat),
      el("strong", {}, table.term("cards", hero.id).name, view.rivals && figure(table, "quest", hero.quests)),
      el(
        "div",
        { class: "slots" },
        [...hero.treasures, ...hero.boons].map((id) => held(table, id, asks)),
        curses(table, hero, []),
      ),
      el(
        "div",
        { class: "scores" },
        hero.dead ? say("dn-fallen") : Object.entries(figures).map(([id, value]) => figure(table, id, value)),
      ),
    );
  });
