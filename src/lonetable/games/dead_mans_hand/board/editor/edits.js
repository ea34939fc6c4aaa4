// The changes that can be made to a town. Each works in place, and keeps its figures within the stated limits.

import { clamp } from "../../../shell/ui/framing.js";
import { grown } from "../shapes.js";
import { isPart, measures, pieceAt } from "./facts.js";
import {
  SIDES,
  boxOf,
  half,
  holesIn,
  inPlan,
  isFlank,
  isSideways,
  middleOf,
  piecesOf,
  sizeOf,
  wallLength,
  widthOf,
} from "./geometry.js";

/** @import {Part, PartList, Path, Plan, Town} from "./facts.js" */

const CLOCKWISE = ["north", "east", "south", "west"];
const WALLS_CLOCKWISE = ["front", "left", "back", "right"];
/** A new piece is put this far from others, at one of the points of a lattice. */
const [ELBOW_ROOM, LATTICE] = [50, 20];
const CELL_DEPTH = 60;

/** @param {number} value @param {number} low @param {number} high */
const within = (value, low, high) => Math.max(0, Math.round(clamp(value, low, high)));

/** @param {number} size @param {string} list */
export const sized = (size, list) => within(size, measures.ranges[list][0], measures.ranges[list][1]);

/** Put a piece's north-west corner here, as far as the table allows. @param {Town} town @param {Path} path @param {number[]} corner */
export function place(town, path, [x, y]) {
  const box = boxOf(town, path);
  const [piece, [across, along]] = [pieceAt(town, path), sizeOf(box)];
  piece.x += within(x, 0, town.width - across) - box[0];
  piece.y += within(y, 0, town.length - along) - box[1];
}

/** Give a building or an obstacle a size: west to east, and north to south. @param {Town} town @param {Path} path @param {number[]} size */
export function resize(town, path, size) {
  const [piece, corner] = [pieceAt(town, path), boxOf(town, path)];
  const [across, along] = size.map((each) => sized(each, path[0]));
  if (path[0] === "obstacles") [piece.width, piece.length] = piece.turned ? [along, across] : [across, along];
  else resizePlan(piece, isSideways(piece) ? [along, across] : [across, along]);
  place(town, path, corner);
}

/** Its parts keep their share of each wall. @param {Plan} plan @param {number[]} size */
function resizePlan(plan, [width, depth]) {
  const [wider, deeper] = [width / plan.width, depth / plan.depth];
  Object.assign(plan, { width, depth });
  for (const list of /** @type {PartList[]} */ (["doors", "windows", "stairs"])) {
    for (const part of plan[list] ?? []) seat(plan, list, part, part.at * (isFlank(part.wall) ? deeper : wider));
  }
  if (plan.inner) seatInnerWall(plan, [plan.inner.door * wider, plan.inner.depth * deeper]);
}

/**
 * Drag some of a piece's sides to a point. The others stay where they are.
 * @param {Town} town @param {Path} path @param {number[]} sides Indices into a box. @param {number[]} point
 */
export function stretchTo(town, path, sides, point) {
  const box = boxOf(town, path);
  for (const side of sides) {
    const [fixed, way] = [box[(side + 2) % 4], side < 2 ? -1 : 1];
    const to = clamp(point[side % 2], 0, side % 2 ? town.length : town.width);
    box[side] = fixed + way * sized(way * (to - fixed), path[0]);
  }
  resize(town, path, sizeOf(box));
  place(town, path, box);
}

/** Put a part at a distance along its wall. @param {Plan} plan @param {string} list @param {Part} part @param {number} at */
export function seat(plan, list, part, at) {
  const margin = list === "stairs" ? measures.landing : Math.ceil(widthOf(list, part) / 2) + measures.post;
  const isBesideBalcony = list === "stairs" && plan.roof === "balcony" && isFlank(part.wall);
  part.at = isBesideBalcony ? half(measures.balcony) : within(at, margin, wallLength(plan, part.wall) - margin);
}

