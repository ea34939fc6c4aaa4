// The end screen: why the game ended, and what to do next.

import { request } from "../transport.js";
import { isHostOf } from "../passes.js";
import { to } from "../routes.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { exportRecord } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {Board, BoardModule} from "../board-interface.js" */
/** @import {Outcome, SeatView} from "../protocol.js" */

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

/** @param {SeatView} seatView @param {Outcome} outcome @param {BoardModule} module @param {Board} board */
export function showEnding(seatView, outcome, module, board) {
  const { id, game, seat, view, advised } = seatView;
  const again = () =>
    request("play_again", { game_id: id }).then((next) => (location.hash = to.play(next.id)), complain);
  const another = el("a", { class: "link", href: to.newGame(game) }, say("another-set-up"));
  request("box_of_game", { game_id: id }).then(
    ({ pack }) => (another.href = to.newGame(game, "", pack)),
    () => {},
  );
  const tally = (board.tally?.(view) ?? []).map(({ label, value }) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  openDialog(
    { title: outcome.title, kind: "ending" },
    module.ending && el("img", { src: module.ending(outcome), alt: "" }),
    el("p", { class: "ending-why" }, outcome.text),
    tally.length > 0 && el("dl", { class: "tally" }, tally),
    helpTaken(seatView),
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
