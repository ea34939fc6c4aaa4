// The pictures in art/, by card. A card that has none, from a user's own pack, gets the stand-in that its term names.

import { svg } from "../../shell/ui/dom.js";
import { openArt, picture, stamp } from "../../shell/ui/sprites.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Facts} from "../../shell/protocol.js" */

const TINTS = ["#a3281f", "#a8610f", "#6d7a16", "#1f7a4a", "#22619e", "#5d3fa6", "#9c2f78"];

const { art, isDrawn, symbol } = await openArt(import.meta.url, ["heroes", "monsters", "locations", "cards"]);
export { art, picture, stamp, symbol };

/** @param {string} id */
export const markSymbol = (id) => `${art("marks")}#${id}`;

/** The same for a card in every game and language. @param {string} id */
const tintOf = (id) =>
  TINTS[[...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % TINTS.length];

/**
 * On a square of 100. Cards that share a stand-in are told apart by a tint, or by their initial on a seal.
 * @param {string} id @param {{name: string, facts: Facts}} term @param {number} [inset] How far in the seal lies.
 */
export function drawing(id, { name, facts: { picture: own, stand_in: borrowed, image } }, inset = 15) {
  const [sheet, drawn] = own ?? ["cards", id];
  const square = { width: 100, height: 100 };
  if (image) return [svg("image", { href: image, preserveAspectRatio: "xMidYMid slice", ...square })];
  if (isDrawn(sheet, drawn)) return [svg("use", { href: symbol(sheet, drawn), ...square })];
  const [from, shown] = borrowed ?? [sheet, "unknown"];
  const standIn = svg("use", { href: symbol(from, shown), ...square });
  // A late sheet is fetched by its first use. The stand-in shows until then, and for good if the site is offline.
  if (sheet.startsWith("late-")) return [standIn, svg("use", { href: `${art(sheet)}#${drawn}`, ...square })];
  if (sheet === "locations") return [standIn, svg("rect", { ...square, fill: tintOf(id), class: "tint" })];
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?";
  const seal = [svg("circle", { r: 11.5, fill: tintOf(id) }), svg("text", { y: 5.5 }, initial)];
  return [standIn, svg("g", { class: "initial", transform: `translate(${inset} ${inset})` }, seal)];
}

/** @param {SVGElement[]} parts */
export const framed = (parts) =>
  svg(
    "svg",
    { class: "picture", viewBox: "0 0 100 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    parts,
  );

/** @param {Glossary} table @param {string} id */
export const cardPicture = (table, id) => framed(drawing(id, table.term("cards", id)));

/** For use inside an SVG, centred. @param {Glossary} table @param {string} id @param {number} size @param {boolean} [isRound] */
export const cardStamp = (table, id, size, isRound = false) =>
  svg(
    "g",
    { class: isRound && "round", transform: `scale(${size / 100}) translate(-50 -50)` },
    drawing(id, table.term("cards", id), isRound ? 24 : undefined),
  );

/** @param {string} deck */
export const cardBack = (deck) => picture(symbol("cards", `back-${deck}`));

/** @param {string} id */
export const mark = (id) => picture(markSymbol(id), "mark");