/** @param {Plan} plan @param {number[]} point Of its door, across and deep. */
export function seatInnerWall(plan, [across, deep]) {
  const margin = half(measures.door) + measures.post;
  const depth = within(deep, measures.room, plan.depth - measures.room);
  plan.inner = { ...plan.inner, depth, door: within(across, margin, plan.width - margin) };
}

/** A balcony can't be reached from behind. @param {Plan} plan @param {string} list @param {string} wall */
const mayBeOn = (plan, list, wall) => list !== "stairs" || plan.roof !== "balcony" || wall !== "back";

/** Bring a part as near to a point as it can go. @param {Town} town @param {Path} path @param {number[]} point */
export function movePart(town, path, point, keepsWall = false) {
  const [plan, list, part] = [town.buildings[path[1]], path[2], pieceAt(town, path)];
  const [across, deep] = inPlan(plan, point);
  if (list === "inner") return seatInnerWall(plan, [across, deep]);
  /** How far out from each wall the point is. @type {Record<string, number>} */
  const out = { front: -deep, back: deep - plan.depth, left: -across, right: across - plan.width };
  const walls = SIDES.filter((wall) => mayBeOn(plan, list, wall));
  if (!keepsWall) [part.wall] = walls.sort((one, other) => out[other] - out[one]);
  seat(plan, list, part, isFlank(part.wall) ? deep : across);
}

/** @param {Town} town @param {Path} path @param {number[]} by */
export function nudge(town, path, [dx, dy]) {
  const box = boxOf(town, path);
  const [x, y] = isPart(path) ? middleOf(box) : box;
  if (isPart(path)) movePart(town, path, [x + dx, y + dy], true);
  else place(town, path, [x + dx, y + dy]);
}

/** Turn a piece a quarter clockwise about its middle, or send a part to the next wall. @param {Town} town @param {Path} path */
export function turn(town, path) {
  const piece = pieceAt(town, path);
  if (isPart(path)) {
    const plan = town.buildings[path[1]];
    const walls = WALLS_CLOCKWISE.filter((wall) => mayBeOn(plan, path[2], wall));
    piece.wall = walls[(walls.indexOf(piece.wall) + 1) % walls.length];
    return seat(plan, path[2], piece, widestGap(plan, [piece.wall]).at);
  }
  const box = boxOf(town, path);
  const shift = Math.trunc((sizeOf(box)[0] - sizeOf(box)[1]) / 2);
  if (path[0] === "obstacles") piece.turned = !piece.turned;
  else piece.facing = CLOCKWISE[(CLOCKWISE.indexOf(piece.facing) + 1) % 4];
  place(town, path, [box[0] + shift, box[1] - shift]);
}

/** The middle of the longest bare stretch of these walls. @param {Plan} plan @param {string[]} walls */
function widestGap(plan, walls) {
  const gaps = walls.flatMap((wall) => {
    const holes = holesIn(plan, wall);
    return [{ end: 0 }, ...holes].map(({ end: start }, place) => {
      const end = holes[place]?.start ?? wallLength(plan, wall);
      return { wall, at: half(start + end), length: end - start };
    });
  });
  const [{ wall, at }] = gaps.sort((one, other) => other.length - one.length);
  return { wall, at };
}

/** Stairs bring a flat roof with them. @param {Town} town @param {number} index @param {PartList} list @returns {Path} */
export function addPart(town, index, list) {
  const plan = town.buildings[index];
  if (list === "stairs" && (plan.roof ?? "pitched") === "pitched") plan.roof = "flat";
  const taken = list === "stairs" ? (plan.stairs ?? []).map(({ wall }) => wall) : [];
  const walls = SIDES.filter((wall) => mayBeOn(plan, list, wall) && !taken.includes(wall));
  /** @type {Part} */
  const part = widestGap(plan, walls);
  if (list === "stairs") part.kind = plan.roof === "flat" ? "ladder" : "stairs";
  seat(plan, list, part, part.at);
  return ["buildings", index, list, (plan[list] ??= []).push(part) - 1];
}

/** @param {Town} town @param {number} index @returns {Path} */
export function addInnerWall(town, index) {
  const plan = town.buildings[index];
  plan.inner = { depth: 0, door: 0, bars: plan.kind === "jail" };
  seatInnerWall(plan, [0, plan.depth - CELL_DEPTH]);
  return ["buildings", index, "inner"];
}

