// The chart's upright axis.

const ROOFS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1];
/** If half of a game lies below this share of its peak, a plain scale would press it flat against the floor. */
const SLIM = 0.15;
const MOST_DECADES = 4;
/** The height of the lowest line of a log scale, so that a chance of nothing lies below it. */
const FLOOR = 0.08;

/**
 * @param {number[]} chances
 * @returns {{isLog: boolean, ticks: number[], height: (chance: number) => number}} Heights run from 0 to 1.
 */
export function scaleFor(chances) {
  const alive = chances.filter((chance) => chance > 0).toSorted((a, b) => a - b);
  const most = alive.at(-1) ?? 1;
  if (!(alive[Math.floor(alive.length / 2)] < SLIM * most)) {
    const roof = ROOFS.find((each) => each >= most) ?? 1;
    return { isLog: false, ticks: [0, roof / 2, roof], height: (chance) => chance / roof };
  }
  const top = Math.ceil(Math.log10(most));
  const decades = Math.min(MOST_DECADES, Math.max(1, top - Math.floor(Math.log10(alive[0]))));
  return {
    isLog: true,
    ticks: Array.from({ length: decades + 1 }, (_, below) => 10 ** (top - below)),
    height: (chance) => Math.max(0, 1 - ((1 - FLOOR) * (top - Math.log10(chance))) / decades),
  };
}
