// Which offers belong to which model, and what a click on one does.

import { openMenu } from "../../shell/ui/menu.js";
import { say } from "../../shell/words.js";
import { modelOf, nameOf, oddsLine } from "./figures.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Moment} from "./view.js" */

const BY_MODEL = ["give", "activate", "relieve", "swap", "redraw", "duck", "quick"];
const BY_TARGET = ["shoot", "charge"];
/** These spend a card from the hand. */
export const BY_CARD = ["play", "trade", "cancel", "call"];

/** The model that one picks in order to send it. @param {Offer} offer @returns {number | undefined} */
export function pickedModel({ verb, facts }) {
  if (BY_MODEL.includes(verb) || verb === "trade") return facts.model;
  return BY_TARGET.includes(verb) || verb === "play" ? facts.other || undefined : undefined;
}

/** @param {Moment} moment @param {string | null} card */
export const offersOfCard = ({ offers }, card) =>
  offers.filter(({ verb, facts }) => BY_CARD.includes(verb) && facts.card === card);

/**
 * While declaring, an enemy stands for the usual plans that fire from here.
 * @param {Moment} moment @param {number} number
 */
function plansAgainst({ guide, offers }, number) {
  if (!guide.enemies?.some(({ model, shot }) => model === number && shot)) return [];
  return offers.filter(({ action }) => guide.plans?.includes(action) && /^declare (aim |recover )*shoot/.test(action));
}

/** @param {Moment} moment @param {number} number */
export function offersOfModel(moment, number) {
  if (moment.card) return offersOfCard(moment, moment.card).filter((offer) => pickedModel(offer) === number);
  const own = moment.offers.filter((offer) => !BY_CARD.includes(offer.verb) && pickedModel(offer) === number);
  return [...own, ...plansAgainst(moment, number)];
}

/** @param {Moment} moment @param {Offer} offer @param {number} [target] Whom the activation's shots are for. */
export function send({ table, orders, view }, offer, target) {
  orders.note(view, offer, target);
  table.act(offer);
}

/** @param {Moment} moment @param {number} number @param {Element} anchor */
export function pickModel(moment, number, anchor) {
  const offers = offersOfModel(moment, number);
  if (!offers.length) return;
  if (offers.length === 1 && offers[0].verb !== "declare") return send(moment, offers[0]);
  const shot = moment.guide.enemies?.find(({ model }) => model === number)?.shot;
  const name = nameOf(moment, modelOf(moment.view, number));
  const hint = shot ? `${oddsLine(shot)}. ${shot.why || say("dm-no-modifiers")}.` : null;
  const entries = offers.map((offer) => ({ ...offer, choose: () => send(moment, offer, number) }));
  openMenu(anchor, { name, hint, rule: offers[0].rule }, entries);
}
