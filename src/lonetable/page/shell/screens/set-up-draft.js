// What the new-game form holds, kept for each game and pack.

import { STANDARD, to } from "../routes.js";
import { remember } from "../tab-memory.js";
import { FRIEND } from "./seating.js";

/** @import {Facts, SeatView} from "../protocol.js" */
/** @typedef {{options: Facts, seats: string[], dice: string, showsHouseRules?: boolean, isFresh?: boolean}} SetUpDraft A fresh one has not been shown. */

/** @param {string} game @param {string | null} [pack] */
export const draftName = (game, pack) => `set-up ${game} ${pack || STANDARD}`;

/** Have the form open as this game was set up. @param {SeatView} seatView @param {string | null} pack */
export function draftFrom({ game, options, seats, places, dice }, pack) {
  const players = seats.map((player, seat) => (places[seat].away ? FRIEND : player));
  remember(draftName(game, pack), { options, seats: players, dice });
}

/** Go to the form with these options and their pack. @param {string} game @param {Facts} options */
export function openSetUp(game, options) {
  remember(draftName(game, options.pack), { options, seats: ["human"], dice: "computer" });
  location.hash = to.newGame(game, "", options.pack);
}
