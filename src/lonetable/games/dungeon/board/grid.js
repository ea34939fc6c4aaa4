// Where things lie on the map, in its own units.

/** @import {Place} from "./view.js" */
/** @typedef {{x: number, y: number}} Cell */

export const CARD = 160;
export const GAP = 48;
export const CELL = CARD + GAP;

/** In the order of a location's doors. */
export const SIDES = [
  { id: "north", x: 0, y: -1, keys: "ArrowUp KeyW" },
  { id: "east", x: 1, y: 0, keys: "ArrowRight KeyD" },
  { id: "south", x: 0, y: 1, keys: "ArrowDown KeyS" },
  { id: "west", x: -1, y: 0, keys: "ArrowLeft KeyA" },
];

/** @param {string} side */
export const keysFor = (side) => SIDES.find(({ id }) => id === side)?.keys;

/** @param {Cell} cell */
export const centre = ({ x, y }) => ({ x: x * CELL, y: y * CELL });

/** @param {Cell} cell */
export const at = ({ x, y }) => `translate(${x * CELL} ${y * CELL})`;

/** A rounded box about a point, as a `rect`'s attributes. @param {number} width @param {number} height */
export const box = (width, height, { x = 0, y = 0, rx = 10 } = {}) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
  rx,
});

/** The empty cells that a location's doors face. @param {Place} place */
export const freeCells = ({ x, y, doors }) =>
  SIDES.filter((_, side) => doors[side].free).map((side) => ({ x: x + side.x, y: y + side.y }));

/** A square about a cell's middle. @param {Cell} cell @param {number} size */
export const around = ({ x, y }, size) => ({ x: x * CELL - size / 2, y: y * CELL - size / 2, width: size, height: size });

/** The cells that a location's doors lead to, laid or not. @param {Place} place */
export const nextCells = ({ x, y, doors }) =>
  SIDES.filter((_, side) => doors[side].free || doors[side].to).map((side) => ({ x: x + side.x, y: y + side.y }));

/** The map with the room that it may grow into. @param {Place[]} map */
export function boundsOf(map) {
  const cells = [...map, ...map.flatMap(freeCells)];
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.6];
  const [right, bottom] = [Math.max(...xs) + 0.6, Math.max(...ys) + 0.6];
  return { x: left * CELL, y: top * CELL, width: (right - left) * CELL, height: (bottom - top) * CELL };
}
