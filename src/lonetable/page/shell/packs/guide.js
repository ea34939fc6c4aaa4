// How to make a pack of one's own.

import { request } from "../transport.js";
import { STANDARD, to } from "../routes.js";
import { coverPicture } from "../ui/cover.js";
import { button, el } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Box, PackGuide} from "../protocol.js" */

/** @param {Box} box */
function startingPoint({ id, title }) {
  const onclick = () => download(request("download_pack", { game: id, pack: STANDARD, kind: "xlsx" }));
  return button({ onclick }, coverPicture(id), el("strong", {}, icon("download"), title));
}

/** A few cells of a spreadsheet, with rows that have been added. @param {string} title @param {string[][]} table */
function sample(title, [head, ...rows]) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const body = el("tbody", {}, ...rows.map((cells) => row("td", cells)));
  const table = el("table", {}, el("thead", {}, row("th", head)), body);
  return el("div", { class: "pack-sample", role: "group", "aria-label": title, tabindex: 0 }, table);
}

/** @param {string} title @param {PackGuide} guide */
function howToWrite(title, guide) {
  const lists = guide.vocabulary.flatMap((list) => [el("dt", {}, list.title), el("dd", {}, list.words.join(", "))]);
  return el(
    "div",
    { class: "pack-writing" },
    el("h3", {}, title),
    guide.sample.length > 0 && sample(title, guide.sample),
    lists.length > 0 && el("details", {}, el("summary", {}, say("pack-guide-words")), el("dl", {}, lists)),
  );
}

/** @param {Box[]} catalog @param {Record<string, PackGuide>} guides */
export const guide = (catalog, guides) =>
  el(
    "section",
    { class: "pack-report pack-guide" },
    el("h2", {}, say("pack-guide-title")),
    el("p", {}, say("pack-guide-what")),
    el("div", { class: "pack-workshop" }, el("a", { class: "button primary", href: to.workshop() }, icon("pencil"), say("workshop")), el("small", {}, say("pack-guide-workshop"))),
    el(
      "ol",
      {},
      el(
        "li",
        {},
        say("pack-guide-download"),
        el("div", { class: "pack-starts" }, catalog.filter((box) => box.has_packs).map(startingPoint)),
      ),
      el("li", {}, say("pack-guide-change"), el("small", {}, say("pack-guide-columns")), catalog.filter(({ id }) => id in guides).map(({ id, title }) => howToWrite(title, guides[id]))),
      el("li", {}, say("pack-guide-drop")),
    ),
  );
