// Which offers belong to which model, and what a click on one does.

import { openMenu } from "../../shell/ui/menu.js";
import { modelOf, nameOf } from "./figures.js";
import { objectiveOf } from "./goal-marks.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Moment} from "./view.js" */

const MOST_TARGETS = 3;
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

/** @param {Moment} moment @param {number} number */
export function offersOfModel(moment, number) {
  if (moment.card) return offersOfCard(moment, moment.card).filter((offer) => pickedModel(offer) === number);
  return moment.offers.filter((offer) => !BY_CARD.includes(offer.verb) && pickedModel(offer) === number);
}

/** Whether a touch on the street is now an order for the acting model. @param {Moment} moment */
export const isOrdering = ({ guide, card, draft, manual }) => Boolean(guide.rings) && !card && !draft && !manual;

/** These are lit and have buttons. An objective takes the room of one. @param {Moment} moment */
export const likeliestTargets = (moment) => (moment.guide.targets ?? []).slice(0, MOST_TARGETS - (objectiveOf(moment) ? 1 : 0));

/** @param {Moment} moment */
export function litModels(moment) {
  if (isOrdering(moment)) return likeliestTargets(moment).map(({ model }) => model);
  return moment.view.models.map(({ number }) => number).filter((number) => offersOfModel(moment, number).length > 0);
}

/** @param {Moment} moment @param {Offer} offer */
export function send({ table, orders, view }, offer) {
  orders.note(view, offer);
  table.act(offer);
}

/** @param {Moment} moment @param {number} number @param {Element} anchor */
export function pickModel(moment, number, anchor) {
  if (isOrdering(moment)) return moment.touch(number);
  const offers = offersOfModel(moment, number);
  if (offers.length === 1) send(moment, offers[0]);
  if (offers.length < 2) return;
  const name = nameOf(moment, modelOf(moment.view, number));
  const entries = offers.map((offer) => ({ ...offer, choose: () => send(moment, offer) }));
  openMenu(anchor, { name, hint: null, rule: offers[0].rule }, entries);
}
