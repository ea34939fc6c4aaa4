// The table under its camera: the town, the models on it, and layers for what is drawn over them.

import { Camera } from "../../shell/ui/camera.js";
import { classes, el, fill, svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { symbol } from "./art.js";
import { offersOfModel, pickedModel, pickModel } from "./choices.js";
import { ends } from "./ends.js";
import { description, modelOf } from "./figures.js";
import { facing, token } from "./token.js";
import { townPicture } from "./town.js";

/** @import {Model, Moment, Picture, Spot} from "./view.js" */
/**
 * @typedef {{node: SVGGElement, body: SVGGElement, name: SVGTextElement, redraw: ReturnType<typeof redrawing>}} Token
 */

const RIM = 14;
/** The millimetres in sight at first, across the street and along it, and the least scale for that. */
const FRAMING = { across: 430, along: 940, least: 0.95 };
const ELBOW_ROOM = 135;
const MARGIN = 50;
const TRAY_PIXELS = 56;
/** Labels are drawn for this many pixels to a millimetre. From further off they are magnified, in steps. */
const LEGIBLE = { scale: 0.95, step: 0.25 };
/** At this magnification a model's badges would bury its neighbours, so it shows only its number and markers. */
const FAR = 1.5;

export class Street {
  /** On a wide screen north is to the left. */
  isTurned = false;
  /** How much labels are magnified. */
  lens = 1;
  ground = svg("g", { class: "guides" });
  lines = svg("g", { class: "guides" });
  notes = svg("g", { class: "guides" });
  effects = svg("g", { class: "guides" });
  #town = svg("g", { "aria-hidden": "true" });
  #horses = svg("g");
  #ends = svg("g");
  #fallen = svg("g");
  #standing = svg("g");
  /** @type {Map<number, Token>} */
  #tokens = new Map();
  #redrawTown = redrawing(this.#town);
  #redrawHorses = redrawing(this.#horses);
  #redrawEnds = redrawing(this.#ends);
  #scales = { usable: 1, closest: 4 };
  /** The middle of what is watched, and its extent across the street and along it. */
  #subject = { spot: [450, 600], span: [0, 0], reach: Infinity };
  #moment;
  #camera;

  /** @param {Moment} moment @param {() => void} onchange Called when the table has turned, or the lens has changed. */
  constructor(moment, onchange) {
    this.#moment = moment;
    const below = [this.#town, this.#horses, this.ground, this.#ends, this.#fallen, this.lines];
    this.world = svg("g", {}, below, this.#standing, this.notes, this.effects);
    const map = svg("svg", { role: "group", "aria-label": say("dm-street") }, this.world);
    this.#camera = new Camera(map, this.#scales, moment.table.signal);
    this.surface = this.#camera.root;
    this.root = el("div", { class: "street" }, this.surface, this.#camera.controls);
    const observer = new ResizeObserver(() => {
      const wasTurned = this.isTurned;
      this.#frame();
      if (this.isTurned !== wasTurned) onchange();
    });
    observer.observe(this.root);
    moment.table.signal.addEventListener("abort", () => observer.disconnect());
    new MutationObserver(() => this.#refocus(map) && onchange()).observe(map, { attributeFilter: ["viewBox"] });
  }

  /** Whether the lens had to change. @param {SVGSVGElement} map */
  #refocus(map) {
    const scale = this.surface.clientWidth / map.viewBox.baseVal.width;
    const lens = Math.max(1, Math.round(LEGIBLE.scale / scale / LEGIBLE.step) * LEGIBLE.step);
    if (!scale || lens === this.lens) return false;
    this.lens = lens;
    for (const layer of [this.#standing, this.effects]) layer.style.setProperty("--lens", String(lens));
    this.#standing.classList.toggle("far", lens >= FAR);
    return true;
  }

  /** The point of the table under a pointer. @param {{clientX: number, clientY: number}} event */
  spotAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.world.getScreenCTM()?.inverse());
    return [Math.round(x), Math.round(y)];
  }

  /** @param {number} number */
  bodyOf(number) {
    return this.#tokens.get(number)?.body;
  }

  /** Keep these in sight. @param {...(Spot | null | undefined)} spots */
  watch(...spots) {
    const axes = [0, 1].map((axis) => spots.flatMap((spot) => (spot ? [spot[axis]] : [])));
    if (!axes[0].length) return;
    const span = axes.map((values) => Math.max(...values) - Math.min(...values));
    const spot = axes.map((values, axis) => Math.min(...values) + span[axis] / 2);
    this.#subject = { spot, span, reach: Math.max(...span) / 2 + ELBOW_ROOM };
    this.#frame();
  }

  #frame() {
    const { clientWidth, clientHeight } = this.root;
    const { town, models } = this.#moment.view ?? {};
    if (!town || !clientHeight) return;
    const [width, length] = town.size;
    const turned = (this.isTurned = innerWidth > innerHeight);
    this.root.classList.toggle("turned", turned);
    this.world.setAttribute("transform", turned ? "rotate(-90)" : "");
    const [along, across] = turned ? [clientWidth, clientHeight] : [clientHeight, clientWidth];
    const fitting = Math.max(FRAMING.least, Math.min(along / FRAMING.along, across / FRAMING.across));
    // Both ends of a long shot have to be in sight and clear of the dice, even on a phone.
    const [wide, tall] = turned ? this.#subject.span.toReversed() : this.#subject.span;
    const spanning = Math.min(clientWidth / (wide + 2 * MARGIN), (clientHeight - 2 * TRAY_PIXELS) / (tall + MARGIN));
    this.#scales.usable = models.length && !/end|road/.test(this.#moment.question) ? Math.min(fitting, spanning) : 0;
    const [x, y] = this.#subject.spot;
    const size = turned
      ? { width: length + 2 * RIM, height: width + 2 * RIM }
      : { width: width + 2 * RIM, height: length + 2 * RIM };
    const bounds = { x: -RIM, y: (turned ? -width : 0) - RIM, ...size };
    this.#camera.follow(bounds, {
      ...(turned ? { x: y, y: -x } : { x, y }),
      reach: Math.min(this.#subject.reach, length),
    });
  }

  draw() {
    const moment = this.#moment;
    const { view, offers, guide, table } = moment;
    const { town, activation } = view;
    this.#redrawTown([view.town_id, town?.obstacles.length], () => [town && this.#explained(town)]);
    this.#redrawHorses(view.horses, () =>
      view.horses.map(([x, y]) => {
        const horse = svg("use", {
          class: "horse",
          href: symbol("models", "horse"),
          x: x - 13,
          y: y - 26,
          width: 26,
          height: 52,
        });
        return explain(horse, table.term("pieces", "horse"));
      }),
    );
    const ways = offers.filter(({ verb }) => verb === "end" || verb === "road");
    this.#redrawEnds([ways, view.road], () => ends(moment, ways));
    for (const [number, { node }] of this.#tokens) if (!modelOf(view, number)?.spot) node.remove();
    for (const model of view.models) if (model.spot) this.#drawToken(model, model.spot);

    const spotOf = (/** @type {number | null | undefined} */ number) => (number ? modelOf(view, number).spot : null);
    if (guide.levels) this.watch(offers[0]?.facts.spot);
    else if (guide.reach) this.watch(spotOf(guide.model));
    else if (activation) this.watch(...[activation.model, ...this.#opposite()].map(spotOf));
    // A wide screen shows both gangs from the middle; a tall one would show neither. A turn opens on them all.
    else if (innerWidth > innerHeight || !offers.some(pickedModel)) this.#frame();
    else if (moment.question !== "give-card") this.watch(...offers.map(pickedModel).map(spotOf));
    else this.watch(...view.models.filter(({ status }) => status === "in").map(({ spot }) => spot));
  }

  /** Those whom the present choice concerns, beside the model that acts. */
  #opposite() {
    const { view, offers, guide } = this.#moment;
    const enemies = guide.enemies ?? [];
    const targets = enemies.filter(({ shot }) => shot);
    const sighted = (targets.length ? targets : enemies.slice(0, 1)).map(({ model }) => model);
    return [view.activation?.target, ...sighted, ...offers.map(pickedModel)];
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
    const node = svg("g", { "data-model": number, onclick: () => pickModel(this.#moment, number, node) }, body, name);
    const made = { node, body, name, redraw: redrawing(body) };
    this.#tokens.set(number, made);
    return made;
  }

  /** @param {Model} model @param {Spot} spot */
  #drawToken(model, [x, y]) {
    const moment = this.#moment;
    const { view } = moment;
    const { number, seat, status } = model;
    const { node, name, redraw } = this.#tokens.get(number) ?? this.#newToken(number);
    const layer = status === "out" ? this.#fallen : this.#standing;
    if (node.parentNode !== layer) layer.append(node);
    const offers = offersOfModel(moment, number);
    const about = description(moment, model);
    const isActing = number === (moment.guide.model ?? view.activation?.model);
    const attributes = {
      class: classes("token", `side-${seat}`, offers.length > 0 && "lit", isActing && "acting"),
      transform: `translate(${x} ${y})`,
      role: offers.length ? "button" : "group",
      tabindex: offers.length ? 0 : -1,
    };
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
    const label = offers.length === 1 ? offers[0].label : about.name;
    if (name.textContent !== label) name.textContent = label;
    const [{ hint = null, odds = null } = {}] = offers.length === 1 ? offers : [];
    explain(node, hint ? { ...about, hint: `${offers[0].label}. ${hint}\n${about.hint}`, odds } : about);
    const { gang, drunk } = view.sides[seat];
    redraw([model, facing(view, model), view.brawls, gang, drunk], () => token(view, model));
  }

  clearGuides() {
    for (const layer of [this.ground, this.lines, this.notes]) fill(layer);
  }
}
