// Who sits where: people here, friends by a link, or bots of three levels.

import { door } from "../passes.js";
import { IS_SITE } from "../transport.js";
import { el } from "../ui/dom.js";
import { radios } from "../ui/pickers.js";
import { begin } from "../routes.js";
import { say } from "../words.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Box, Choice, Facts} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */

const LEVELS = ["novice", "steady", "best"];
export const FRIEND = "friend";

export const shareCommand = () => el("code", {}, "lonetable serve --share");

/** @param {string} bot */
const pips = (bot) =>
  el(
    "span",
    { class: "level", "aria-hidden": "true" },
    LEVELS.map((_, level) => el("i", { class: level <= LEVELS.indexOf(bot) && "reached" })),
  );

/** @param {Choice[]} bots */
export const usualBot = (bots) => (bots.find(({ id }) => id === "steady") ?? bots.at(0))?.id ?? "human";

/** The player takes the first seat. @param {Box} box @param {Facts} options @param {number} seats */
export const beginAgainstBots = ({ id: game, bots }, options, seats) =>
  begin({ game, options, seats: ["human", ...Array(seats - 1).fill(usualBot(bots))], dice: "computer" });

/** Weakest first. @param {Choice[]} bots */
export const byLevel = (bots) => bots.toSorted((a, b) => LEVELS.indexOf(a.id) - LEVELS.indexOf(b.id));

/**
 * The bots to offer as players. One that moves at random is no fun, so it is left out where there is a Novice.
 * @param {Choice[]} bots @param {string[]} [seated] Those who sit already.
 */
export const opponents = (bots, seated = []) =>
  byLevel(bots).filter(({ id }) => id !== "random" || seated.includes(id) || !bots.some((bot) => bot.id === "novice"));

/** @param {string} name @param {...Child} meaning */
const meaningOf = (name, ...meaning) => el("div", {}, el("dt", {}, name), el("dd", {}, ...meaning));

/** Picks are written into `seats`. @param {string[]} seats @param {Choice[]} bots @param {BoardModule["seatName"]} seatName */
export function seating(seats, bots, seatName) {
  const levels = opponents(bots, seats);
  const players = () => [
    { id: "human", name: say("human") },
    ...(door.shared ? [{ id: FRIEND, name: say("friend") }] : []),
    ...levels.map(({ id, name }) => ({ id, name, picture: pips(id) })),
  ];
  const rows = seats.map((player, seat) =>
    radios({
      label: seatName?.(seat) ?? say("seat", { number: seat + 1 }),
      kind: "segments",
      choices: players(),
      value: player,
      onpick: (id) => (seats[seat] = id),
    }),
  );
  const unshared = IS_SITE ? say("site-friend-hint") : say("friend-unshared-hint");
  const people = [
    meaningOf(`${say("human")}.`, say("human-hint")),
    meaningOf(`${say("friend")}.`, door.shared ? say("friend-hint") : [unshared, " ", !IS_SITE && shareCommand()]),
  ];
  const machines = levels.map(({ name, hint }) => meaningOf(say("bot-named", { name }), hint));
  return [...rows, el("dl", { class: "levels" }, people), el("dl", { class: "levels" }, machines)];
}
