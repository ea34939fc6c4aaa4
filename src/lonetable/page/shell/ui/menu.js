// What can be done with one thing on the board, shown beside it.

import { openDialog } from "./dialog.js";
import { button, el, keycap } from "./dom.js";
import { digitKeys } from "./keys.js";
import { placeBeside } from "./place.js";
import { ruleLink } from "./rulebook.js";

/** @import {Odds, Term} from "../protocol.js" */
/**
 * @typedef {{label: string, hint?: string | null, odds?: Odds | null, action?: string, choose: () => void}} Entry
 */

/** @param {Element} anchor @param {Pick<Term, "name" | "hint" | "rule">} term @param {Entry[]} entries */
export function openMenu(anchor, { name, hint, rule }, entries) {
  const rows = entries.map(({ label, hint: detail, odds, action, choose }, index) => {
    const keys = digitKeys(index + 1);
    const onclick = () => {
      menu.close();
      choose();
    };
    const props = { class: "menu-entry", "data-keys": keys, "data-action": action, autofocus: index === 0, onclick };
    const words = el("span", {}, label, detail && el("small", {}, detail), odds && el("small", {}, odds.text));
    return button(props, words, keys && keycap(index + 1));
  });
  const menu = openDialog({ title: name, kind: "menu" }, hint && el("p", {}, hint), rows, ruleLink(rule, "KeyR"));
  menu.addEventListener("keydown", ({ code }) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[code];
    if (step) rows.at((rows.findIndex((row) => row === document.activeElement) + step) % rows.length)?.focus();
  });
  placeBeside(menu, anchor);
  // The phone may be turned while it is open.
  const observer = new ResizeObserver(() => placeBeside(menu, anchor));
  for (const node of [menu, document.documentElement]) observer.observe(node);
  menu.addEventListener("close", () => observer.disconnect());
}
