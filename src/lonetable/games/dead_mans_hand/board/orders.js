// Answers that a player has given in advance, so that the same question isn't put twice.

/** @import {Offer, SeatView} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** @typedef {"activation" | "unless-shot" | "turn"} Silence How long a seat wants no questions about replies. */

/** @param {View} view */
const turnOf = ({ scene, round }) => `${scene} ${round}`;
/** @param {View} view */
const activationOf = (view) => `${turnOf(view)} ${view.activation?.model}`;
/** A target that has ducked is a new question. @param {View} view @param {number} target */
const shotAt = (view, target) => `${activationOf(view)} ${target} ${view.models[target - 1]?.spot}`;

export class Orders {
  #shot = "";
  /** @type {Map<number | null, {silence: Silence, during: string}>} */
  #silences = new Map();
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

  /** @param {View} view @param {Silence | null} silence */
  hush(view, silence) {
    if (!silence) this.#silences.delete(view.seat);
    else this.#silences.set(view.seat, { silence, during: (silence === "activation" ? activationOf : turnOf)(view) });
  }

  /** @param {View} view */
  silence(view) {
    const { silence, during = "" } = this.#silences.get(view.seat) ?? {};
    return [turnOf(view), activationOf(view)].includes(during) ? silence : undefined;
  }

  /** @param {SeatView} seatView */
  answer({ view, offers, prompt }) {
    const question = prompt?.kind ?? "";
    if (question === "choose-place") return this.#placing.get(view.seat) === turnOf(view) ? offers[0] : undefined;
    if (question.startsWith("reply-")) {
      const silence = this.silence(view);
      const isHushed = silence === "unless-shot" ? question === "reply-move" : silence;
      return isHushed ? offers.find(({ verb }) => verb === "pass") : undefined;
    }
    const shots = offers.filter(({ verb }) => verb === "shoot");
    const again = shots.filter(({ facts }) => shotAt(view, facts.other) === this.#shot);
    return [again, shots].find(({ length }) => length === 1)?.[0];
  }
}
