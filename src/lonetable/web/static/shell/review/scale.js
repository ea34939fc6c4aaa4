// The chart's upright axis.

/** Below this, a plain scale would press most of a game flat against the floor. */
const SLIM = 0.12;
const MOST_DECADES = 4;
/** The height of the lowest line of a log scale, so that a chance of nothing lies below it. */
const FLOOR = 0.08;

/**
 * @param {number[]} chances
 * @returns {{isLog: boolean, ticks: number[], height: (chance: number) => number}} Heights run from 0 to 1.
 */
export function scaleFor(chances) {
  const alive = chances.filter((chance) => chance > 0).toSorted((a, b) => a - b);
  if (!(alive[Math.floor(alive.length / 2)] < SLIM)) return { isLog: false, ticks: [0, 0.5, 1], height: (at) => at };
  const top = Math.ceil(Math.log10(alive[alive.length - 1]));
  const decades = Math.min(MOST_DECADES, Math.max(1, top - Math.floor(Math.log10(alive[0]))));
  return {
    isLog: true,
    ticks: Array.from({ length: decades + 1 }, (_, below) => 10 ** (top - below)),
    height: (chance) => Math.max(0, 1 - ((1 - FLOOR) * (top - Math.log10(chance))) / decades),
  };
}
