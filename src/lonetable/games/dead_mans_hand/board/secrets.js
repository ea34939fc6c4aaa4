// What two people at one screen must not see of each other.

import { BY_CARD } from "./choices.js";

/** @import {Discretion} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** Whether these leave a choice depends on the cards that the seat holds. */
const ABOUT_CARDS = /^(reply-|may-cancel|may-call|choose-preparation)/;

/** @type {Discretion} */
export const discretion = {
  needsSecrets: ({ prompt }) => prompt?.kind === "hit-or-stand",
  hangsOnSecrets: ({ prompt }) => ABOUT_CARDS.test(prompt?.kind ?? ""),
  isSecret: ({ kind }) => kind.endsWith("-seen"),
};

/** @param {Offer[]} offers */
export const publicOffers = (offers) => offers.filter(({ verb }) => !BY_CARD.includes(verb));

/** @param {View} view @returns {View} */
export function publicView(view) {
  const isOver = view.duel?.every(({ stood, bust }) => stood || bust);
  const duel = view.duel?.map((hand) => (isOver || hand.bust ? hand : { ...hand, hole: null, total: null }));
  return { ...view, hand: [], duel: duel ?? null };
}
