// The pictures in art/, by card. A card that has none, from a user's own pack, gets its sheet's `unknown`.

import { svg } from "../../shell/ui/dom.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Props} from "../../shell/ui/dom.js" */

/** The sheet for each kind of card; the rest are in `cards`. @type {Record<string, string>} */
const SHEETS = { hero: "heroes", monster: "monsters", entrance: "locations", passage: "locations", room: "locations" };

/** @param {string} file */
export const art = (file) => new URL(`art/${file}.svg`, import.meta.url).pathname;

/** @param {string} sheet */
async function contents(sheet) {
  const text = await (await fetch(art(sheet))).text();
  return [...text.matchAll(/<symbol id="([^"]+)"/g)].map(([, id]) => `${art(sheet)}#${id}`);
}

const DRAWN = new Set((await Promise.all(["heroes", "monsters", "locations", "cards"].map(contents))).flat());

/** @param {string} sheet @param {string} id */
export const symbol = (sheet, id) => `${art(sheet)}#${DRAWN.has(`${art(sheet)}#${id}`) ? id : "unknown"}`;

/** @param {Table} table @param {string} id */
export function cardSymbol(table, id) {
  const { kind, task } = table.term("cards", id).facts;
  return symbol(SHEETS[kind] ?? "cards", task ?? id);
}

/** @param {string} id */
export const markSymbol = (id) => `${art("marks")}#${id}`;

/** For use inside an SVG, centred on a point. @param {string} href @param {number} size @param {Props} [props] */
export const stamp = (href, size, { x = 0, y = 0, ...props } = {}) =>
  svg("use", { href, x: x - size / 2, y: y - size / 2, width: size, height: size, ...props });

/** For use in HTML. @param {string} href @param {string} [kind] */
export const picture = (href, kind = "picture") =>
  svg("svg", { class: kind, viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("use", { href }));

/** @param {Table} table @param {string} id */
export const cardPicture = (table, id) => picture(cardSymbol(table, id));

/** @param {string} deck */
export const cardBack = (deck) => picture(symbol("cards", `back-${deck}`));

/** @param {string} id */
export const mark = (id) => picture(markSymbol(id), "mark");
