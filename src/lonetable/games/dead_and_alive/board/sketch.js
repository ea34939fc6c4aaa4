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

/** @type {Glossary | null} */
let pack = null;

/** From now on, draw things as this pack pictures them. @param {Glossary | null} glossary */
export const drawFrom = (glossary) => void (pack = glossary);

/** @param {string} id @returns {string | undefined} */
const ownPicture = (id) => pack?.term("pictures", id).facts.image;

/** Whether the pack is about something other than zombies. */
export const isThemed = () => Boolean(pack?.term("figures", "zombie").facts.themed);

/** @param {string} href @param {Props} [props] */
export const photo = (href, props) =>
  svg("image", { href, width: 100, height: 100, preserveAspectRatio: "xMidYMid slice", class: "photo", ...props });

/** A picture as a paper figure on a stand. @param {string} href */
const standee = (href) =>
  svg(
    "g",
    { class: "standee" },
    svg("path", { d: "M34 177q26-12 52 0zM60 150v22" }),
    svg("rect", { x: 9, y: 44, width: 102, height: 110, rx: 6 }),
    photo(href, { x: 14, y: 49, width: 92 }),
  );

/** A drawing for use inside an SVG. @param {Sheet} sheet @param {string} id @param {Props} [props] */
export function use(sheet, id, props) {
  const own = sheet !== "marks" && ownPicture(id);
  if (own) return sheet === "figures" ? standee(own) : photo(own, props);
  return svg("use", { href: `${art(sheet)}#${isDrawn(sheet, id) ? id : (STAND_INS[sheet] ?? id)}`, ...props });
}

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
  return isDrawn("items", loaded) || ownPicture(loaded)
    ? loaded
    : (ITEMS_BY_KIND[table.term("items", loaded).facts.kind] ?? STAND_INS.items);
}

/** @param {string} item */
export const isEmpty = (item) => item.startsWith("empty-");

/** @param {Glossary} table @param {string} item */
export const itemSketch = (table, item) =>
  sketch("items", itemDrawing(table, item), isEmpty(item) ? "item spent" : "item");

/** @param {{number: number}} companion */
export const survivorDrawing = ({ number }) => `survivor-${((number + 2) % 3) + 1}`;

/** @param {string} enemy */
export const isZombie = (enemy) => enemy === "zombies" && !isThemed() && !ownPicture(enemy);

/** An enemy with no picture of its own is a shadow. @param {string} enemy */
export const enemyFace = (enemy) => (isZombie(enemy) ? "zombie" : ownPicture(enemy) ? enemy : "shadow");

/** @param {string} enemy @param {number} number Zombies take turns to have five looks. */
export const enemyDrawing = (enemy, number) => (isZombie(enemy) ? `zombie-${(number % 5) + 1}` : enemyFace(enemy));

/** @param {string} trap */
export const trapSketch = (trap) => sketch("items", ownPicture(trap) ? trap : "trap", "item");
