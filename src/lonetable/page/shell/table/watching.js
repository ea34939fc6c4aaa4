// Opens a saved game for viewing, in the replay and the review.

import { request } from "../transport.js";
import { loadBoard } from "../boards.js";
import { el } from "../ui/dom.js";
import { noteHouseRules } from "../ui/rulebook.js";
import { say } from "../words.js";
import { Stage } from "./stage.js";

/** @import {Replay} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function openForViewing({ path: [id, seatName], signal }) {
  const [opened, replay] = await Promise.all([
    request("open_game", { game_id: id }),
    request("replay", { game_id: id, seat: seatName ? Number(seatName) : null }),
  ]);
  const [module, box] = await Promise.all([loadBoard(opened.game), request("box_of_game", { game_id: id })]);
  const stage = new Stage(opened, module, {
    act() {},
    run() {},
    preview: async () => ({ legal: false, detail: "" }),
    plan: async () => ({}),
    signal,
  });
  noteHouseRules(id, box, replay.options, signal);
  return { source: { id, seat: replay.seat, replay }, stage, title: box.title };
}

/**
 * Links to the same game as each other seat saw it.
 * @param {Replay} replay @param {(seat: number) => string} address
 */
export const seatLinks = ({ open_seats, seat }, address) =>
  open_seats
    .filter((other) => other !== seat)
    .map((other) => el("a", { class: "link", href: address(other) }, say("seat", { number: other + 1 })));
