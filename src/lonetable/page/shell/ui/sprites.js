// A board's drawings: the SVG files in its art/ folder, some of them sheets of symbols.

import { svg } from "./dom.js";

/** @import {Props} from "./dom.js" */

/** @param {string} board The address of a module in the board's folder. @param {string[]} sheets Those to look into. */
export async function openArt(board, sheets) {
  /** @param {string} file */
  const art = (file) => new URL(`art/${file}.svg`, board).pathname;
  /** @param {string} sheet */
  async function contents(sheet) {
    const text = await (await fetch(art(sheet))).text();
    return [...text.matchAll(/<symbol id="([^"]+)"/g)].map(([, id]) => `${sheet}#${id}`);
  }
  const drawn = new Set((await Promise.all(sheets.map(contents))).flat());
  /** @param {string} sheet @param {string | null} id */
  const isDrawn = (sheet, id) => drawn.has(`${sheet}#${id}`);
  /** The first of these that is drawn. @param {string} sheet @param {...(string | null)} ids */
  const symbol = (sheet, ...ids) => `${art(sheet)}#${ids.find((id) => isDrawn(sheet, id)) ?? "unknown"}`;
  return { art, isDrawn, symbol };
}

/** For use inside an SVG, centred on a point. @param {string} href @param {number} size @param {Props} [props] */
export const stamp = (href, size, { x = 0, y = 0, ...props } = {}) =>
  svg("use", { href, x: x - size / 2, y: y - size / 2, width: size, height: size, ...props });

/** For use in HTML. @param {string} href @param {string} [kind] */
export const picture = (href, kind = "picture") =>
  svg("svg", { class: kind, viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("use", { href }));
