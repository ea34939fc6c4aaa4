// Shows the last roll or drawn card, with its result in words.

import { el, fill } from "../ui/dom.js";
import { d6, pieces } from "./die.js";
import { sound } from "./speaker.js";

/** @import {GameEvent} from "../protocol.js" */
/** @import {Clock} from "./clock.js" */

const TUMBLE = [
  { transform: "translate(-26px, -34px) rotate(-320deg) scale(1.25)", opacity: 0.2 },
  { transform: "translate(3px, 2px) rotate(-60deg)", opacity: 1, offset: 0.5 },
  { transform: "translate(2px, -7px) rotate(14deg)", offset: 0.75 },
  { transform: "none" },
];
export const FLIP = [{ transform: "rotateY(90deg) scale(1.3)" }, { transform: "none" }];

export class Tray {
  #dice = el("div", { class: "tray-dice" });
  #caption = el("p", { class: "tray-caption" });
  // The log reads the same words aloud.
  root = el("div", { class: "tray", "aria-hidden": "true" }, this.#dice, this.#caption);
  realDice = false;
  keepsLastRoll = false;
  /** @type {(event: GameEvent) => Element | null} */
  drawn = () => null;

  /** @param {GameEvent} event */
  #lay(event) {
    const { chance, facts, step } = event;
    const face = chance === "card" ? this.drawn(event) : null;
    fill(this.#dice, face ?? pieces(chance ?? "", facts.roll, { real: this.realDice, step })).classList.remove("idle");
  }

  /** @param {GameEvent} event @param {Clock} clock @param {number} beats */
  async roll(event, clock, beats) {
    this.#lay(event);
    fill(this.#caption);
    if (this.realDice && event.chance !== "card") return;
    sound(event.chance === "card" ? "card" : "dice");
    const keyframes = event.chance === "card" ? FLIP : TUMBLE;
    await Promise.all([...this.#dice.children].map((die) => clock.move(die, keyframes, beats)));
  }

  clear() {
    fill(this.#dice);
    fill(this.#caption);
  }

  /** @param {GameEvent[]} events Those of one step. @param {string} cause What led to them, if it is to be told too. */
  show(events, cause) {
    const thrown = events.findLast(({ chance }) => chance);
    const [first, ...rest] = events.filter(({ text }) => text);
    if (!thrown && (!first || this.keepsLastRoll)) return;
    if (thrown) this.#lay(thrown);
    else fill(this.#dice, d6(5), d6(2)).classList.add("idle");
    const after = rest.map(({ text }) => text).join(" ");
    fill(this.#caption, cause && `${cause} `, first && el("strong", {}, first.text), " ", after);
  }
}
