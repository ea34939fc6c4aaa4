import { say } from "../words.js";
import { el } from "./dom.js";

/** @import {SeatRolls} from "../protocol.js" */
/** @import {Child} from "./dom.js" */

/**
 * Bars for the rolls, each with a notch where fair dice would bring it.
 * @param {SeatRolls["faces"]} faces @param {...Child} caption
 */
export function histogram(faces, ...caption) {
  const most = Math.max(...faces.flatMap(({ count, expected }) => [count, expected]));
  const bars = faces.map(({ roll, count, expected }) =>
    el(
      "span",
      { "--seen": count / most, "--fair": expected / most, title: say("review-face", { roll, count }) },
      el("i"),
      roll,
    ),
  );
  const picture = el("div", { class: "histogram", "aria-hidden": "true" }, bars);
  return el("figure", {}, picture, el("figcaption", {}, ...caption));
}
