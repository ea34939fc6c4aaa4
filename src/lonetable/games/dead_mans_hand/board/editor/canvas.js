// The draft under a camera, with its faults, its selection and the handles that change it.

import { Camera } from "../../../shell/ui/camera.js";
import { fill, svg } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { building, deck } from "../building.js";
import { grown, lines, rect } from "../shapes.js";
import { ground, horse, obstacle, sign } from "../town.js";
import { isPart, isSame } from "./facts.js";
import { boxOf, middleOf, partsOf, pictureOf, piecesOf, sizeOf } from "./geometry.js";
import { cm, culprits } from "./labels.js";

/** @import {Draft} from "./draft.js" */
/** @import {Path} from "./facts.js" */
/** @import {Judge} from "./judge.js" */
/** @typedef {{point: number[], path: Path, sides?: number[]}} Handle It moves a part, or drags these sides of a box. */

/** Millimetres round the table, and in a square of its grid. */
const [RIM, SQUARE] = [45, 100];
/** A close-up has this much ground round its piece, and at most this many pixels to a millimetre. */
const CLOSE_UP = { ground: 55, scale: 1.8 };
/** Pixels: a handle's radius, its distance from what it resizes, the least building whose parts have handles, and the
 * least piece that a finger can resize. */
const HANDLE = { radius: 7, out: 12, building: 64, piece: 28 };
const BY_FINGER = matchMedia("(pointer: coarse)");
const CORNERS = [
  [0, 1],
  [2, 1],
  [2, 3],
  [0, 3],
];

/** @param {number[]} box */
const boundsOf = (box) => ({ x: box[0], y: box[1], width: sizeOf(box)[0], height: sizeOf(box)[1] });

/** A group that draws anew only those of its items that have changed. @template T @param {(item: T) => any} draw */
function layer(draw) {
  const root = svg("g");
  /** @type {string[]} */
  let shown = [];
  /** @param {T[]} items */
  const show = (items) => {
    const wanted = items.map((item) => JSON.stringify(item));
    while (root.children.length > items.length) root.lastChild?.remove();
    items.forEach((item, place) => {
      if (wanted[place] !== shown[place]) fill(root.children[place] ?? root.appendChild(svg("g")), draw(item));
    });
    shown = wanted;
  };
  return { root, show };
}

/** @param {{size: number[], street: number[]}} table */
function squaredGround(table) {
  const [width, length] = table.size;
  const marks = (/** @type {number} */ end) =>
    Array.from({ length: Math.ceil(end / SQUARE) }, (_, line) => line * SQUARE);
  const grid = [...marks(width).map((x) => [x, 0, x, length]), ...marks(length).map((y) => [0, y, width, y])];
  return [...ground(table), lines(grid, { class: "editor-grid" })];
}

