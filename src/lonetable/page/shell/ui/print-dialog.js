// Asks how a game is to be printed, and opens the printout in a tab of its own.

import * as api from "../api.js";
import { request } from "../transport.js";
import { language, say, sayForGame } from "../words.js";
import { coverPicture } from "./cover.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { field, radios, toggle } from "./pickers.js";
import { LANGUAGES } from "./settings-dialog.js";
import { staticFile } from "./static.js";
import { complain } from "./toast.js";

/** @import {Box, Facts} from "../protocol.js" */

const PAPERS = [
  { id: "a4", name: "A4" },
  { id: "letter", name: "Letter" },
];
const USES_LETTER = /-(US|CA|MX|PH)\b/i;

/**
 * @param {Pick<Box, "id" | "title">} box @param {Facts} options
 * @param {{part: string, contents: string}} [alone] One part of the printout, and a line on what it holds.
 */
export function showPrinting({ id: game, title }, options, alone) {
  const paper = USES_LETTER.test(navigator.language) ? "letter" : "a4";
  const query = new URLSearchParams({ game, paper, ink: "full", lang: language(), options: JSON.stringify(options) });
  if (alone) query.set("part", alone.part);
  const address = () => `${staticFile("print.html")}?${query}`;
  const open = el("a", { class: "button primary", href: address(), target: "_blank" }, say("print-open"), icon("next"));
  /** @param {string} name @param {string} value */
  const choose = (name, value) => {
    query.set(name, value);
    open.href = address();
  };
  /** @param {string} name @param {string} label @param {typeof PAPERS} choices */
  const picker = (name, label, choices) =>
    radios({ label, kind: "segments", choices, value: query.get(name), onpick: (id) => choose(name, id) });
  openDialog(
    { title: say("print-title"), kind: "settings" },
    el(
      "div",
      { class: "print-subject" },
      coverPicture(game),
      el("p", {}, el("strong", {}, title), alone?.contents ?? sayForGame("print-contents", game)),
    ),
    picker("paper", say("print-paper"), PAPERS),
    picker("lang", say("language"), LANGUAGES),
    field(
      say("print-low-ink"),
      say("print-low-ink-help"),
      toggle(false, (isLow) => choose("ink", isLow ? "low" : "full")),
    ),
    open,
  );
}

/**
 * Options that don't fit together are refused here, and not in the new tab.
 * @param {string} game @param {() => Facts} [options] @param {string} [kind]
 */
export function printButton(game, options = () => ({}), kind = "link") {
  const onclick = () =>
    Promise.all([api.packedBox(game), request("setup", { body: { game, options: options() } })]).then(
      ([box]) => showPrinting(box, options()),
      complain,
    );
  return button({ class: kind, onclick }, icon("printer"), say("print"));
}
