// The seat's cards. Those that can be played now are lit.

import { button, classes, el, spoken } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { picture, symbol } from "./art.js";
import { playingCard } from "./card.js";
import { offersOfCard, pickedModel, send } from "./choices.js";
import { emblem } from "./sides.js";

/** @import {Moment} from "./view.js" */

/** @param {Moment} moment @param {{card: string, trick: string}} held */
function handCard(moment, { card, trick }) {
  const { table, view } = moment;
  const term = table.term("tricks", trick);
  const offers = offersOfCard(moment, card);
  const isPlain = offers.length === 1 && !pickedModel(offers[0]);
  const onclick = () => (isPlain ? send(moment, offers[0]) : moment.change({ card: moment.card === card ? null : card }));
  const content = [
    picture(symbol("cards", trick)),
    el("span", { class: "wording" }, el("b", {}, term.name), el("small", {}, term.hint)),
    playingCard(card, view.sides[view.seat ?? 0].suit),
  ];
  const props = {
    class: classes("hand-card", offers.length > 0 && "lit"),
    "data-card": card,
    "data-focus": `card-${card}`,
  };
  const node = offers.length
    ? button({ ...props, "aria-pressed": String(moment.card === card), onclick }, content)
    : el("div", { ...props, tabindex: 0 }, content);
  return explain(node, { ...term, hint: `${term.hint}\n${term.facts.flavour}` });
}

/** How many cards each rival holds. @param {Moment} moment */
function rivalHands({ table, view }) {
  return view.sides.map(({ gang, hand: count, finished }, seat) => {
    if (seat === view.seat || view.sides.length === 2) return seat !== view.seat && String(count);
    const { name } = table.term("gangs", gang);
    return !finished && el("span", { class: "rival-hand", title: name }, spoken(name), emblem(seat, count));
  });
}

/** @param {Moment} moment */
export function hand(moment) {
  const { table, view, question } = moment;
  const { veil } = table;
  if (!view.models.length || view.seat === null) return [];
  const own = view.sides[view.seat];
  const gang = table.term("gangs", own.gang);
  const backs = Array.from({ length: own.hand }, () => playingCard(null, own.suit));
  const toggle = {
    class: "button small",
    "data-keys": "KeyQ",
    "data-focus": "veil",
    disabled: !question,
    onclick: () => veil.toggle(),
  };
  return [
    el(
      "header",
      {},
      explain(el("h2", { tabindex: 0 }, gang.name), gang),
      el("small", {}, say("dm-card-counts", { deck: own.deck, gangs: view.sides.length }), " ", el("span", { class: "rival-hands" }, rivalHands(moment))),
    ),
    el(
      "div",
      { class: classes("hand-cards", veil.isDown && "veiled") },
      veil.isDown ? backs : view.hand.map((held) => handCard(moment, held)),
      veil.isUsed && own.hand > 0 && button(toggle, veil.isDown ? say("dm-peek") : say("dm-hide")),
    ),
  ];
}
