// The drawings in art/, by what they show.

import { svg } from "../../shell/ui/dom.js";

/** @import {Props} from "../../shell/ui/dom.js" */
/** @typedef {"buildings" | "faces" | "figures" | "items" | "marks"} Sheet */

/** @param {string} file */
export const art = (file) => new URL(`art/${file}.svg`, import.meta.url).pathname;

/** A drawing for use inside an SVG. @param {Sheet} sheet @param {string} id @param {Props} [props] */
export const use = (sheet, id, props) => svg("use", { href: `${art(sheet)}#${id}`, ...props });

/** A drawing for use in HTML. @param {Sheet} sheet @param {string} id @param {string} [kind] */
export const sketch = (sheet, id, kind = "") =>
  svg(
    "svg",
    { class: `sketch ${kind}`, viewBox: sheet === "figures" ? "0 0 120 180" : "0 0 100 100", "aria-hidden": "true" },
    use(sheet, id),
  );

/** An empty weapon looks like the loaded one. @param {string} item */
export const itemDrawing = (item) => item.replace(/^empty-/, "");

/** @param {string} item */
export const isEmpty = (item) => item !== itemDrawing(item);

/** @param {string} item */
export const itemSketch = (item) => sketch("items", itemDrawing(item), isEmpty(item) ? "item spent" : "item");

/** @param {{number: number}} companion */
export const survivorDrawing = ({ number }) => `survivor-${((number + 2) % 3) + 1}`;

/** @param {number} number */
export const zombieDrawing = (number) => `zombie-${(number % 5) + 1}`;
