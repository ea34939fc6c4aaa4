// Answers that a player has given in advance, so that the same question isn't put twice.

/** @import {Offer, SeatView} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** @param {View} view */
const turnOf = ({ scene, round }) => `${scene} ${round}`;
/** @param {View} view */
const activationOf = (view) => `${turnOf(view)} ${view.activation?.model}`;
/** A target that has ducked is a new question. @param {View} view @param {number} target */
const shotAt = (view, target) => `${activationOf(view)} ${target} ${view.models[target - 1]?.spot}`;

export class Orders {
  #shot = "";
  /** The turn in which each seat's models are placed for it. @type {Map<number | null, string>} */
  #placing = new Map();

  /** The player has sent this themselves. @param {View} view @param {Offer} offer @param {number} [target] */
  note(view, { verb, facts }, target) {
    if (verb === "shoot" || verb === "declare") this.#shot = shotAt(view, target ?? facts.other);
    if (verb === "place") this.#placing.delete(view.seat);
  }

  /** @param {View} view */
  placeAll(view) {
    this.#placing.set(view.seat, turnOf(view));
  }

  /** @param {SeatView} seatView */
  answer({ view, offers, prompt }) {
    const question = prompt?.kind ?? "";
    if (question === "choose-place") return this.#placing.get(view.seat) === turnOf(view) ? offers[0] : undefined;
    const shots = offers.filter(({ verb }) => verb === "shoot");
    const again = shots.filter(({ facts }) => shotAt(view, facts.other) === this.#shot);
    return [again, shots].find(({ length }) => length === 1)?.[0];
  }
}
