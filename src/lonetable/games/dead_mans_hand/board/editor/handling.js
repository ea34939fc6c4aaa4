// Selecting and dragging on the canvas, and the same by keys. Whatever takes hold of no piece is left to the camera.

import { isSpokenFor } from "../../../shell/ui/keys.js";
import { movePart, moveStreetSide, nudge, place, resize, stretchTo } from "./edits.js";
import { isPart, isSame } from "./facts.js";
import { boxOf, gapTo, middleOf, partsOf, piecesOf, sizeOf } from "./geometry.js";

/** @import {Canvas, Handle} from "./canvas.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Town} from "./facts.js" */

/** Pixels: how far from a handle or a small piece it is still taken, and how far a press may slip. */
const REACH = { touch: 22, mouse: 10, slip: 6 };
/** Millimetres: what a drag is rounded to, and one press of an arrow. */
const [SNAP, STEP] = [5, 10];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

/** @template T @param {T[]} things @param {(thing: T) => number} gap @param {number} most */
const nearest = (things, gap, most) =>
  things
    .filter((thing) => gap(thing) <= most)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);

/** What a press takes hold of. @param {Canvas} canvas @param {Draft} draft @param {number[]} point @param {number} reach @returns {Handle | undefined} */
function gripAt(canvas, { town, selected }, point, reach) {
  const gap = (/** @type {Handle["path"]} */ path) => gapTo(boxOf(town, path), point);
  const own = selected && selected[0] !== "table" ? selected.slice(0, 2) : null;
  // The middle of a small piece must move it, however near its handles are.
  const toMiddle = own ? gapTo([...point, ...point], middleOf(boxOf(town, own))) : Infinity;
  const handle = nearest(canvas.handles, (each) => gapTo([...point, ...point], each.point), Math.min(reach, toMiddle));
  if (handle?.sides && own && gap(own) === 0) return { path: own, point: boxOf(town, own) };
  if (handle) return handle;
  const pieces = piecesOf(town);
  const house = nearest(pieces.filter(([list]) => list === "buildings").reverse(), gap, 0);
  const path =
    nearest(
      pieces.filter(([list]) => list !== "buildings"),
      gap,
      house ? reach / 4 : reach * 0.7,
    ) ?? house;
  return path && { path, point: boxOf(town, path) };
}

/** @param {Town} town @param {Handle} grip @param {number[]} by */
function drag(town, { path, point, sides }, by) {
  const snapped = (/** @type {number[]} */ from) => by.map((way, axis) => Math.round((from[axis] + way) / SNAP) * SNAP);
  if (!sides) return (isPart(path) ? movePart : place)(town, path, snapped(point));
  if (path[0] === "table") return moveStreetSide(town, sides[0], snapped(point)[0]);
  const box = boxOf(town, path);
  stretchTo(town, path, sides, snapped([0, 1].map((axis) => box[sides.find((side) => side % 2 === axis) ?? axis])));
}

/** @param {Canvas} canvas @param {Draft} draft */
export function listenForDrags(canvas, draft) {
  const { map } = canvas;
  /** @type {{id: number, grip?: Handle, from: number[], pressed: PointerEvent, hasMoved: boolean} | null} */
  let press = null;
  const breakOff = () => {
    press = null;
    draft.tryOut();
  };
  map.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return breakOff(); // a second finger pinches
    const from = canvas.pointAt(event);
    const grip = gripAt(
      canvas,
      draft,
      from,
      (event.pointerType === "mouse" ? REACH.mouse : REACH.touch) * canvas.pixel,
    );
    press = { id: event.pointerId, grip, from, pressed: event, hasMoved: false };
    if (grip) map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const { grip, from, pressed, hasMoved } = press;
    press.hasMoved ||= Math.hypot(event.x - pressed.x, event.y - pressed.y) > REACH.slip;
    if (!grip) return;
    event.stopPropagation();
    if (!press.hasMoved) return;
    if (!hasMoved && !isSame(grip.path, draft.selected)) draft.select(grip.path);
    const by = canvas.pointAt(event).map((to, axis) => to - from[axis]);
    draft.tryOut((town) => drag(town, grip, by));
  });
  map.addEventListener("pointerup", ({ pointerId }) => {
    if (press?.id !== pointerId) return;
    const { grip, hasMoved } = press;
    press = null;
    if (grip && hasMoved) draft.replace(draft.town, grip.path);
    if (hasMoved) return;
    draft.select(grip?.path ?? null);
    if (grip) canvas.closeUp();
  });
  map.addEventListener("pointercancel", breakOff);
  map.addEventListener("keydown", ({ code }) => code === "Escape" && breakOff());
}

/** Every piece in turn, with the parts of the selected building after it. @param {Draft} draft */
export const selectable = ({ town, selected }) =>
  [["table"], ...piecesOf(town)].flatMap((path) => [
    path,
    ...(isSame(path, selected?.slice(0, 2) ?? null) ? partsOf(town, path) : []),
  ]);

/** @param {HTMLElement} root @param {Draft} draft */
export function listenForKeys(root, draft) {
  root.addEventListener("keydown", (event) => {
    const [{ code, shiftKey }, path] = [event, draft.selected];
    if (isSpokenFor(event) || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      // With nothing left to undo here, the key must not fall through to a game's own undo.
      if (code !== "KeyZ") return;
      draft.step(shiftKey ? 1 : -1);
    } else if (code === "KeyN") {
      const all = selectable(draft);
      const place = all.findIndex((each) => isSame(each, path));
      draft.select(all.at(shiftKey ? Math.max(place, 0) - 1 : (place + 1) % all.length) ?? null);
    } else if (code === "Escape" && path) draft.select(null);
    else if (code in ARROWS && path && path[0] !== "table") {
      const resizes = shiftKey && !isPart(path) && path[0] !== "horses";
      const size = sizeOf(boxOf(draft.town, path)).map((each, axis) => each + ARROWS[code][axis]);
      draft.change((town) => (resizes ? resize(town, path, size) : nudge(town, path, ARROWS[code])));
    } else return;
    event.preventDefault();
  });
}
