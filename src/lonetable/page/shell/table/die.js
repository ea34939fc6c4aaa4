// Draws what chance gave: dice or a card.

import { svg } from "../ui/dom.js";

/** Which places of a 3 × 3 grid have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const SHAPES = {
  cube: "M14 3h32q11 0 11 11v32q0 11-11 11H14Q3 57 3 46V14Q3 3 14 3z",
  d20: "M30 2l25 14v28L30 58 5 44V16z",
  d10: "M30 2l27 26-3 14-24 16L6 42 3 28z",
  card: "M15 2h30q5 0 5 5v46q0 5-5 5H15q-5 0-5-5V7q0-5 5-5z",
};

/** @param {keyof typeof SHAPES} shape @param {...SVGElement} marks */
const piece = (shape, ...marks) =>
  svg("svg", { class: "die", viewBox: "0 0 60 60", "aria-hidden": "true" }, svg("path", { d: SHAPES[shape] }), marks);

/** @param {number} value */
export const d6 = (value) =>
  piece(
    "cube",
    ...PIPS[value].map((place) =>
      svg("circle", { cx: 17 + 13 * (place % 3), cy: 17 + 13 * Math.floor(place / 3), r: value === 1 ? 7.5 : 5 }),
    ),
  );

/** @param {keyof typeof SHAPES} shape @param {string | number} value */
const numbered = (shape, value) => piece(shape, svg("text", { x: 30, y: 39 }, value));

/**
 * Only the sum of two dice is recorded. The computer's are shown as some pair that makes it; the player's own as the
 * bare sum, so as not to contradict the dice on their table.
 * @param {string} chance @param {number | undefined} roll @param {{real: boolean, step: number}} thrown
 */
export function pieces(chance, roll, { real, step }) {
  if (chance === "card" || roll === undefined) return [piece("card", svg("path", { d: "M30 17l9 13-9 13-9-13z" }))];
  if (chance === "d6") return [d6(roll)];
  if (chance !== "2d6") return [numbered(chance === "d10" ? "d10" : "d20", roll)];
  if (real) return [numbered("cube", roll)];
  const lowest = Math.max(1, roll - 6);
  const first = lowest + (step % (roll - 2 * lowest + 1));
  return [d6(first), d6(roll - first)];
}
