// The least that a board can be, for the two-seat toy game.

import { button, el, fill } from "/static/shell/ui/dom.js";

export function mount(table) {
  const hand = el("p", { class: "hand" });
  const choices = el("div", { class: "buttons" });
  const choice = (offer) =>
    button({ class: "button", "data-action": offer.action, onclick: () => table.act(offer) }, offer.label);
  return {
    root: el("div", { class: "sheet field-of-ambush" }, hand, choices, Object.values(table.parts)),
    draw(view, offers) {
      fill(hand, view.hand.join(" "));
      fill(choices, offers.map(choice));
    },
  };
}
