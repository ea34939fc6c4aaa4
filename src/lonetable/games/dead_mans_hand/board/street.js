// The table under its camera: the town, the models on it, and layers for what is drawn over them.

import { Camera } from "../../shell/ui/camera.js";
import { classes, el, fill, svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { isOrdering, litModels, offersOfModel, pickModel } from "./choices.js";
import { spread } from "./crowd.js";
import { ends } from "./ends.js";
import { description, modelOf } from "./figures.js";
import { goalMarks, lyingLoot } from "./goal-marks.js";
import { goalsOf, placesOf } from "./places.js";
import { distance, facing, token } from "./token.js";
import { horse, townPicture } from "./town.js";

/** @import {Places} from "./places.js" */
/** @import {Model, Moment, Picture, Spot} from "./view.js" */
/**
 * @typedef {object} Token
 * @property {SVGGElement} node
 * @property {SVGGElement} body
 * @property {SVGTextElement} name
 * @property {ReturnType<typeof redrawing>} redraw
 */

const RIM = 14;
/** The millimetres in sight when there is room to spare, across the street and along it, and the least scale for that. */
const FRAMING = { across: 430, along: 940, least: 0.75 };
/** Pixels round a model that is framed, and round a touch that is given to the nearest model. */
const ELBOW_ROOM = 30;
const FINGER = 22;
/** One with so many others at its elbow is drawn away from its spot, and gets so much more room. */
const CROWD = { others: 2, room: 1.6 };
/** Labels are drawn for this many pixels to a millimetre. From further off they are magnified, in steps. */
const LEGIBLE = { scale: 0.95, step: 0.25 };
/** A model is magnified less than a label. It takes up `counter` at the least, and `whole` with its badges. */
const TOKEN = { share: 0.85, counter: 31, whole: 39 };
/** From this far off every model is a numbered counter. */
const FAR = 2.25;

/** @param {Spot[]} spots */
const distinct = (spots) => [...new Map(spots.map((spot) => [String(spot), spot])).values()];

export class Street {
  /** On a wide screen north is to the left. */
  isTurned = false;
  /** Pixels to a millimetre. */
  scale = 0;
  /** How much labels are magnified, and how much models are. */
  lens = 1;
  size = 1;
  shade = svg("g", { class: "guides" });
  ground = svg("g", { class: "guides" });
  lines = svg("g", { class: "guides" });
  notes = svg("g", { class: "guides" });
  tags = svg("g", { class: "guides" });
  effects = svg("g", { class: "guides" });
  #town = svg("g", { "aria-hidden": "true" });
  #horses = svg("g");
  #ends = svg("g");
  #fallen = svg("g");
  #goals = svg("g");
  #pins = svg("g", { class: "guides" });
  #standing = svg("g", { class: "afoot" });
  /** @type {Map<number, Token>} */
  #tokens = new Map();
  /** Where each standing model is drawn. @type {Map<Model, Spot>} */
  #drawn = new Map();
  #redrawTown = redrawing(this.#town);
  #redrawHorses = redrawing(this.#horses);
  #redrawEnds = redrawing(this.#ends);
  #redrawGoals = redrawing(this.#goals);
  #scales = { usable: 1, closest: 4 };
  /** What is kept in sight, and the activation that it is for. @type {Places} */
  #places = { models: [], ground: [] };
  #activation = "";
  /** What is kept in sight beside that. @type {Spot[]} */
  #included = [];
  #moment;
  #camera;

  /** @param {Moment} moment @param {() => void} onlook Called when the camera has moved, or its window has changed. */
  constructor(moment, onlook) {
    this.#moment = moment;
    const below = [this.#town, this.#horses, this.shade, this.ground, this.#ends, this.#fallen, this.#goals, this.lines, this.#pins];
    this.world = svg("g", {}, below, this.#standing, this.notes, this.tags, this.effects);
    const map = svg("svg", { role: "group", "aria-label": say("dm-street") }, this.world);
    this.#camera = new Camera(map, this.#scales, moment.table.signal);
    this.surface = this.#camera.root;
    this.controls = this.#camera.controls;
    this.root = el("div", { class: "street", onclick: (/** @type {MouseEvent} */ event) => this.#pick(event) }, this.surface);
    const observer = new ResizeObserver(() => this.#frame());
    observer.observe(this.root);
    moment.table.signal.addEventListener("abort", () => observer.disconnect());
    const look = () => {
      this.#refocus(map);
      onlook();
    };
    new MutationObserver(look).observe(map, { attributeFilter: ["viewBox"] });
  }

  /** @param {SVGSVGElement} map */
  #refocus(map) {
    const { width } = map.viewBox.baseVal ?? {};
    this.scale = width ? this.surface.clientWidth / width : 0;
    const lens = Math.max(1, Math.round(LEGIBLE.scale / this.scale / LEGIBLE.step) * LEGIBLE.step);
    if (!this.scale || lens === this.lens) return;
    [this.lens, this.size] = [lens, Math.max(1, lens * TOKEN.share)];
    for (const layer of [this.#standing, this.#ends, this.ground, this.notes, this.lines, this.effects]) {
      layer.style.setProperty("--lens", String(lens));
      layer.style.setProperty("--size", String(this.size));
    }
    this.#goals.style.setProperty("--size", String(this.size));
    this.#setOut();
  }

  /** The point of the table under a pointer. @param {{clientX: number, clientY: number}} event */
  spotAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.world.getScreenCTM()?.inverse());
    return [Math.round(x), Math.round(y)];
  }

  /** The place that a touch means: the loot, if that lies within a finger of it. @param {MouseEvent} event */
  placeAt(event) {
    const [spot, loot] = [this.spotAt(event), lyingLoot(this.#moment)];
    return loot && distance(loot, spot) * this.scale <= FINGER ? loot.slice(0, 2) : spot;
  }

  /** @param {number} number */
  bodyOf(number) {
    return this.#tokens.get(number)?.body;
  }

  /** @param {Spot} spot */
  onScreen([x, y]) {
    return new DOMPoint(x, y).matrixTransform(this.world.getScreenCTM() ?? undefined);
  }

  drawnSpots() {
    return [...this.#drawn.values()];
  }

  /** Where whoever stands on a spot is drawn. @param {Spot} spot */
  drawnAt(spot) {
    return [...this.#drawn].find(([model]) => String(model.spot) === String(spot))?.[1] ?? spot;
  }

  /** What floats over the street. */
  covers() {
    return this.#camera.covers();
  }

  hasLit() {
    return this.world.querySelector("[data-lit]") !== null;
  }

  /** Of the models that pass a test, the nearest within a finger of a pointer. @param {MouseEvent} event @param {(model: Model) => boolean} test */
  modelNear(event, test) {
    const spot = this.spotAt(event);
    const near = [...this.#drawn].filter(([model, drawn]) => test(model) && distance(drawn, spot) * this.scale <= FINGER);
    return near.sort(([, one], [, other]) => distance(one, spot) - distance(other, spot))[0]?.[0].number;
  }

  /** Pick the model at or near a click. While ground is being picked, only a direct hit counts. @param {MouseEvent} event */
  #pick(event) {
    const moment = this.#moment;
    if (!moment.offers?.length || isOrdering(moment)) return;
    const lit = litModels(moment);
    const hit = Number(/** @type {Element} */ (event.target).closest(".token")?.getAttribute("data-model"));
    const isSquare = moment.guide.reach || !event.detail;
    const number = isSquare ? hit : (this.modelNear(event, (model) => lit.includes(model.number) || model.number === hit) ?? hit);
    const anchor = this.#tokens.get(number)?.node;
    if (anchor) pickModel(moment, number, anchor);
  }

  /** Keep these in sight too, until the next draw. @param {...(Spot | null | undefined)} spots */
  include(...spots) {
    this.#included = spots.flatMap((spot) => (spot ? [spot] : []));
    this.#frame();
  }

  #frame() {
    const { clientWidth, clientHeight } = this.root;
    const { town } = this.#moment.view ?? {};
    if (!town || !clientHeight) return;
    const [width, length] = town.size;
    const turned = (this.isTurned = innerWidth > innerHeight);
    this.root.classList.toggle("turned", turned);
    this.world.setAttribute("transform", turned ? "rotate(-90)" : "");
    const [along, across] = turned ? [clientWidth, clientHeight] : [clientHeight, clientWidth];
    const { models: concerned, ground } = this.#places;
    const models = [...concerned, ...this.#included];
    const usable = Math.max(FRAMING.least, Math.min(along / FRAMING.along, across / FRAMING.across));
    this.#scales.usable = models.length ? usable : 0;

    // The room round a model is so many pixels at the scale that the camera will come to.
    const span = (/** @type {number} */ axis) => {
      const values = [...models, ...ground].map((spot) => spot[axis]);
      return Math.max(1, Math.max(...values) - Math.min(...values));
    };
    const scale = Math.min(usable, (across - 2 * ELBOW_ROOM) / span(0), (along - 2 * ELBOW_ROOM) / span(1));
    const room = Math.ceil(ELBOW_ROOM / Math.max(scale, 0.1));
    /** @param {Spot} spot */
    const roomFor = (spot) => {
      const near = [...this.#drawn.keys()].filter((model) => distance(model.spot ?? spot, spot) < 2 * room);
      return near.length > CROWD.others ? Math.ceil(room * CROWD.room) : room;
    };
    /** @param {Spot} spot */
    const seen = ([x, y]) => (turned ? { x: y, y: -x } : { x, y });
    /** @param {Spot} spot @param {number} half */
    const around = (spot, half) => ({ x: seen(spot).x - half, y: seen(spot).y - half, width: 2 * half, height: 2 * half });
    const size = turned
      ? { width: length + 2 * RIM, height: width + 2 * RIM }
      : { width: width + 2 * RIM, height: length + 2 * RIM };
    this.#camera.frame(
      { x: -RIM, y: (turned ? -width : 0) - RIM, ...size },
      [...models.map((spot) => around(spot, roomFor(spot))), ...ground.map((spot) => around(spot, 2))],
      goalsOf(this.#moment).map(({ spot, label }) => ({ ...seen(spot), label })),
    );
  }

  draw() {
    const moment = this.#moment;
    const { view, offers, table } = moment;
    const { town } = view;
    this.#redrawTown(town, () => [town && this.#explained(town)]);
    this.#redrawHorses(view.horses, () => view.horses.map((spot) => explain(horse(spot), table.term("pieces", "horse"))));
    const ways = offers.filter(({ verb }) => verb === "end" || verb === "road");
    this.#redrawEnds([ways, view.road, town?.size], () => ends(moment, ways));
    this.#redrawGoals([town?.buildings, view.objectives, view.sides.map(({ end }) => end), lyingLoot(moment)], () => goalMarks(moment));
    for (const [number, { node }] of this.#tokens) if (!modelOf(view, number)?.spot) node.remove();
    const lit = litModels(moment);
    for (const model of view.models) if (model.spot) this.#drawToken(model, model.spot, lit.includes(model.number));
    this.#setOut();
    this.#follow();
  }

  /** While an activation plays out, all that it has touched stays in sight, so that the camera keeps still. */
  #follow() {
    const { view, question } = this.#moment;
    const now = placesOf(this.#moment);
    const activation = view.activation ? `${view.scene} ${view.round} ${view.activation.model}` : "";
    const goesOn = activation && activation === this.#activation && !question;
    const { models, ground } = this.#places;
    this.#places = goesOn
      ? { models: distinct([...models, ...this.#included, ...now.models]), ground: distinct([...ground, ...now.ground]) }
      : now;
    [this.#activation, this.#included] = [activation, []];
    this.#frame();
  }

  /** Ease a crowd apart, and turn those with no room for their badges into counters. */
  #setOut() {
    const models = this.#moment.view?.models.filter(({ spot, status }) => spot && status === "in") ?? [];
    const spots = spread(
      models.map(({ spot }) => spot ?? []),
      this.size > 1 ? TOKEN.counter * this.size : 0,
    );
    this.#drawn = new Map(models.map((model, index) => [model, spots[index]]));
    const pins = [...this.#drawn].flatMap(([model, spot]) => {
      const { node } = this.#tokens.get(model.number) ?? {};
      const isCrowded = spots.some((other) => other !== spot && distance(other, spot) < TOKEN.whole * this.size);
      node?.classList.toggle("counter", isCrowded || this.lens >= FAR);
      node?.setAttribute("transform", `translate(${spot[0]} ${spot[1]})`);
      const [x, y] = model.spot ?? spot;
      return distance(spot, [x, y]) > 1 ? [svg("path", { class: "pin", d: `M${spot[0]} ${spot[1]}L${x} ${y}` })] : [];
    });
    fill(this.#pins, pins);
  }

  /** @param {Picture} town */
  #explained(town) {
    const picture = townPicture(town);
    for (const node of picture.querySelectorAll("[data-piece], [data-sign]")) {
      const kind = node.getAttribute("data-piece") ?? node.getAttribute("data-sign") ?? "";
      // A whole floor would explain itself wherever the pointer came to rest.
      const isFloor =
        node.hasAttribute("data-piece") && (kind === "flat" || town.buildings.some((each) => each.kind === kind));
      if (!isFloor) explain(node, this.#moment.table.term("pieces", kind));
    }
    return picture;
  }

  /** @param {number} number */
  #newToken(number) {
    const body = svg("g", { class: "body", "aria-hidden": "true" });
    const name = svg("text", { class: "unseen-name" });
    const node = svg("g", { "data-model": number, "data-near": true }, body, name);
    const made = { node, body, name, redraw: redrawing(body) };
    this.#tokens.set(number, made);
    return made;
  }

  /** @param {Model} model @param {Spot} spot @param {boolean} isLit */
  #drawToken(model, [x, y], isLit) {
    const moment = this.#moment;
    const { view } = moment;
    const { number, seat, status } = model;
    const { node, name, redraw } = this.#tokens.get(number) ?? this.#newToken(number);
    const layer = status === "out" ? this.#fallen : this.#standing;
    const hasLoot = view.loot?.carrier === number;
    // The loot's carrier is drawn over the others.
    if (node.parentNode !== layer || (hasLoot && node.nextSibling)) layer.append(node);
    const offers = offersOfModel(moment, number);
    const about = description(moment, model);
    const isActing = number === (moment.guide.model ?? view.activation?.model);
    // Any enemy may be pointed at, though only the likeliest are lit.
    const isChoice = isLit || (isOrdering(moment) && status === "in" && (isActing || seat !== view.seat));
    node.toggleAttribute("data-lit", isLit);
    const attributes = {
      class: classes("token", `side-${seat}`, isLit && "lit", isActing && "acting"),
      transform: `translate(${x} ${y})`,
      role: isChoice ? "button" : "group",
      tabindex: isChoice ? 0 : -1,
    };
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
    const label = offers.length === 1 ? offers[0].label : about.name;
    if (name.textContent !== label) name.textContent = label;
    const [{ hint = null, odds = null } = {}] = offers.length === 1 ? offers : [];
    explain(node, hint ? { ...about, hint: `${offers[0].label}. ${hint}\n${about.hint}`, odds } : about);
    const { gang, drunk } = view.sides[seat];
    redraw([model, facing(view, model), view.brawls, gang, drunk, hasLoot], () => token(view, model));
  }

  clearGuides() {
    for (const layer of [this.shade, this.ground, this.lines, this.notes, this.tags]) fill(layer);
  }
}
