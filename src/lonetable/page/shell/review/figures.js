// Chances in words. An estimate always carries its sign.

import { say } from "../words.js";

/** Two figures of the chance, or of its lack, so that only a certainty reads 0 or 100. @param {number} chance */
function percentage(chance) {
  const rarer = Math.min(chance, 1 - chance);
  const points = rarer > 0 ? Math.max(0.001, Number((100 * rarer).toPrecision(2))) : 0;
  return chance < 0.5 ? points : 100 - points;
}

/** @param {number} chance @param {boolean} exact */
export const percent = (chance, exact) => say("percent", { value: percentage(chance), exact: Number(exact) });

/** A change of the chance, in percentage points. @param {number} change @param {boolean} exact */
export function points(change, exact) {
  const size = Math.abs(change);
  const value = size < 0.5 ? percentage(size) : Math.round(100 * size);
  return say("points", { sign: value === 0 ? "" : change > 0 ? "+" : "−", value, exact: Number(exact) });
}
