// What the board draws while the veil is down. pacing.py says when it is.

import { BY_CARD } from "./choices.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** @param {Offer[]} offers */
export const publicOffers = (offers) => offers.filter(({ verb }) => !BY_CARD.includes(verb));

/** @param {View} view @returns {View} */
export function publicView(view) {
  const isOver = view.duel?.every(({ stood, bust }) => stood || bust);
  const duel = view.duel?.map((hand) => (isOver || hand.bust ? hand : { ...hand, hole: null, total: null }));
  return { ...view, hand: [], duel: duel ?? null };
}
