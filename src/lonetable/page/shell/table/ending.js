// The end screen: why the game ended, and what to do next.

import { request } from "../transport.js";
import { isHostOf } from "../passes.js";
import { to } from "../routes.js";
import { draftFrom } from "../screens/set-up-draft.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { oneAtATime } from "../ui/double-press.js";
import { exportRecord } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { playerName } from "./players.js";
import { finalScorePanel } from "./final-score.js";

/** @import {Board, BoardModule} from "../board-interface.js" */
/** @import {Outcome, SeatView} from "../protocol.js" */
/** @import {Match} from "./match.js" */

/** @param {{take_backs: number, hints: number, adjusted: boolean}} game */
export const helpTaken = ({ take_backs, hints, adjusted }) =>
  (take_backs + hints > 0 || adjusted) &&
  el(
    "small",
    {},
    take_backs > 0 && say("take-backs", { count: take_backs }),
    " ",
    hints > 0 && say("hints-used", { count: hints }),
    " ",
    adjusted && say("adjusted-game"),
  );

/**
 * Say who won. It is empty for a game of one, whose title says it all.
 * @param {{seats: string[], places?: SeatView["places"]}} game @param {Outcome} outcome
 * @param {number[]} [here] The seats that are played on this screen.
 */
export function whoWon({ seats, places }, { winners }, here = []) {
  if (seats.length === 1) return "";
  const names = winners.map((seat) => {
    const name = places ? playerName({ places }, seat) : say("seat", { number: seat + 1 });
    const who = seats[seat] !== "human" ? "bot" : here.length === 1 && here[0] === seat ? "you" : "other";
    return say("winner", { name, who });
  });
  return say("winners", { count: names.length, names: names.join(", ") });
}

/** @param {Match} match @param {Outcome} outcome @param {BoardModule} module @param {Board} board */
export function showEnding({ seatView, here, token }, outcome, module, board) {
  const { id, game, seat, view, advised } = seatView;
  const again = oneAtATime(() =>
    request("play_again", { game_id: id }).then((next) => (location.hash = to.play(next.id)), complain),
  );
  const changeSetUp = () =>
    request("box_of_game", { game_id: id }).then(({ pack }) => {
      draftFrom(seatView, pack);
      location.hash = to.newGame(game, "", pack);
    }, complain);
  const another = button({ class: "link", onclick: changeSetUp }, say("another-set-up"));
  const winners = whoWon(seatView, outcome, here);
  const tally = (board.tally?.(view) ?? []).map(({ label, value }) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  openDialog(
    { title: outcome.title, kind: "ending" },
    el(
      "div",
      { class: "ending-story", tabindex: 0, role: "group", "aria-label": outcome.title },
      module.ending && el("img", { src: module.ending(outcome, view), alt: "" }),
      winners && el("p", { class: "ending-winners" }, el("strong", {}, winners)),
      el("p", { class: "ending-why" }, outcome.text),
      seat !== null && finalScorePanel(id, game, token),
      tally.length > 0 && el("dl", { class: "tally" }, tally),
      helpTaken(seatView),
    ),
    el(
      "div",
      { class: "buttons" },
      isHostOf(id) && button({ class: "button primary", autofocus: true, onclick: again }, say("again")),
      seat !== null && advised && el("a", { class: "button", href: to.review(id, seat) }, icon("chart"), say("review")),
      seat !== null && el("a", { class: "button", href: to.replay(id, seat) }, icon("play"), say("replay")),
    ),
    el(
      "div",
      { class: "buttons" },
      isHostOf(id) && another,
      seat !== null && button({ class: "link", onclick: () => exportRecord(id) }, say("export")),
      el("a", { class: "link", href: to.home }, say("to-home")),
    ),
  );
}
