// A card, face up and large enough to read.

import { el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { cardPicture } from "./art.js";
import { hearts, scoreRow } from "./figures.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Child} from "../../shell/ui/dom.js" */
/** @import {Hero, Score} from "./view.js" */

/** @param {Glossary} table @param {string} id @param {...Child} figures */
export function card(table, id, ...figures) {
  const term = table.term("cards", id);
  const { kind, kind_name, lines, flavour } = term.facts;
  const text = el("div", { class: "card-text" }, el("p", {}, lines.join(" ")), el("p", { class: "flavour" }, flavour));
  return explain(
    el(
      "div",
      { class: "card", "data-kind": kind, "data-card": id },
      el("strong", { class: "card-name" }, term.name),
      el("div", { class: "card-art" }, cardPicture(table, id), el("span", { class: "card-kind" }, kind_name)),
      figures.length > 0 && el("div", { class: "card-figures" }, ...figures),
      text,
    ),
    term,
  );
}

/** @param {Glossary} table @param {Hero} hero @param {Score} [inUse] */
export const heroCard = (table, hero, inUse) =>
  card(table, hero.id, hearts(table, hero.life, hero.full_life), scoreRow(table, hero, inUse));
