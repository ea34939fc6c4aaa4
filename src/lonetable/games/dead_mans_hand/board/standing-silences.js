// For a player who is asked at every reply: a wish to be left alone for a while. It depends on no card in the hand.

import { activationOf, turnOf } from "./view.js";

/** @import {View} from "./view.js" */

/** @typedef {"activation" | "unless-shot" | "turn"} Silence */

/** @type {Silence[]} */
export const SILENCES = ["activation", "unless-shot", "turn"];

export class Silences {
  /** By seat. @type {Map<number | null, {silence: Silence, during: string}>} */
  #wishes = new Map();

  /** @param {View} view @param {Silence} silence */
  begin(view, silence) {
    this.#wishes.set(view.seat, { silence, during: (silence === "activation" ? activationOf : turnOf)(view) });
  }

  /** @param {View} view */
  end(view) {
    this.#wishes.delete(view.seat);
  }

  /** The one that the seat has in force. @param {View} view */
  of(view) {
    const { silence, during = "" } = this.#wishes.get(view.seat) ?? {};
    return [turnOf(view), activationOf(view)].includes(during) ? silence : undefined;
  }

  /** @param {View} view @param {string} question */
  covers(view, question) {
    const silence = this.of(view);
    return silence === "unless-shot" ? question === "reply-move" : silence !== undefined && question.startsWith("reply-");
  }
}
