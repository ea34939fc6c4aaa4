// Boxes, lines and outlines as SVG.

import { svg } from "../../shell/ui/dom.js";

/** @import {Props} from "../../shell/ui/dom.js" */

/** @param {number[]} box Left, top, right, bottom. @param {Props} props */
export const rect = ([left, top, right, bottom], props) =>
  svg("rect", { x: left, y: top, width: right - left, height: bottom - top, ...props });

/** @param {number[]} box @param {number} by */
export const grown = ([left, top, right, bottom], by) => [left - by, top - by, right + by, bottom + by];

/** @param {number[][]} ends Each is x, y, x, y. @param {Props} props */
export const lines = (ends, props) =>
  svg("path", { d: ends.map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join(""), fill: "none", ...props });

/** @param {number[][]} points */
export const through = (points) => points.map(([x, y], index) => `${index ? "L" : "M"}${x} ${y}`).join("");

/**
 * Evenly from one number to another, about `apart` apart.
 * @param {number} from @param {number} to @param {number} apart
 */
export function steps(from, to, apart) {
  const count = Math.max(1, Math.round((to - from) / apart));
  return Array.from({ length: count + 1 }, (_, index) => from + ((to - from) * index) / count);
}

/** A picture that is drawn upright, laid along a box. @param {string} href @param {number[]} box */
export function sprite(href, [left, top, right, bottom]) {
  const [width, height] = [right - left, bottom - top].sort((a, b) => a - b);
  const transform = `translate(${(left + right) / 2} ${(top + bottom) / 2}) rotate(${right - left > width ? 90 : 0})`;
  return svg("use", { href, x: -width / 2, y: -height / 2, width, height, transform });
}
