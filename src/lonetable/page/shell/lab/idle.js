// What stands in the results' place until a question is asked: many throws, stacked into a chart.

import { el, svg } from "../ui/dom.js";
import { say } from "../words.js";

const STACKS = [1, 1, 2, 3, 5, 6, 6, 5, 3, 2, 1, 1];
const PITCH = 40;
const FLOOR = 290;
/** Where each face has its pips, on a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} x @param {number} y @param {number} face @param {number} tilt @param {boolean} isWon */
const die = (x, y, face, tilt, isWon) =>
  svg(
    "g",
    { class: isWon && "lab-won", transform: `translate(${x} ${y}) rotate(${tilt})` },
    svg("rect", { x: -17, y: -17, width: 34, height: 34, rx: 7 }),
    FACES[face].map((pip) => svg("circle", { cx: 9 * ((pip % 3) - 1), cy: 9 * (Math.floor(pip / 3) - 1), r: 3 })),
  );

function stackedThrows() {
  const dice = STACKS.flatMap((height, column) =>
    Array.from({ length: height }, (_, row) => {
      const isWon = column >= STACKS.length / 2;
      const scatter = column * 5 + row * row + row * 3;
      const [x, y] = [PITCH * (column + 1) + (isWon ? 6 : -6), FLOOR - 19 - 36 * row];
      return die(x, y, (scatter % 3) + (isWon ? 3 : 0), (scatter % 7) - 3, isWon);
    }),
  );
  return svg(
    "svg",
    { viewBox: "0 0 520 300", "aria-hidden": "true" },
    svg("path", { class: "lab-aim", d: `M260 20V${FLOOR}` }),
    svg("path", { class: "lab-flight", d: "M482 30q-34 2-58 26M486 46q-28 2-48 22M52 92q24 4 38 24M46 106q20 4 30 20" }),
    dice,
    die(404, 88, 5, 28, true),
    die(106, 148, 1, -22, false),
    svg("path", { d: `M6 ${FLOOR}H514` }),
  );
}

export const idle = () =>
  el("div", { class: "lab-idle" }, stackedThrows(), el("h2", {}, say("lab-idle-title")), el("p", {}, say("lab-idle")));
