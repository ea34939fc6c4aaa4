// Carries out what a player has ordered, so that the same question isn't put twice.

import { modelOf } from "./figures.js";

/** @import {Offer, SeatView} from "../../shell/protocol.js" */
/** @import {Order, Spot, View} from "./view.js" */

/** @param {View} view */
const turnOf = ({ scene, round }) => `${scene} ${round}`;
/** @param {View} view */
const activationOf = (view) => `${turnOf(view)} ${view.activation?.model}`;
/** A target that has ducked is a new question. @param {View} view @param {number} target */
const shotAt = (view, target) => `${activationOf(view)} ${target} ${modelOf(view, target)?.spot}`;

export class Orders {
  #shot = "";
  /** The order under way, and the table as it was when it was given. @type {{order: Order, then: View} | null} */
  #given = null;
  /** The turn in which each seat's models are placed for it. @type {Map<number | null, string>} */
  #placing = new Map();

  /** @param {View} view @param {Order} order */
  give(view, order) {
    this.#given = { order, then: view };
    this.#shot = order.target ? shotAt(view, order.target) : "";
  }

  forget() {
    this.#given = null;
    this.#shot = "";
  }

  /** The player has sent this themselves. @param {View} view @param {Offer} offer */
  note(view, { verb, facts }) {
    if (verb === "shoot") this.#shot = shotAt(view, facts.other);
    if (verb === "place") this.#placing.delete(view.seat);
  }

  /** @param {View} view */
  placeAll(view) {
    this.#placing.set(view.seat, turnOf(view));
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
    if (question === "choose-place") return this.#placing.get(view.seat) === turnOf(view) ? offers[0] : undefined;
    if (question === "choose-move") return this.#move(view, offers);
    const shots = offers.filter(({ verb }) => verb === "shoot");
    const again = shots.filter(({ facts }) => shotAt(view, facts.other) === this.#shot);
    const ordered = again.filter(({ action }) => action === this.#step(view)?.action);
    return [ordered, again, shots].find(({ length }) => length === 1)?.[0];
  }

  /** @param {View} view */
  #underWay(view) {
    return this.#given && activationOf(this.#given.then) === activationOf(view) ? this.#given : null;
  }

  /** The step that is being asked for. @param {View} view */
  #step(view) {
    const { order } = this.#underWay(view) ?? {};
    return order?.steps[order.declared - (view.activation?.plan.length ?? 0) - 1];
  }

  /** A move is made as it was planned only while everyone stands as was foreseen. @param {View} view @param {Offer[]} offers */
  #move(view, offers) {
    const [step, given] = [this.#step(view), this.#given];
    if (!step?.action || !given) return undefined;
    /** @param {number} number */
    const foreseen = (number) => (number === view.activation?.model ? step.from : modelOf(given.then, number).spot);
    if (view.models.some(({ number, status, spot }) => status === "in" && String(spot) !== String(foreseen(number))))
      return undefined;
    const listed = offers.find(({ action }) => action === step.action);
    // Any point in reach may be moved to, though only a few are listed.
    return listed ?? (step.deed === "move" ? { ...offers[0], action: step.action, warning: null } : undefined);
  }
}
