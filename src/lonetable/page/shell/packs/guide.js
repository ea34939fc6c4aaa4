// How to make a pack of one's own.

import { request } from "../transport.js";
import { STANDARD } from "../routes.js";
import { coverPicture } from "../ui/cover.js";
import { button, el } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Box} from "../protocol.js" */

/** @param {Box} box */
function startingPoint({ id, title }) {
  const onclick = () => download(request("download_pack", { game: id, pack: STANDARD, kind: "xlsx" }));
  return button({ onclick }, coverPicture(id), el("strong", {}, icon("download"), title));
}

/** A few cells of a spreadsheet, with a row that has been added. */
function sample() {
  const [head, ...rows] = say("pack-guide-sample")
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  return el("table", {}, el("thead", {}, row("th", head)), el("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

/** @param {Box[]} catalog */
export const guide = (catalog) =>
  el(
    "section",
    { class: "pack-report pack-guide" },
    el("h2", {}, say("pack-guide-title")),
    el("p", {}, say("pack-guide-what")),
    el(
      "ol",
      {},
      el(
        "li",
        {},
        say("pack-guide-download"),
        el("div", { class: "pack-starts" }, catalog.filter((box) => box.has_packs).map(startingPoint)),
      ),
      el("li", {}, say("pack-guide-change"), sample(), el("small", {}, say("pack-guide-columns"))),
      el("li", {}, say("pack-guide-drop")),
    ),
  );
