// The map: the route in crosses and burnt blocks in circles, as on paper.

import { Camera } from "../../shell/ui/camera.js";
import { el, fill, svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { at, BLOCK, centre, drawBlock, drawLit, drawPointer, isExit, square } from "./block.js";
import { use } from "./sketch.js";
import { samePlace } from "./view.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../shell/protocol.js" */
/** @import {Position, View} from "./view.js" */

const MARGIN = 14;

/** The least size of a square in pixels before the map scrolls instead of shrinking. */
const usableBlock = () => (matchMedia("(pointer: coarse), (width < 720px)").matches ? 60 : 34);

/** @param {number} size */
function streets(size) {
  const side = size * BLOCK;
  const lines = Array.from({ length: size - 1 }, (_, index) => (index + 1) * BLOCK);
  return [
    svg("path", { class: "streets", d: lines.map((offset) => `M${offset} 0V${side}M0 ${offset}H${side}`).join("") }),
    // Ruled by hand: the strokes overshoot at the corners.
    svg("path", {
      class: "limits",
      d: `M-9 1L${side + 10}-2M${side - 1}-10l3 ${side + 19}M${side + 9} ${side}L-10 ${side + 2}M1 ${side + 10}L-2-9`,
    }),
  ];
}

/** A square and those around it. @param {Position} position @param {number} size */
function neighbourhood([row, column], size) {
  /** @param {number} middle */
  const around = (middle) => [middle - 1, middle, middle + 1].filter((line) => line >= 0 && line < size);
  return around(row).flatMap((y) => around(column).map((x) => ({ x: x * BLOCK, y: y * BLOCK, width: BLOCK, height: BLOCK })));
}

export class City {
  #streets = svg("g");
  #blocks = svg("g");
  #trail = svg("polyline", { class: "trail" });
  #flames = svg("g", { class: "flames" });
  #lit = svg("g");
  #pointer = svg("g");
  #hero = svg("g", { class: "pawn" });
  #redraw = {
    streets: redrawing(this.#streets),
    flames: redrawing(this.#flames),
    hero: redrawing(this.#hero),
  };
  /** @type {ReturnType<typeof redrawing>[]} */
  #redrawBlock = [];
  #table;
  #camera;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const layers = [this.#streets, this.#trail, this.#blocks, this.#lit, this.#hero, this.#flames, this.#pointer];
    const map = svg("svg", { role: "group" }, layers);
    this.map = map;
    this.#camera = new Camera(map, { usable: usableBlock() / BLOCK, closest: 1.8 }, table.signal);
    this.root = el("section", { class: "city" }, this.#camera.root);
    this.controls = this.#camera.controls;
  }

  /** @param {View} view @param {Offer[]} lit */
  draw(view, lit) {
    const { size, position, route, burnt, fire, character } = view;
    this.#redraw.streets(size, () => streets(size));
    this.#drawBlocks(view);
    this.#trail.setAttribute("points", route.map((stop) => Object.values(centre(stop.position))).join(" "));
    /** @param {Position} place */
    const plain = (place) => !isExit(place) && ![...burnt, ...view.scouted.map((each) => each.position)].some((other) => samePlace(other, place));
    this.#lit.replaceChildren(...lit.map((offer) => drawLit(this.#table, offer, plain(offer.facts.position))));
    this.#redraw.hero(character, () => [
      svg("circle", { cx: 50, cy: 50, r: 47 }),
      svg("g", { class: "pawn-face" }, use("faces", character, square(88))),
    ]);
    this.#hero.style.translate = `${position[1] * BLOCK}px ${position[0] * BLOCK}px`;
    this.#redraw.flames(fire, () => [
      fire && svg("g", { transform: at(fire.towards) }, svg("rect", { class: "threatened", rx: 10, ...square(90) })),
      fire && svg("g", { transform: at(fire.origin) }, use("marks", "flame-1", { class: "flame", ...square(104) })),
    ]);
    // What floats over the map keeps out of the hero's quarter.
    this.root.classList.toggle("north", position[0] < size / 2);
    this.root.classList.toggle("east", position[1] >= size / 2 - 1);
    this.map.setAttribute("aria-label", say("da-map", { row: position[0] + 1, column: position[1] + 1, size }));
    const side = size * BLOCK + 2 * MARGIN;
    // All that can be lit is next to the hero, and a fire spreads to what is next to it.
    const places = neighbourhood(fire?.origin ?? position, size);
    const exit = { ...centre([0, 0]), label: say("da-exit") };
    this.#camera.frame({ x: -MARGIN, y: -MARGIN, width: side, height: side }, places, [exit]);
  }

  /** @param {Offer | null} offer */
  point(offer) {
    const isLit = Boolean(this.#lit.querySelector(`[data-action="${offer?.action}"]`));
    fill(this.#pointer, offer?.facts.position && drawPointer(offer, isLit));
  }

  /** @param {View} view */
  #drawBlocks({ size, route, burnt, scouted, position: heroAt }) {
    /** @param {Position} position */
    const index = ([row, column]) => row * size + column;
    const stops = new Map(route.map((stop) => [index(stop.position), stop]));
    const known = new Map(scouted.map((each) => [index(each.position), each.building]));
    const ashes = new Set(burnt.map(index));
    for (let place = 0; place < size * size; place++) {
      /** @type {Position} */
      const position = [Math.floor(place / size), place % size];
      const stop = stops.get(place);
      const block = { position, stop, left: Boolean(stop) && place !== index(heroAt), burnt: ashes.has(place), scouted: known.get(place) };
      this.#redrawBlock[place] ??= redrawing(this.#blocks.appendChild(svg("g")));
      this.#redrawBlock[place](block, () => [drawBlock(this.#table, block)]);
    }
  }

  /** @param {GameEvent} event */
  async animate({ kind, facts }) {
    if (kind !== "molotov" && kind !== "caught") return;
    const flare = use("marks", "flame-2", { class: "flare", ...square(BLOCK) });
    const spot = this.map.appendChild(svg("g", { transform: at([facts.row, facts.column]) }, flare));
    await this.#table.move(flare, [{ scale: 0.2 }, { scale: 1.9, offset: 0.4 }, { scale: 1.2, opacity: 0 }], 1.2);
    spot.remove();
  }
}