/** A roof that can be stood on comes with a way up. @param {Town} town @param {number} index @param {string} roof */
export function setRoof(town, index, roof) {
  Object.assign(town.buildings[index], { roof, stairs: [] });
  if (roof !== "pitched") addPart(town, index, "stairs");
}

/** @param {Town} town @param {Path} path @returns {Path | null} What is then selected. */
export function remove(town, path) {
  const [owner, last] = [pieceAt(town, path.slice(0, -1)), path.at(-1)];
  if (last === "inner") delete owner.inner;
  else owner.splice(last, 1);
  if (path[2] === "stairs" && !owner.length) setRoof(town, path[1], "pitched");
  return isPart(path) ? path.slice(0, 2) : null;
}

/** Move a new piece to the free ground nearest a point. A building keeps off the street. @param {Town} town @param {Path} path @param {number[]} near */
function findRoom(town, path, near) {
  const [across, along] = sizeOf(boxOf(town, path));
  const others = piecesOf(town).filter(([list, index]) => list !== path[0] || index !== path[1]);
  const taken = others.map((other) => grown(boxOf(town, other), ELBOW_ROOM));
  if (path[0] === "buildings") taken.push([town.street[0], 0, town.street[1], town.length]);
  let best = { corner: [near[0] - across / 2, near[1] - along / 2], away: Infinity };
  for (let x = 0; x + across <= town.width; x += LATTICE) {
    for (let y = 0; y + along <= town.length; y += LATTICE) {
      const away = Math.hypot(x + across / 2 - near[0], y + along / 2 - near[1]);
      const isHit = (/** @type {number[]} */ box) =>
        x < box[2] && box[0] < x + across && y < box[3] && box[1] < y + along;
      if (away < best.away && !taken.some(isHit)) best = { corner: [x, y], away };
    }
  }
  place(town, path, best.corner);
}

/** @param {Town} town @param {string} list @param {object} piece @param {number[]} near @returns {Path} */
function put(town, list, piece, near) {
  const path = [list, pieceAt(town, [list]).push(piece) - 1];
  findRoom(town, path, near);
  return path;
}

/** @param {string} kind */
export const listOf = (kind) => (kind === "horse" ? "horses" : kind in measures.buildings ? "buildings" : "obstacles");

/** A new building faces the street. @param {Town} town @param {string} kind @param {number[]} near @returns {Path} */
export function add(town, kind, near) {
  const list = listOf(kind);
  if (list !== "buildings") return put(town, list, { ...(list === "obstacles" && { kind }), x: 0, y: 0 }, near);
  const [width, depth] = measures.buildings[kind];
  const windows = ["left", "right"].map((wall) => ({ wall, at: half(half(depth)) }));
  const plan = { kind, x: 0, y: 0, width, depth, facing: "east", doors: [{ wall: "front", at: half(width) }], windows };
  const path = put(town, list, plan, near);
  if (2 * plan.x + depth > town.street[0] + town.street[1]) plan.facing = "west";
  if (kind === "jail") addInnerWall(town, path[1]);
  return path;
}

/** @param {Town} town @param {Path} path */
export const copy = (town, path) =>
  put(town, path[0], structuredClone(pieceAt(town, path)), middleOf(boxOf(town, path)));

/** @param {Town} town @param {number} side 0 is the west one. @param {number} x */
export function moveStreetSide(town, side, x) {
  const [west, east] = town.street;
  town.street[side] = side ? within(x, west + measures.street, town.width) : within(x, 0, east - measures.street);
}

/** The street stays on the table, and in the middle of a bare one. @param {Town} town @param {number[]} size */
export function resizeTable(town, size) {
  const [width, length] = size.map((each) => sized(each, "table"));
  const span = Math.min(town.street[1] - town.street[0], width);
  const west = within(town.street[0] + (piecesOf(town).length ? 0 : (width - town.width) / 2), 0, width - span);
  Object.assign(town, { width, length, street: [west, west + span] });
}
