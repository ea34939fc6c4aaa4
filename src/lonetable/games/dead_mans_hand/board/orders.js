// Carries out what a player has ordered, so that the same question isn't put twice.

import { recall, remember } from "../../shell/tab-memory.js";
import { modelOf } from "./figures.js";
import { activationOf, turnOf } from "./view.js";

/** @import {Offer, SeatView} from "../../shell/protocol.js" */
/** @import {Order, Spot, View} from "./view.js" */

/** A target that has ducked is a new question. @param {View} view @param {number} target */
const shotAt = (view, target) => `${activationOf(view)} ${target} ${modelOf(view, target)?.spot}`;

/**
 * @typedef {object} Given An order under way.
 * @property {Pick<Order, "steps" | "stops" | "declared">} order
 * @property {string} activation
 * @property {Record<number, string>} spots Where each model stood when it was given.
 */

export class Orders {
  /** The table's address names its game. */
  #name = `orders ${location.hash}`;
  /**
   * It outlasts a reload. `placing` has the turn in which each seat's models are placed for it.
   * @type {{given: Given | null, shot: string, placing: Record<string, string>}}
   */
  #kept = recall(this.#name) ?? { given: null, shot: "", placing: {} };

  /** @param {View} view @param {Order} order */
  give(view, { steps, stops, declared, target }) {
    const spots = Object.fromEntries(view.models.map(({ number, spot }) => [number, String(spot)]));
    const given = { order: { steps, stops, declared }, activation: activationOf(view), spots };
    this.#keep({ given, shot: target ? shotAt(view, target) : "" });
  }

  forget() {
    this.#keep({ given: null, shot: "" });
  }

  /** The player has sent this themselves. @param {View} view @param {Offer} offer */
  note(view, { verb, facts }) {
    if (verb === "shoot") this.#keep({ shot: shotAt(view, facts.other) });
    if (verb === "place") this.#placeIn(view, "");
  }

  /** @param {View} view */
  placeAll(view) {
    this.#placeIn(view, turnOf(view));
  }

  /** @param {View} view @param {string} turn */
  #placeIn({ seat }, turn) {
    this.#keep({ placing: { ...this.#kept.placing, [String(seat)]: turn } });
  }

  /** @param {object} changes */
  #keep(changes) {
    remember(this.#name, Object.assign(this.#kept, changes));
  }

  /** Where a model whose order was cut short was to go next. @param {View} view @returns {Spot | undefined} */
  nextStop(view) {
    const { order } = this.#underWay(view) ?? {};
    const here = String(modelOf(view, view.activation?.model ?? 0)?.spot);
    const walked = order?.steps.filter(({ deed }) => deed === "move") ?? [];
    return order?.stops[walked.findIndex(({ from }) => String(from) === here)];
  }

  /** @param {SeatView} seatView @returns {Offer | undefined} */
  answer({ view, offers, prompt }) {
    const question = prompt?.kind ?? "";
    if (question === "choose-place") return this.#kept.placing[String(view.seat)] === turnOf(view) ? offers[0] : undefined;
    if (question === "choose-move") return this.#move(view, offers);
    const shots = offers.filter(({ verb }) => verb === "shoot");
    const again = shots.filter(({ facts }) => shotAt(view, facts.other) === this.#kept.shot);
    const ordered = again.filter(({ action }) => action === this.#step(view)?.action);
    return [ordered, again, shots].find(({ length }) => length === 1)?.[0];
  }

  /** @param {View} view */
  #underWay(view) {
    const { given } = this.#kept;
    return given?.activation === activationOf(view) ? given : null;
  }

  /** The step that is being asked for. @param {View} view */
  #step(view) {
    const { order } = this.#underWay(view) ?? {};
    return order?.steps[order.declared - (view.activation?.plan.length ?? 0) - 1];
  }

  /** A move is made as it was planned only while everyone stands as was foreseen. @param {View} view @param {Offer[]} offers */
  #move(view, offers) {
    const [step, given] = [this.#step(view), this.#underWay(view)];
    if (!step?.action || !given) return undefined;
    /** @param {number} number */
    const foreseen = (number) => (number === view.activation?.model ? String(step.from) : given.spots[number]);
    if (view.models.some(({ number, status, spot }) => status === "in" && String(spot) !== foreseen(number))) return undefined;
    const listed = offers.find(({ action }) => action === step.action);
    // Any point in reach may be moved to, though only a few are listed.
    return listed ?? (step.deed === "move" ? { ...offers[0], action: step.action, warning: null } : undefined);
  }
}
