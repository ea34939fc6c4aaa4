// Moves, shots and cards as they happen.

import { el, fill, svg } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { picture, stamp, symbol } from "./art.js";
import { playingCard } from "./card.js";
import { modelOf } from "./figures.js";
import { ray } from "./guides.js";
import { distance } from "./token.js";

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {Street} from "./street.js" */
/** @import {Moment, Spot} from "./view.js" */

/** Beats for which an event holds up the table. The rest take none. @type {Record<string, number>} */
const PACE = {
  turn: 0.5,
  dealt: 0.05,
  placed: 0.15,
  moved: 0.32,
  climbed: 0.32,
  charged: 0.6,
  mounted: 0.3,
  aimed: 0.15,
  reloaded: 0.25,
  recovered: 0.25,
  "takes-aim": 0.1,
  shot: 0.5,
  struck: 0.6,
  out: 0.7,
  "nerve-held": 0.35,
  "nerve-failed": 0.4,
  "big-nerve": 1,
  "brawl-roll": 0.5,
  "brawl-won": 0.8,
  played: 1.8,
  cancelled: 1.2,
  freed: 1.2,
  took: 1.2,
  holding: 1,
  fled: 1.5,
  escaped: 1.2,
  "duel-round": 0.8,
  "scene-over": 1.5,
};
const FADE = [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { opacity: 0 }];
const CALLOUTS = [
  "out",
  "out-of-ammo",
  "nerve-held",
  "nerve-failed",
  "aimed",
  "reloaded",
  "recovered",
  "hindered",
  "action-lost",
  "took",
];

/** What these say is written on the card that has just been played. */
const SEQUELS = ["singled-out", "hindered", "hurried", "delayed", "cancelled"];

/** A bot's gang that is larger than this plays faster, so that its turn takes no longer. */
const UNHURRIED_GANG = 3.1;

/** One's own shots are given longer. @param {Moment} moment @param {GameEvent} event */
export function pace({ view, table }, { kind, seat }) {
  const beats = PACE[kind] ?? 0;
  if (seat === null || seat === view.seat || table.veil.isUsed) return kind === "shot" ? 2 * beats : beats;
  const gang = view.models.filter((model) => model.seat === seat && model.status === "in");
  return beats * Math.min(1, UNHURRIED_GANG / gang.length);
}

export class Effects {
  /** Holds the card that has just been played. The log says the same. */
  spotlight = el("div", { class: "spotlight", "aria-hidden": "true" });
  /** @type {Map<number, Element>} */
  #callouts = new Map();
  #activationsSinceCard = 0;
  #isCardRead = false;
  #moment;
  #street;

  /** @param {Moment} moment @param {Street} street */
  constructor(moment, street) {
    this.#moment = moment;
    this.#street = street;
  }

  /** @param {GameEvent} event */
  show(event) {
    const { kind, facts } = event;
    const { view, table } = this.#moment;
    const body = this.#street.bodyOf(facts.model);
    // A bot's activation is over too soon to read its card in.
    if (kind === "activated" && (++this.#activationsSinceCard > 1 || event.seat === view.seat)) this.clear();
    if (facts.path && body) table.move(body, walk(facts.path), pace(this.#moment, event));
    if (kind === "placed" && body) table.move(body, [{ scale: 2, opacity: 0 }, { scale: 1 }], 0.4);
    if (kind === "shot") this.#shot(modelOf(view, facts.model)?.spot, modelOf(view, facts.other_model)?.spot);
    if (kind === "shot" || kind === "struck") this.#callOut(facts.other_model ?? facts.model, facts.result);
    if (CALLOUTS.includes(kind)) this.#callOut(facts.model, kind);
    if (kind === "played") this.#played(event);
    if (SEQUELS.includes(kind)) this.spotlight.querySelector(".sequel")?.append(`${event.text} `);
    if (kind === "cancelled") this.spotlight.firstElementChild?.classList.add("cancelled");
  }

  /** A played card stays for one question, and leaves with its answer, unless that was whether to cancel it. */
  follow() {
    const { question } = this.#moment;
    if (question) this.#isCardRead = question !== "may-cancel";
    else if (this.#isCardRead) this.clear();
  }

  clear() {
    fill(this.spotlight);
    this.#isCardRead = false;
  }

  /** @param {Element} node @param {Keyframe[]} keyframes @param {number} beats */
  async #briefly(node, keyframes, beats) {
    this.#street.effects.append(node);
    await this.#moment.table.move(node, keyframes, beats);
    node.remove();
  }

  /** @param {Spot | null | undefined} from @param {Spot | null | undefined} to */
  #shot(from, to) {
    if (!from || !to) return;
    this.#street.include(from, to);
    const muzzle = 20 / Math.max(20, distance(from, to));
    const [x, y] = [0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * muzzle);
    const flash = stamp(symbol("marks", "flash"), 28, { x, y });
    const dust = stamp(symbol("marks", "dust"), 26, { x: to[0], y: to[1] });
    this.#briefly(svg("g", {}, ray([x, y], to, "tracer"), flash, dust), FADE, 0.6);
  }

  /** @param {number} number @param {string} what */
  #callOut(number, what) {
    const spot = modelOf(this.#moment.view, number)?.spot;
    if (!spot) return;
    const [x, y] = this.#street.drawnAt(spot);
    const text = svg("text", { class: "upright", y: -27, "data-what": what }, say("dm-callout", { what }));
    const node = svg("g", { class: "callout", transform: `translate(${x} ${y})` }, text);
    this.#callouts.get(number)?.remove();
    this.#callouts.set(number, node);
    this.#briefly(node, FADE, 2.2);
  }

  /** @param {GameEvent} event */
  async #played({ facts, seat }) {
    const { table, view } = this.#moment;
    const { name, hint } = table.term("tricks", facts.trick);
    const { suit, gang } = view.sides[seat ?? 0];
    const card = el(
      "div",
      { class: `played side-${seat}` },
      playingCard(facts.card, suit),
      picture(symbol("cards", facts.trick)),
      el("b", {}, el("span", {}, table.term("gangs", gang).name), name),
      el("small", {}, hint),
      el("small", { class: "sequel" }),
    );
    fill(this.spotlight, card);
    this.#activationsSinceCard = 0;
    this.#isCardRead = false;
    await table.move(card, [{ transform: "translateX(60px) rotateY(90deg) scale(1.3)" }, { transform: "none" }], 0.5);
  }
}

/** @param {Spot[]} path @returns {Keyframe[]} */
function walk(path) {
  const [endX, endY] = path[path.length - 1];
  let gone = 0;
  const marks = path.map((spot, index) => (gone += index && distance(path[index - 1], spot)));
  return path.map(([x, y], index) => ({
    translate: `${x - endX}px ${y - endY}px`,
    offset: marks[index] / (gone || 1),
  }));
}
