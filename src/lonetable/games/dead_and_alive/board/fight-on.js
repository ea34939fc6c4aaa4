// "Fight on": everyone repeats their last attack until something calls for a fresh look.

/** @import {Run} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

const SURPRISES = ["broke", "emptied", "noise", "turned", "cleared"];

/** With this few lives left, every wound hands the fight back to the player. */
export const FEW_LIVES = 3;

/** The likeliest to kill first, and fists last among equals. @param {Offer} a @param {Offer} b */
export const byPromise = (a, b) =>
  a.facts.needs - b.facts.needs || Number(a.subject === "fists") - Number(b.subject === "fists");

export class Habits {
  /** The last action chosen for each fighter. @type {Map<number, string>} */
  #last = new Map();
  #fight = -1;

  /** A new fight may bring a better weapon, so habits don't outlive one. @param {View} view @param {Offer} offer */
  #fighter({ route, companions }, { facts }) {
    if (route.length !== this.#fight) this.#last.clear();
    this.#fight = route.length;
    return companions[facts.who - 1]?.number ?? -1;
  }

  /** @param {View} view @param {Offer} offer */
  note(view, offer) {
    this.#last.set(this.#fighter(view, offer), offer.action);
  }

  /** The attack made last, or else the likeliest to kill. @param {View} view @param {Offer[]} offers */
  usual(view, offers) {
    const last = this.#last.get(this.#fighter(view, offers[0]));
    return offers.find(({ action }) => action === last) ?? offers.toSorted(byPromise)[0];
  }

  /** @param {View} from @returns {Run} */
  fightOn(from) {
    let { lives } = from;
    return ({ view, offers }, news) => {
      const inDanger = view.lives < lives && view.lives <= FEW_LIVES;
      lives = view.lives;
      if (!view.fight || !offers.length || inDanger || news.some(({ kind }) => SURPRISES.includes(kind)))
        return undefined;
      return this.usual(view, offers);
    };
  }
}
