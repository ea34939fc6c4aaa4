// The player's own wins beside the odds, and each side's rolls beside fair dice.

import { request } from "../transport.js";
import { loadSheet, loadTheme } from "../boards.js";
import { percent } from "../review/figures.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { el } from "../ui/dom.js";
import { histogram } from "../ui/histogram.js";
import { say } from "../words.js";

/** @import {ResultRow, Results, SideRolls} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {ResultRow} row */
function resultRow({ role, preset, rules, own_pack, others, odds, games, wins, low, high, helped }) {
  const company = others.map((name) => (name === "human" ? say("results-people") : say("seat-bot", { name })));
  const setUp = [role && own_pack && say("results-own-pack"), role && (preset ?? say("house-rules")), rules];
  const facts = [...setUp, ...company, helped > 0 && say("results-helped", { count: helped })];
  const marks = [el("i", { class: "span" }), odds !== null && el("i", { class: "expected" }), el("i", { class: "rate" })];
  const scale = { class: "scale", "--low": low, "--high": high, "--rate": wins / games, "--odds": odds, "aria-hidden": "true" };
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, role || say("results-own-pack")), el("small", {}, facts.filter(Boolean).join(" · "))),
    el("div", scale, marks, el("small", {}, percent(0, true)), el("small", {}, percent(1, true))),
    el(
      "div",
      { class: "score" },
      el("strong", {}, say("results-score", { wins, games })),
      odds !== null && el("small", {}, say("results-odds", { chance: percent(odds, true) })),
    ),
  );
}

/** What the marks on the scales mean. @param {ResultRow[]} rows */
function key(rows) {
  /** @param {string} mark @param {string} meaning */
  const entry = (mark, meaning) => el("small", {}, el("i", { class: mark }), meaning);
  return el(
    "p",
    { class: "results-key", "aria-hidden": "true" },
    entry("rate", say("results-key-rate")),
    entry("span", say("results-key-span")),
    rows.some(({ odds }) => odds !== null) && entry("expected", say("results-key-odds")),
  );
}

/** @param {SideRolls} rolls */
function sideRolls({ side, dice, faces, verdict, count, mean, low, high }) {
  const [average, least, most] = [mean, low, high].map((figure) => Number(figure.toFixed(2)));
  return histogram(
    faces,
    el("strong", {}, say("results-side", { side }), " · ", dice),
    say("results-rolls", { count, mean: average, low: least, high: most }),
    " ",
    el("b", { "data-verdict": verdict }, say("results-verdict", { verdict })),
  );
}

/** @param {Results["standings"]} standings */
function standingsTable(standings) {
  const heads = ["role", "best", "streak", "longest", "rung"].map((column) => el("th", { scope: "col" }, say("standing-head", { column })));
  const rows = standings.map(({ role, best, streak, longest_streak, rung }) =>
    el("tr", {}, el("th", { scope: "row" }, role), [best, streak, longest_streak, rung || "—"].map((figure) => el("td", {}, figure))),
  );
  return el("table", { class: "standings" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows));
}

/** @param {Results} results */
function ledger({ game, title, left_out, repeats, rows, standings, dice }) {
  return el(
    "section",
    { class: "sheet results-game", "data-game": game },
    el("h2", {}, title),
    standings.length > 0 && standingsTable(standings),
    rows.length ? [el("ul", {}, rows.map(resultRow)), key(rows)] : el("p", {}, say("results-unfinished")),
    left_out > 0 && el("small", {}, say("results-left-out", { count: left_out })),
    repeats > 0 && el("small", {}, say("results-repeats", { count: repeats })),
    dice.length > 0 && [el("h3", {}, say("review-dice")), el("div", { class: "results-dice" }, dice.map(sideRolls))],
  );
}

/** @param {Visit} visit */
export async function resultsScreen({ show }) {
  const [games] = await Promise.all([request("results", {}), loadSheet("shell/css/results.css")]);
  await Promise.all(games.map(({ game }) => loadTheme(game)));
  const lead = !games.length && el("p", {}, say("results-none"), " ", el("a", { href: to.home }, say("to-home")));
  const head = el("header", {}, el("h1", {}, say("results")), lead);
  show({ title: say("results") }, bar({}), el("main", { class: "results-page" }, head, games.map(ledger)));
}
