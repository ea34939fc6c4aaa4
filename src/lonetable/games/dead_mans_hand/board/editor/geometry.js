// Where a draft's pieces lie. A drag can't wait for the rules, so this draws as rules/town/ does; a test compares them.

import { isPart, measures, pieceAt } from "./facts.js";

/** @import {Building, Picture} from "../view.js" */
/** @import {Obstacle, Part, PartList, Path, Plan, Town} from "./facts.js" */

export const SIDES = ["front", "back", "left", "right"];
/** @type {PartList[]} */
const PART_LISTS = ["doors", "windows", "stairs"];

/** @param {number} length */
export const half = (length) => Math.floor(length / 2);

/** @param {number[]} box */
export const middleOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** @param {number[]} box */
export const sizeOf = ([left, top, right, bottom]) => [right - left, bottom - top];

/** From a point to a box; 0 inside. @param {number[]} box @param {number[]} point */
export const gapTo = ([left, top, right, bottom], [x, y]) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/** @param {number[]} one @param {number[]} other */
const between = ([x, y], [toX, toY]) => [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];

/** @param {Plan} plan */
export const isSideways = ({ facing }) => facing === "east" || facing === "west";

/** @param {Plan} plan */
function footprint(plan) {
  const { x, y, width, depth } = plan;
  return isSideways(plan) ? [x, y, x + depth, y + width] : [x, y, x + width, y + depth];
}

/** Where a point of a building's own plan lies on the table. @param {Plan} plan @param {number} across @param {number} deep */
function spot(plan, across, deep) {
  const [left, top, right, bottom] = footprint(plan);
  if (plan.facing === "east") return [right - deep, bottom - across];
  if (plan.facing === "west") return [left + deep, top + across];
  return plan.facing === "south" ? [left + across, bottom - deep] : [right - across, top + deep];
}

/** The other way: how far across and how deep a point of the table is. @param {Plan} plan @param {number[]} point */
export function inPlan(plan, [x, y]) {
  const [left, top, right, bottom] = footprint(plan);
  if (plan.facing === "east") return [bottom - y, right - x];
  if (plan.facing === "west") return [y - top, x - left];
  return plan.facing === "south" ? [x - left, bottom - y] : [right - x, y - top];
}

/** @param {string} side */
export const isFlank = (side) => side === "left" || side === "right";

/** @param {Plan} plan @param {string} side */
export const wallLength = (plan, side) => (isFlank(side) ? plan.depth : plan.width);

/** The point this far out from a wall. @param {Plan} plan @param {string} side @param {number} at */
function beside(plan, side, at, out = 0) {
  if (isFlank(side)) return spot(plan, side === "left" ? -out : plan.width + out, at);
  return spot(plan, at, { front: -out, back: plan.depth + out }[side] ?? (plan.inner?.depth ?? 0) - out);
}

/** @param {Plan} plan @param {string} side @param {number} start @param {number} end */
const stretch = (plan, side, start, end) => between(beside(plan, side, start), beside(plan, side, end));

/** @param {string} list @param {Part} part */
export const widthOf = (list, part) => part.width ?? (list === "windows" ? measures.window : measures.door);

/** The doors and windows of one wall, in order. @param {Plan} plan @param {string} side */
export function holesIn(plan, side) {
  const inner = plan.inner ? [{ wall: "inner", at: plan.inner.door }] : [];
  return Object.entries({ doors: [...plan.doors, ...inner], windows: plan.windows ?? [] })
    .flatMap(([list, parts]) =>
      parts
        .filter(({ wall }) => wall === side)
        .map((part) => {
          const start = part.at - half(widthOf(list, part));
          return { kind: list.slice(0, -1), start, end: start + widthOf(list, part) };
        }),
    )
    .sort((one, other) => one.start - other.start);
}

/** @param {Plan} plan @param {Part} stairs */
function flight(plan, { kind = "ladder", wall, at }) {
  const jut = plan.roof === "balcony" ? measures.balcony : 0;
  const [along, out] = [at - (isFlank(wall) ? jut : 0), wall === "front" ? jut : 0];
  const [foot, top] = [out + measures.landing, out - measures.landing].map((far) => beside(plan, wall, along, far));
  return { kind, foot: [...foot, 0], top: [...top, 1] };
}