export class Canvas {
  #layers = {
    ground: layer(squaredGround),
    buildings: layer((/** @type {import("../view.js").Building} */ each) => [building(each), sign(each)]),
    obstacles: layer(obstacle),
    decks: layer(deck),
    horses: layer(horse),
  };
  #marks = svg("g", { class: "editor-marks" });
  #scales = { usable: 0, closest: 5 };
  #isClose = false;
  #camera;
  #draft;
  #judge;

  /** @param {Draft} draft @param {Judge} judge @param {AbortSignal} signal */
  constructor(draft, judge, signal) {
    this.#draft = draft;
    this.#judge = judge;
    const drawn = Object.values(this.#layers).map(({ root }) => root);
    const look = { class: "town", "stroke-linecap": "round", "stroke-linejoin": "round", "aria-hidden": "true" };
    this.map = svg(
      "svg",
      { role: "application", tabindex: 0, "aria-label": say("editor-map") },
      svg("g", look, drawn, this.#marks),
    );
    this.#camera = new Camera(this.map, this.#scales, signal);
    this.root = this.#camera.root;
    this.controls = this.#camera.controls;
    new MutationObserver(() => this.#mark()).observe(this.map, { attributeFilter: ["viewBox"] });
    draft.addEventListener("change", () => this.#draw());
    judge.addEventListener("change", () => this.#mark());
    this.#draw();
  }

  /** Millimetres to a pixel. */
  get pixel() {
    return (this.map.viewBox.baseVal?.width ?? 0) / this.root.clientWidth || 1;
  }

  /** The point of the table under a pointer. @param {{clientX: number, clientY: number}} event */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.map.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** The point in the middle of the window. */
  get centre() {
    const { x, y, width, height } = this.root.getBoundingClientRect();
    return this.pointAt({ clientX: x + width / 2, clientY: y + height / 2 });
  }

  /** Come close enough to the selected piece for a finger to work on it, or go back to the whole table. */
  closeUp(isClose = true) {
    this.#isClose = isClose && BY_FINGER.matches;
    this.#frame();
  }

  /** @returns {Handle[]} */
  get handles() {
    const { town, selected } = this.#draft;
    if (!selected || selected[0] === "horses") return [];
    if (selected[0] === "table") {
      return town.street.map((x, side) => ({ point: [x, town.length / 2], path: selected, sides: [side] }));
    }
    const path = selected.slice(0, 2);
    const box = boxOf(town, path);
    if (BY_FINGER.matches && Math.max(...sizeOf(box)) / this.pixel < HANDLE.piece) return [];
    const [ring, middle] = [grown(box, HANDLE.out * this.pixel), middleOf(box)];
    /** @param {number[]} sides */
    const sizer = (sides) => ({
      path,
      sides,
      point: [0, 1].map((axis) => ring[sides.find((side) => side % 2 === axis) ?? -1] ?? middle[axis]),
    });
    if (path[0] === "obstacles") {
      const lengthwise = sizeOf(box)[0] > sizeOf(box)[1] ? [0, 2] : [1, 3];
      return (town.obstacles[path[1]].kind === "fence" ? lengthwise : [0, 1, 2, 3]).map((side) => sizer([side]));
    }
    const parts = Math.min(...sizeOf(box)) / this.pixel < HANDLE.building ? [] : partsOf(town, path);
    return [...CORNERS.map(sizer), ...parts.map((part) => ({ path: part, point: middleOf(boxOf(town, part)) }))];
  }

  #draw() {
    const { size, street, buildings, obstacles, horses } = pictureOf(this.#draft.town);
    this.#layers.ground.show([{ size, street }]);
    this.#layers.buildings.show(buildings);
    this.#layers.obstacles.show(obstacles);
    this.#layers.decks.show(buildings);
    this.#layers.horses.show(horses);
    this.#mark();
    if (!this.#draft.isDragged) this.#frame();
  }

  #frame() {
    const { town, selected } = this.#draft;
    // Pieces that a smaller table has left outside must stay within reach.
    const boxes = [["table"], ...piecesOf(town)].map((path) => boxOf(town, path));
    const whole = boundsOf(grown([0, 0, ...[2, 3].map((side) => Math.max(...boxes.map((box) => box[side])))], RIM));
    const piece = selected && selected[0] !== "table" ? selected.slice(0, 2) : null;
    this.#isClose &&= piece !== null;
    this.#scales.usable = this.#isClose ? CLOSE_UP.scale : 0;
    this.#camera.frame(whole, [piece && this.#isClose ? boundsOf(grown(boxOf(town, piece), CLOSE_UP.ground)) : whole]);
  }

  #mark() {
    const [{ town, selected }, pixel] = [this.#draft, this.pixel];
    const faulty = this.#judge.faults.flatMap((fault) => culprits(town, fault)).filter(([list]) => list !== "table");
    const boxes = [...new Map(faulty.map((path) => [String(path), grown(boxOf(town, path), 2 * pixel)])).values()];
    const street = [town.street[0], 0, town.street[1], town.length];
    const outline =
      selected &&
      (selected[0] === "table" ? street : grown(boxOf(town, selected), (isPart(selected) ? 11 : 4) * pixel));
    this.#marks.style.setProperty("--pixel", `${pixel}px`);
    fill(
      this.#marks,
      svg("text", { class: "editor-north", x: town.width / 2, y: -RIM / 2 }, say("editor-north")),
      boxes.map((box) =>
        svg("g", { class: "editor-faulty" }, rect(box, {}), svg("text", { x: box[2], y: box[1] }, "!")),
      ),
      outline && [rect(outline, { class: "editor-halo" }), rect(outline, { class: "editor-outline" })],
      selected && this.#draft.isDragged && this.#tapes(selected),
      this.handles.map(({ point: [x, y], path, sides }) => {
        const r = HANDLE.radius * pixel;
        const look = { class: "editor-handle", "data-handle": sides?.join("") ?? path.slice(2).join("-") };
        if (sides) return rect(grown([x, y, x, y], r - pixel), look);
        return svg("circle", { ...look, cx: x, cy: y, r, "data-selected": isSame(path, selected) });
      }),
    );
  }

  /** The distances from the west and north edges, as a tape would measure them on a real table. @param {Path} path */
  #tapes(path) {
    if (isPart(path) || path[0] === "table") return [];
    const [left, top] = boxOf(this.#draft.town, path);
    const room = 30 * this.pixel;
    /** @param {number} length @param {number} x @param {number} y */
    const figure = (length, x, y) => svg("text", { x, y }, say("editor-cm", { cm: cm(length) }));
    const tapes = lines(
      [
        [0, top, left, top],
        [left, 0, left, top],
      ],
      { class: "editor-tape" },
    );
    return [
      tapes,
      figure(left, Math.max(left - 2 * room, left / 2), top),
      figure(top, left, Math.max(top - 1.5 * room, top / 2)),
    ];
  }
}
