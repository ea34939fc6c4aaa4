// The shop: as a price list beside the map, and laid out card by card for buying.

import { button, classes, el, keycap, spoken } from "../../shell/ui/dom.js";
import { digitKeys } from "../../shell/ui/keys.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { cardPicture, mark } from "./art.js";
import { card } from "./card.js";
import { heading } from "./figures.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Hand} from "./actions.js" */
/** @import {Stock, View} from "./view.js" */

/** @param {Offer[]} offers @param {Stock} stock */
const offerFor = (offers, { id }) =>
  offers.find(({ verb, subject }) => ["buy", "pick"].includes(verb) && subject === id);

/** @param {number} price */
const tag = (price) => el("span", { class: "figure" }, mark("glory"), el("b", {}, price));

/** @param {Table} table @param {View} view @param {Offer[]} offers @param {Hand} hand */
export function priceList(table, { shop }, offers, hand) {
  const rows = shop.map((stock) => {
    const term = table.term("cards", stock.id);
    const row = button(
      { class: classes("entry", offerFor(offers, stock) && "lit"), onclick: () => hand.browse(true) },
      cardPicture(table, stock.id),
      el("strong", {}, term.name),
      tag(stock.price),
      el("span", { class: "entry-text" }, el("small", {}, term.facts.lines.join(" "))),
    );
    return explain(row, term);
  });
  return [heading(table.term("marks", "shop")), ...rows];
}

/** @param {Table} table @param {View} view @param {Offer[]} offers */
export const stall = (table, { shop, heroes, seat }, offers) =>
  shop.map((stock, slot) => {
    const offer = offerFor(offers, stock);
    const short = stock.price - heroes[seat].glory;
    const reason = !stock.fits ? say("dn-no-room") : short > 0 ? say("dn-too-expensive", { short }) : say("dn-at-entrance");
    const deal = offer
      ? button(
          {
            class: "button primary",
            "data-action": offer.action,
            "data-usual": true,
            "data-keys": digitKeys(slot + 1),
          },
          offer.verb === "pick" ? say("dn-take-free") : say("dn-buy"),
          spoken(table.term("cards", stock.id).name),
          keycap(slot + 1),
        )
      : el("small", {}, offers.length > 0 && reason);
    const onclick = () => offer && table.act(offer);
    const face = card(table, stock.id, tag(stock.price));
    // With no button beside it, the keyboard could not reach it.
    if (!offer) face.tabIndex = 0;
    return el("div", { class: classes("ware", offer && "lit"), onclick }, face, deal);
  });
