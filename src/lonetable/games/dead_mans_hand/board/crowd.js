// From afar models are drawn larger than life, so those in a crowd are eased apart until none hides another.

import { distance } from "./token.js";

/** @import {Spot} from "./view.js" */

const PASSES = 24;

/** @param {Spot[]} spots @param {number} apart The least distance between two centres. @returns {Spot[]} */
export function spread(spots, apart) {
  const eased = spots.map(([x, y]) => [x, y]);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, one] of eased.entries()) {
      for (const other of eased.slice(index + 1)) {
        const gap = distance(one, other);
        if (gap >= apart) continue;
        // One on a roof may stand right over another.
        const way = gap ? [(other[0] - one[0]) / gap, (other[1] - one[1]) / gap] : [1, 0];
        for (const axis of [0, 1]) {
          const push = (way[axis] * (apart - gap)) / 2;
          one[axis] -= push;
          other[axis] += push;
        }
      }
    }
  }
  return eased;
}
