// The dungeon, growing card by card under a camera that keeps the hero and every way on in sight.

import { Camera } from "../../shell/ui/camera.js";
import { el, svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { placings, unexplored } from "./ghosts.js";
import { goals } from "./goals.js";
import { around, boundsOf, CARD, CELL, centre, GAP, nextCells } from "./grid.js";
import { Tile } from "./tile.js";
import { Tokens } from "./tokens.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../shell/protocol.js" */
/** @import {Hand} from "./actions.js" */
/** @import {Way} from "./tile.js" */
/** @import {Place, View} from "./view.js" */

const DEAL = [{ transform: "translateY(-40px) scale(0, 1.3)" }, { transform: "scale(1.15)" }, { transform: "none" }];
const SWING = [{ transform: "rotate(-180deg) scale(0.8)" }, { transform: "none" }];
const SHUDDER = [0, -7, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));

/** @type {Record<string, Keyframe[]>} */
const MOTIONS = { passage: DEAL, placed: DEAL, shifted: DEAL, swapped: DEAL, turned: SWING, warded: SHUDDER };

const LIT_CARD = CARD + 16;
const SCALES = {
  // A card and its neighbours fit across a phone, whichever way it is held.
  get usable() {
    return Math.min(0.9, Math.min(innerWidth, innerHeight) / (3 * CELL));
  },
  closest: 1.8,
};

/**
 * What the camera must hold. The ways on count even while none is lit, so that it keeps still between two questions.
 * @param {Place} here @param {Offer[]} places
 */
function inSight(here, places) {
  const cells = places.map(({ facts: { x, y } }) => around({ x, y }, CARD + GAP)); // with the drawn card's doors
  return [around(here, LIT_CARD), ...(cells.length ? cells : nextCells(here).map((cell) => around(cell, LIT_CARD)))];
}

const torchlight = () =>
  svg(
    "radialGradient",
    { id: "torchlight" },
    svg("stop", { offset: 0, "stop-color": "#f0a332", "stop-opacity": 0.42 }),
    svg("stop", { offset: 0.45, "stop-color": "#c2602a", "stop-opacity": 0.16 }),
    svg("stop", { offset: 1, "stop-color": "#c2602a", "stop-opacity": 0 }),
  );

export class DungeonMap {
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** @type {Place[]} */
  #places = [];
  #here = { x: 0, y: 0 };
  #torch = svg("circle", { class: "torch", r: 2.6 * CELL, fill: "url(#torchlight)" });
  #cards = svg("g");
  #ghosts = svg("g");
  #trail = svg("polyline", { class: "trail" });
  #redrawGhosts = redrawing(this.#ghosts);
  #table;
  #hand;
  #tokens;
  #camera;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    this.#tokens = new Tokens(table, (id) => this.#tiles.get(id)?.way?.choose());
    const layers = [torchlight(), this.#torch, this.#cards, this.#ghosts, this.#trail, this.#tokens.root];
    const drawing = svg("svg", { role: "group", "aria-label": say("dn-map") }, layers);
    this.#camera = new Camera(drawing, SCALES, table.signal);
    this.root = el("div", { class: "dungeon-map" }, this.#camera.root);
    this.controls = this.#camera.controls;
    for (const type of ["pointerover", "focusin"]) drawing.addEventListener(type, (event) => this.#trace(event));
    drawing.addEventListener("pointerleave", () => this.#trail.removeAttribute("points"));
  }

  /** Show the way that a click here would walk. @param {Event} event */
  #trace({ target }) {
    const tile = target instanceof Element ? target.closest(".tile[role=button]:not([data-action])") : null;
    const ids = this.#walkTo(tile?.getAttribute("data-location") ?? "")?.route ?? [];
    const route = ids.flatMap((id) => this.#places.filter((place) => place.id === id));
    const points = [this.#here, ...route].map(centre).map(({ x, y }) => `${x},${y}`);
    this.#trail.setAttribute("points", route.length ? points.join(" ") : "");
  }

  /** @param {string} id */
  #walkTo(id) {
    return this.#hand.runs.find(({ route }) => route.at(-1) === id);
  }

  /** @param {string} id @param {Offer[]} moves @returns {Way | undefined} */
  #wayTo(id, moves) {
    const offer = moves.find(({ facts }) => facts.location === id);
    if (offer) return { label: offer.label, offer, choose: () => this.#table.act(offer) };
    const walk = this.#walkTo(id);
    const label = say("dn-walk", { name: this.#table.term("cards", id).name, steps: walk?.route.length ?? 0 });
    return walk && { label, choose: () => this.#hand.walk(walk) };
  }

  /** @param {View} view @param {Offer[]} offers @param {boolean} turned */
  draw(view, offers, turned) {
    const table = this.#table;
    const here = view.map.find(({ id }) => id === view.heroes[view.seat]?.location) ?? view.map[0];
    const moves = offers.filter(({ verb }) => verb === "move");
    this.#here = here;
    this.#places = view.map;
    this.#trail.removeAttribute("points");
    for (const [id, tile] of this.#tiles) {
      if (view.map.some((place) => place.id === id)) continue;
      tile.root.remove();
      this.#tiles.delete(id);
    }
    for (const place of view.map) {
      const tile = this.#tiles.get(place.id) ?? new Tile(table);
      this.#tiles.set(place.id, tile);
      if (!tile.root.parentNode) this.#cards.append(tile.root);
      tile.draw(view, place, this.#wayTo(place.id, moves));
    }
    const explore = offers.find(({ verb }) => verb === "explore");
    const places = offers.filter(({ verb }) => verb === "place");
    this.#redrawGhosts([explore && here, places, turned], () =>
      explore ? unexplored(table, explore, here) : placings(table, view, places, turned, this.#hand.turn),
    );
    this.#tokens.draw(view);
    const { x, y } = centre(here);
    this.#torch.style.setProperty("--x", `${x}px`);
    this.#torch.style.setProperty("--y", `${y}px`);
    this.#camera.frame(boundsOf(view.map), inSight(here, places), goals(view, this.#hand.runs));
  }

  /** @param {GameEvent} event */
  animate({ kind, facts }) {
    const shaken = kind === "failed" && facts.what !== "quest";
    for (const id of shaken ? [facts.card] : [facts.location, facts.other]) {
      const [tile, motion] = [this.#tiles.get(id), shaken ? SHUDDER : MOTIONS[kind]];
      if (tile && motion) this.#table.move(tile.body, motion, 0.7);
    }
  }
}
