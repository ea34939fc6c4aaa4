// Numbers with their signs, and small things that explain themselves.

import { el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { cardPicture, mark } from "./art.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Child, Props} from "../../shell/ui/dom.js" */
/** @import {Explanation} from "../../shell/ui/tooltip.js" */
/** @import {Score} from "./view.js" */

/** @type {Score[]} */
export const SCORES = ["melee", "magic", "speed"];

/** More hearts than this are shown as a number. */
const MOST_HEARTS = 8;

/** A thing to look at, with its words for the keyboard and the screen reader.
 * @param {Explanation} term @param {Props} props @param {...Child} content
 */
export const exhibit = (term, props, ...content) =>
  explain(el("span", { role: "img", tabindex: 0, "aria-label": term.name, ...props }, ...content), term);

/** @param {Glossary} table @param {string} id @param {string | number} value @param {Child[]} content */
function counter(table, id, value, content) {
  const term = table.term("marks", id);
  return exhibit(term, { class: "figure", "data-figure": id, "aria-label": `${term.name}: ${value}` }, ...content);
}

/** @param {Glossary} table @param {string} id @param {string | number} value */
export const figure = (table, id, value) =>
  counter(table, id, value, [mark(id === "points" ? "point" : id), el("b", {}, value)]);

/** @param {Glossary} table @param {number} life @param {number} full */
export function hearts(table, life, full) {
  if (full > MOST_HEARTS) return figure(table, "life", `${life}/${full}`);
  const row = Array.from({ length: full }, (_, heart) => mark(heart < life ? "life" : "life-empty"));
  return counter(table, "life", `${life}/${full}`, row);
}

/** @param {Glossary} table @param {Partial<Record<Score, number>>} scores @param {Score} [inUse] */
export const scoreRow = (table, scores, inUse) =>
  el(
    "div",
    { class: "scores" },
    SCORES.filter((score) => scores[score] !== undefined).map((score) => {
      const node = figure(table, score, scores[score] ?? 0);
      node.classList.toggle("in-use", score === inUse);
      return node;
    }),
  );

/** A card as just its picture. @param {Glossary} table @param {string} id @param {...Child} badges */
export const thumb = (table, id, ...badges) =>
  exhibit(table.term("cards", id), { class: "thumb" }, cardPicture(table, id), ...badges);

/** A panel's title, which explains what the panel holds. @param {Explanation} term @param {...Child} aside */
export const heading = (term, ...aside) =>
  el("h2", {}, explain(el("span", { tabindex: 0 }, term.name), term), ...aside);
