// Works out where a camera must stand to hold some places, clear of whatever floats over its window.

/** @import {Point} from "./gestures.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Bounds */
/** @typedef {Point & {scale: number}} Shot The map's point at the window's top left, and pixels per map unit. */

/** Pixels between a place and the window's edge. */
const MARGIN = 4;

/** The middle, if there is no room. @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));

/** @param {Bounds} a @param {Bounds} b */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @param {Bounds[]} boxes @returns {Bounds} */
export function union(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** A part of the map in the window's pixels. @param {Bounds} box @param {Shot} shot @returns {Bounds} */
export const onScreen = ({ x, y, width, height }, shot) => ({
  x: (x - shot.x) * shot.scale,
  y: (y - shot.y) * shot.scale,
  width: width * shot.scale,
  height: height * shot.scale,
});

/** The scale at which a box just fills a pane. @param {Bounds} box @param {Bounds} pane */
export const fitting = (box, pane, margin = 0) =>
  Math.min((pane.width - 2 * margin) / box.width, (pane.height - 2 * margin) / box.height);

/** Shift a shot so that the pane shows as little as it can beyond the map. @param {Shot} shot @param {Bounds} map @param {Bounds} pane */
export const within = ({ x, y, scale }, map, pane) => ({
  x: clamp(x, map.x - pane.x / scale, map.x + map.width - (pane.x + pane.width) / scale),
  y: clamp(y, map.y - pane.y / scale, map.y + map.height - (pane.y + pane.height) / scale),
  scale,
});

/** Shift a shot as little as brings a box into the pane. @param {Shot} shot @param {Bounds} box @param {Bounds} pane */
const holding = ({ x, y, scale }, box, pane) => ({
  x: clamp(x, box.x + box.width - (pane.x + pane.width - MARGIN) / scale, box.x - (pane.x + MARGIN) / scale),
  y: clamp(y, box.y + box.height - (pane.y + pane.height - MARGIN) / scale, box.y - (pane.y + MARGIN) / scale),
  scale,
});

/** A pane, and the parts of it that lie to each side of the covers. @param {Bounds} pane @param {Bounds[]} covers @returns {Bounds[]} */
function panesOf(pane, [cover, ...others]) {
  if (!cover) return [pane];
  const [right, bottom] = [cover.x + cover.width, cover.y + cover.height];
  const sides = [
    { ...pane, y: bottom, height: pane.y + pane.height - bottom },
    { ...pane, height: cover.y - pane.y },
    { ...pane, x: right, width: pane.x + pane.width - right },
    { ...pane, width: cover.x - pane.x },
  ].filter(({ width, height }) => overlap(pane, cover) && Math.min(width, height) > 4 * MARGIN);
  return [pane, ...sides].flatMap((part) => panesOf(part, others));
}

/**
 * The closest shot, up to `scale`, that holds every place uncovered, and is the least way from `centre`.
 * @param {{map: Bounds, places: Bounds[], view: Bounds, covers: Bounds[], centre: Point, scale: number}} scene
 * @returns {{shot: Shot, pane: Bounds}} The pane is the part of the window that the places were fitted into.
 */
export function compose({ map, places, view, covers, centre, scale: wanted }) {
  const subject = places.length ? union(places) : null;
  const tries = (subject ? panesOf(view, covers) : [view]).map((pane) => {
    const scale = subject ? Math.min(wanted, fitting(subject, pane, MARGIN)) : wanted;
    const still = within({ x: centre.x - view.width / 2 / scale, y: centre.y - view.height / 2 / scale, scale }, map, pane);
    const shot = subject ? holding(still, subject, pane) : still;
    const hidden = places.filter((place) => covers.some((cover) => overlap(onScreen(place, shot), cover))).length;
    return { shot, pane, hidden, room: pane.width * pane.height };
  });
  return tries.sort((a, b) => a.hidden - b.hidden || b.shot.scale - a.shot.scale || b.room - a.room)[0];
}