/** @param {Plan} plan @returns {Building} */
function drawnBuilding(plan) {
  const { kind, facing, roof = "pitched", width, depth, inner } = plan;
  const pieces = [...SIDES, ...(inner ? ["inner"] : [])].flatMap((side) => {
    const holes = holesIn(plan, side);
    const solid = side === "inner" && inner?.bars ? "bars" : "wall";
    const walls = [{ end: 0 }, ...holes].map(({ end: start }, place) => {
      return { kind: solid, start, end: holes[place]?.start ?? wallLength(plan, side) };
    });
    return [...walls, ...holes].map((each) => ({ kind: each.kind, box: stretch(plan, side, each.start, each.end) }));
  });
  /** @param {...string} kinds */
  const all = (...kinds) => pieces.filter((piece) => kinds.includes(piece.kind));
  const [front, back] = roof === "flat" ? [0, depth] : [-measures.balcony, 0];
  const corners = [spot(plan, 0, back), spot(plan, 0, front), spot(plan, width, front), spot(plan, width, back)];
  const rails = corners.slice(0, { flat: 4, balcony: 3 }[roof] ?? 0);
  return {
    kind,
    box: footprint(plan),
    facing,
    walls: all("wall"),
    openings: [...all("door"), ...all("window", "bars")],
    deck: rails.length ? { kind: roof, box: between(corners[0], corners[2]) } : null,
    parapets: rails.map((corner, edge) => ({ kind: "parapet", box: between(corner, corners[(edge + 1) % 4]) })),
    stairs: (plan.stairs ?? []).map((stairs) => flight(plan, stairs)),
  };
}

/** @param {Obstacle} obstacle */
export const isLow = ({ kind, low }) => low ?? !measures.tall.includes(kind);

/** @param {Obstacle} obstacle */
export function drawnObstacle(obstacle) {
  const { kind, x, y, turned, width = measures.obstacles[kind][0], length = measures.obstacles[kind][1] } = obstacle;
  const [across, along] = turned ? [length, width] : [width, length];
  const [left, top] = [x - half(across), y - half(along)];
  return { kind, box: [left, top, left + across, top + along], low: isLow(obstacle) };
}

/** @param {Town} town @returns {Picture} */
export const pictureOf = ({ name, width, length, street: [west, east], buildings, obstacles, horses }) => ({
  name,
  size: [width, length],
  base: measures.base,
  street: [west, 0, east, length],
  buildings: buildings.map(drawnBuilding),
  obstacles: obstacles.map(drawnObstacle),
  horses: horses.map(({ x, y }) => [x, y, 0]),
});

/** The box of a piece or a part. That of an inner wall is its door. @param {Town} town @param {Path} path @returns {number[]} */
export function boxOf(town, path) {
  const [list, index, parts] = path;
  const piece = pieceAt(town, path);
  if (list === "table") return [0, 0, town.width, town.length];
  if (list === "obstacles") return drawnObstacle(piece).box;
  if (list === "horses")
    return [-1, 1].flatMap((way) => [piece.x, piece.y].map((at) => at + way * (half(measures.base) + 1)));
  if (!isPart(path)) return footprint(piece);
  const plan = town.buildings[index];
  if (parts === "stairs") return between(flight(plan, piece).foot, flight(plan, piece).top);
  const part = parts === "inner" ? { wall: "inner", at: piece.door } : piece;
  const reach = widthOf(parts, part) / 2;
  return stretch(plan, part.wall, part.at - reach, part.at + reach);
}

/** @param {Town} town @returns {Path[]} */
export const piecesOf = (town) =>
  /** @type {const} */ (["buildings", "obstacles", "horses"]).flatMap((list) =>
    town[list].map((_, index) => [list, index]),
  );

/** The parts of the building that a path leads to or into. @param {Town} town @param {Path | null} path @returns {Path[]} */
export function partsOf(town, path) {
  if (path?.[0] !== "buildings") return [];
  const [plan, own] = [town.buildings[path[1]], path.slice(0, 2)];
  const listed = PART_LISTS.flatMap((list) => (plan[list] ?? []).map((_, place) => [...own, list, place]));
  return plan.inner ? [...listed, [...own, "inner"]] : listed;
}
