// A game's rules, as a page or in a dialog over the table.

import { request } from "../transport.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";
import { button, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { complain } from "./toast.js";

/** @import {BoxOfGame, Facts, Option, Section, RuleTable} from "../protocol.js" */

const NARROW_COLUMNS = 3;

/** @type {string[]} */
let houseRules = [];
/** The game on the table, whose own pack the book describes. */
let atTable = "";

/** @param {RuleTable} table */
function ruleTable({ title, head, rows }) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const body = el("tbody", {}, ...rows.map((cells) => row("td", cells)));
  const table = el("table", {}, el("caption", {}, title), el("thead", {}, row("th", head)), body);
  const scrolls = { class: "wide-table", tabindex: 0, role: "region", "aria-label": title };
  return head.length > NARROW_COLUMNS ? el("div", scrolls, table) : table;
}

/**
 * The book gives the rules as written, so at a table it must say where this game departs from them.
 * @param {string} id @param {BoxOfGame} box @param {Facts} options @param {AbortSignal} signal
 */
export function noteHouseRules(id, box, options, signal) {
  /** @param {Option} option */
  const worded = ({ name, kind, label, choices }) => {
    const value = options[name];
    if (kind === "switch") return `${label}: ${value ? say("switch-on") : say("switch-off")}`;
    return `${label}: ${[value]
      .flat()
      .map((one) => choices?.find((choice) => choice.id === one)?.name ?? one)
      .join(", ")}`;
  };
  /** @param {Option} option */
  const departs = ({ name, house_rule, default: usual }) =>
    house_rule && usual !== null && String(options[name]) !== String(usual);
  houseRules = [...box.options, ...box.figures].filter(departs).map(worded);
  atTable = id;
  signal.addEventListener("abort", () => ([houseRules, atTable] = [[], ""]));
}

/** @param {Section} section @param {"h2" | "h3"} heading */
export function ruleSection({ id, title, paragraphs, rulings, tables }, heading) {
  return el(
    "section",
    { class: "rule", "data-rule": id, tabindex: -1 },
    el(heading, {}, title),
    paragraphs.map((text) => el("p", {}, text)),
    rulings.length > 0 &&
      el(
        "div",
        { class: "rulings" },
        el("strong", {}, say("rulings")),
        el("small", {}, say("rulings-hint")),
        el("ul", {}, ...rulings.map((text) => el("li", {}, text))),
      ),
    tables.length > 0 && el("div", { class: "rule-tables" }, tables.map(ruleTable)),
  );
}

/** Show the rules of the game on the screen, open at one section. @param {string | null} [rule] */
export async function showRule(rule) {
  const { game = "" } = document.documentElement.dataset;
  const book = await (atTable ? request("rules_of_game", { game_id: atTable }) : request("rules", { game })).catch(
    complain,
  );
  if (!book) return;
  const page = el("div", { class: "rule-page", tabindex: 0, role: "region", "aria-label": book.title });
  const note =
    houseRules.length > 0 &&
    el("p", { class: "house-note" }, el("strong", {}, say("house-rules-here")), " ", houseRules.join(" · "));
  const tabs = book.sections.map((section, index) => button({ onclick: () => turnTo(index) }, section.title));
  /** @param {number} chosen */
  const turnTo = (chosen) => {
    tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(index === chosen)));
    tabs[chosen].focus();
    fill(page, note, ruleSection(book.sections[chosen], "h3")).scrollTop = 0;
  };
  const contents = el("nav", { class: "contents", "aria-label": say("contents") }, tabs);
  openDialog({ title: say("rules"), kind: "rulebook" }, contents, page);
  const wanted = book.sections.findIndex(({ id }) => id === rule);
  turnTo(Math.max(0, wanted));
}

/** @param {string | null} rule @param {string} [keys] */
export const ruleLink = (rule, keys) =>
  rule &&
  button({ class: "link rule-link", "data-keys": keys, onclick: () => showRule(rule) }, icon("book"), say("read-rule"));
