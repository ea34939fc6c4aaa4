// The pictures in art/. A card or a legend that has none, from a user's own pack, gets a stand-in.

import { svg } from "../../shell/ui/dom.js";

/** @import {Props} from "../../shell/ui/dom.js" */

/** @param {string} file */
export const art = (file) => new URL(`art/${file}.svg`, import.meta.url).pathname;

/** @param {string} sheet */
async function contents(sheet) {
  const text = await (await fetch(art(sheet))).text();
  return [...text.matchAll(/<symbol id="([^"]+)"/g)].map(([, id]) => `${sheet}#${id}`);
}

const DRAWN = new Set((await Promise.all(["cards", "faces", "marks", "models", "props"].map(contents))).flat());

/** The first of these that is drawn. @param {string} sheet @param {...(string | null)} ids */
export const symbol = (sheet, ...ids) => `${art(sheet)}#${ids.find((id) => DRAWN.has(`${sheet}#${id}`)) ?? "unknown"}`;

/** For use inside an SVG, centred on a point. @param {string} href @param {number} size @param {Props} [props] */
export const stamp = (href, size, { x = 0, y = 0, ...props } = {}) =>
  svg("use", { href, x: x - size / 2, y: y - size / 2, width: size, height: size, ...props });

/** For use in HTML. @param {string} href @param {string} [kind] */
export const picture = (href, kind = "picture") =>
  svg("svg", { class: kind, viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("use", { href }));

/** @param {string} id */
export const mark = (id) => picture(symbol("marks", id), "mark");
