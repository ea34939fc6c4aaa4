// The die, card or choice that the rules wait for.

import { el } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { playingCard } from "../card.js";
import { gangName, tapButton, tick, token } from "./controls.js";
import { diePad, shotSum } from "./sums.js";

/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Desk, Question} from "./facts.js" */

/** @param {Desk} desk @param {Question} question */
function die(desk, { chance, offers, shot, needs, model }) {
  const faces = shot?.faces ?? offers.map((_, place) => (!needs ? "" : place + 1 < needs ? "fails" : "holds"));
  return [
    ...(shot ? shotSum(shot) : []),
    needs && model ? tick(desk, model, "sees-boss") : null,
    diePad(desk, "roll", faces),
    tapButton(desk, "chance", { class: "button primary large" }, say("mini-roll", { die: chance })),
  ];
}

/** @param {Desk} desk @param {Question} question */
function card(desk, { cards = [], seat }) {
  const { suit } = desk.view.sides[seat];
  const keys = cards.map((value) => tapButton(desk, `draw ${value}`, {}, playingCard(value, suit)));
  return [
    el("div", { class: "mini-pad mini-deck" }, keys),
    tapButton(desk, "chance", { class: "button" }, say("mini-deal-one")),
  ];
}

/**
 * Offers of one kind that differ only in their model share a row of faces.
 * @param {Desk} desk @param {Offer[]} offers
 */
function offerGroup(desk, offers) {
  const { view } = desk;
  const [{ verb, facts }] = offers;
  if (!facts.model || verb === "keep") {
    /** @param {Offer} offer */
    const key = ({ action, label }) =>
      tapButton(desk, action, { class: "button primary large" }, verb === "pass" ? say("mini-pass") : label);
    return el("div", { class: "mini-buttons" }, offers.toSorted((one, other) => (one.facts.count ?? 0) - (other.facts.count ?? 0)).map(key));
  }
  const keys = offers.map(({ action, label, facts }) => {
    const model = view.models[facts.model - 1];
    const card = model.card && playingCard(model.card, view.sides[model.seat].suit);
    return tapButton(desk, action, { "aria-label": label, title: label }, token(desk, model), card);
  });
  const caption = say("mini-offers", { verb });
  return el("div", {}, caption && el("small", {}, caption), el("div", { class: "mini-tokens" }, keys));
}

/** @param {Desk} desk @param {Question} question */
function choice(desk, { offers }) {
  const verbs = [...new Set(offers.map(({ verb }) => verb))].toSorted(
    (one, other) => +(one === "pass") - +(other === "pass"),
  );
  return verbs.map((verb) =>
    offerGroup(
      desk,
      offers.filter((offer) => offer.verb === verb),
    ),
  );
}

/** @param {Desk} desk @param {Question} question */
export function asking(desk, question) {
  const { chance, kind, model, seat, text } = question;
  const whose = chance === "card" && model ? desk.view.models[model - 1] : null;
  const given = question.offers[0].verb === "give" && question.offers[0].facts.card;
  const [name, gang] = [whose?.name ?? "", gangName(desk, seat)];
  const heading = el(
    "h2",
    { class: "mini-question" },
    whose && token(desk, whose),
    given && playingCard(given, desk.view.sides[seat].suit),
    say("mini-asks", { kind: kind, text, name, gang }),
  );
  return [heading, ...(chance === "card" ? card : chance ? die : choice)(desk, question)];
}
