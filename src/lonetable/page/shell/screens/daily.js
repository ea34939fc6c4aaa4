// A game's deal for one date: the way into it, or how the first try went.

import * as api from "../api.js";
import { Refused, request } from "../transport.js";
import { loadSheet, loadTheme } from "../boards.js";
import { to, today } from "../routes.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { language, say } from "../words.js";

/** @import {DailyPage, DailyTry} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {string} date */
const inWords = (date) => new Date(`${date}T12:00`).toLocaleDateString(language(), { dateStyle: "long" });

/** @param {DailyTry} tried */
const verdict = ({ points, has_won, is_marked }) =>
  points === null ? say("daily-unfinished") : say("daily-result", { points, won: Number(has_won), marked: Number(is_marked) });

/** @param {string} game @param {DailyPage} page */
function deal(game, { date, rules, first, others }) {
  const start = async () => (location.hash = to.play((await request("start_daily", { game, date })).id));
  const past = others.map((tried) => el("li", {}, el("a", { href: to.play(tried.id) }, el("strong", {}, inWords(tried.date)), el("small", {}, verdict(tried)))));
  return [
    el("p", {}, el("strong", {}, inWords(date)), el("br"), say("daily-what")),
    el("details", {}, el("summary", {}, say("house-rules")), el("small", {}, rules)),
    first && el("p", { class: "daily-first" }, verdict(first)),
    el(
      "div",
      { class: "buttons" },
      first && el("a", { class: "button primary", href: to.play(first.id) }, first.points === null ? say("daily-go-on") : say("show-ending")),
      first?.points !== null && busyButton(first ? "button" : "button primary large", start, icon("play"), first ? say("daily-again") : say("daily-play")),
    ),
    past.length > 0 && el("section", {}, el("h2", {}, say("daily-past")), el("ul", { class: "rungs" }, past)),
  ];
}

/** @param {Visit} visit */
export async function dailyScreen({ path: [game, date], show }) {
  const [box] = await Promise.all([api.box(game), loadTheme(game), loadSheet("shell/css/progress.css")]);
  const content = await request("daily_page", { game, date: date || today() }).then(
    (page) => deal(game, page),
    (error) => {
      if (!(error instanceof Refused) || !date) throw error;
      return [el("p", {}, error.message), el("div", { class: "buttons" }, el("a", { class: "button primary", href: to.daily(game) }, say("daily-to-today")))];
    },
  );
  const head = el("header", {}, el("p", { class: "eyebrow" }, box.title), el("h1", {}, say("daily")));
  show({ title: say("daily"), game }, bar({}), el("main", { class: "sheet progress" }, head, content));
}
