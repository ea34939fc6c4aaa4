// What a finished game came to: its score, the personal best, and the next thing to try.

import { request } from "../transport.js";
import { sendChallenge } from "../packs/sending.js";
import { isHostOf } from "../passes.js";
import { to, today } from "../routes.js";
import { busyButton } from "../ui/busy-button.js";
import { copyButton } from "../ui/copying.js";
import { dots, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { wording } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {FinalScore} from "../protocol.js" */

/** @param {FinalScore} result */
function scoreSheet({ score: { total, parts }, best }) {
  const rows = parts.map(({ label, count, each }) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, count > 1 && `${count} × ${each}`), el("td", {}, count * each)),
  );
  const record = best !== null && el("small", {}, total > best ? say("score-new-best", { best }) : say("score-best", { best }));
  return el("details", {}, el("summary", {}, el("strong", {}, say("score", { total })), " ", record), el("table", {}, el("tbody", {}, rows)));
}

/** The Master plays the deal only now, which on a phone can take a while. @param {string} game @param {FinalScore} result */
function daily(game, { date, is_first_try, is_marked, lines }) {
  const master = el("p", { role: "status" }, say("daily-master-plays"), " ", dots());
  request("masters_result", { game, date }).then(
    ({ points, has_won }) => fill(master, say("daily-master", { points, won: Number(has_won) })),
    (error) => fill(master, wording(error)),
  );
  const text = [...lines, `${location.origin}${location.pathname}${to.daily(game, date)}`].join("\n");
  const note = is_first_try ? is_marked && say("daily-marked") : say("daily-not-first");
  return [master, note && el("small", {}, note), copyButton(text, say("daily-copy"))];
}

/** It fills itself in. @param {string} id @param {string} game @param {string} [token] A seat's. */
export function finalScorePanel(id, game, token) {
  const root = el("div", { class: "final-score" });
  /** @param {FinalScore | null} result */
  const draw = (result) => {
    if (!result) return;
    const { score, to_beat, date, next } = result;
    const href = next?.kind === "rung" ? to.ladder(game) : to.daily(game);
    fill(
      root,
      scoreSheet(result),
      to_beat !== null && el("p", {}, say("challenge-result", { theirs: to_beat, lead: ["behind", "level", "ahead"][Math.sign(score.total - to_beat) + 1] })),
      date && daily(game, result),
      isHostOf(id) && busyButton("link", () => sendChallenge(id), icon("people"), say("challenge")),
      next && el("a", { class: "link", href }, say("next-thing", next), icon("next")),
    );
  };
  // The ending is whole without a score, so a failure here is not shown.
  request("final_score", { game_id: id, today: today() }, { token }).then(draw, () => {});
  return root;
}
