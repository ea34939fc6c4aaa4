// The drawings in art/, by what they show. A thing that has none, from a user's own pack, gets one by its kind.

import { svg } from "../../shell/ui/dom.js";
import { openArt } from "../../shell/ui/sprites.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Props} from "../../shell/ui/dom.js" */
/** @typedef {"buildings" | "faces" | "figures" | "items" | "marks"} Sheet */

/** @type {Record<string, string>} */
const STAND_INS = { buildings: "office", faces: "citizen", figures: "citizen", items: "parcel" };

/** @type {Record<string, string>} */
const ITEMS_BY_KIND = { "hand-weapon": "crowbar", gun: "rifle", engine: "chainsaw", healing: "medkit", fuel: "fuel" };

const { art, isDrawn } = await openArt(import.meta.url, Object.keys(STAND_INS));
export { art };

/** A drawing for use inside an SVG. @param {Sheet} sheet @param {string} id @param {Props} [props] */
export const use = (sheet, id, props) =>
  svg("use", { href: `${art(sheet)}#${isDrawn(sheet, id) ? id : (STAND_INS[sheet] ?? id)}`, ...props });

/** A drawing for use in HTML. @param {Sheet} sheet @param {string} id @param {string} [kind] */
export const sketch = (sheet, id, kind = "") =>
  svg(
    "svg",
    { class: `sketch ${kind}`, viewBox: sheet === "figures" ? "0 0 120 180" : "0 0 100 100", "aria-hidden": "true" },
    use(sheet, id),
  );

/** An empty weapon looks like the loaded one. @param {Glossary} table @param {string} item */
export function itemDrawing(table, item) {
  const loaded = item.replace(/^empty-/, "");
  return isDrawn("items", loaded) ? loaded : (ITEMS_BY_KIND[table.term("items", loaded).facts.kind] ?? STAND_INS.items);
}

/** @param {string} item */
export const isEmpty = (item) => item.startsWith("empty-");

/** @param {Glossary} table @param {string} item */
export const itemSketch = (table, item) =>
  sketch("items", itemDrawing(table, item), isEmpty(item) ? "item spent" : "item");

/** @param {{number: number}} companion */
export const survivorDrawing = ({ number }) => `survivor-${((number + 2) % 3) + 1}`;

/** @param {number} number */
export const zombieDrawing = (number) => `zombie-${(number % 5) + 1}`;
