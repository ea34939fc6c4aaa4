// A game's whole rulebook on one page.

import { packedBox } from "../api.js";
import { request } from "../transport.js";
import { loadTheme } from "../boards.js";
import { packPicker } from "../packs/picker.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button, el } from "../ui/dom.js";
import { printButton } from "../ui/print-dialog.js";
import { ruleSection } from "../ui/rulebook.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function rulesScreen({ path: [game, pack], show }) {
  const [rules, box] = await Promise.all([request("rules", { game, pack }), packedBox(game, pack)]);
  const { title, credit, sections } = rules;
  const playable = await loadTheme(game);
  const pages = sections.map((section) => ruleSection(section, "h2"));
  /** @param {HTMLElement} page */
  const turnTo = (page) => {
    page.focus({ preventScroll: true });
    page.scrollIntoView();
  };
  const contents = el(
    "nav",
    { class: "contents", "aria-label": say("contents") },
    sections.map((section, index) => button({ onclick: () => turnTo(pages[index]) }, section.title)),
    playable && el("a", { class: "button primary", href: to.newGame(game, "", pack) }, say("new-game")),
  );
  const text = el(
    "div",
    {},
    el(
      "div",
      { class: "sheet-head" },
      el("div", {}, el("p", { class: "eyebrow" }, say("rules")), el("h1", {}, title)),
      box.has_printout && printButton(game, () => (pack ? { pack } : {})),
    ),
    packPicker(box, (picked) => to.rules(game, picked)),
    pages,
    el("p", { class: "credit" }, credit),
  );
  show({ title, game }, bar({}), el("main", { class: "sheet rules" }, contents, text));
}
