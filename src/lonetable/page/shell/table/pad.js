// Takes the result of the player's own dice or cards, by a tap or by typing.

import { button, classes, el, fill } from "../ui/dom.js";
import { searchCards } from "./card-search.js";
import { d6 } from "./die.js";

/** @import {Offer} from "../protocol.js" */

/** The longest pause between the two digits of one number. */
const NUMBER_MS = 1000;

/** @param {KeyboardEvent} event */
const digitOf = ({ code }) => /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];

export class Pad {
  root = el("div", { class: "pad" });
  /** @type {Offer[]} */
  #offers = [];
  #chance = "";
  #typed = "";
  /** The last key that was pressed while steps played out. */
  #ahead = { digit: "", time: 0 };
  #act;

  /** @param {(offer: Offer) => void} act @param {AbortSignal} signal */
  constructor(act, signal) {
    this.#act = act;
    addEventListener("keydown", (event) => this.#type(event), { signal, capture: true });
  }

  /** @param {string | null} chance @param {Offer[]} offers @param {Record<string, string[]>} [cardNames] */
  ask(chance, offers, cardNames = {}) {
    this.#chance = chance ?? "";
    this.#offers = chance === "card" ? offers.toSorted((a, b) => a.label.localeCompare(b.label)) : chance ? offers : [];
    this.#typed = "";
    if (!chance && offers.length) this.#ahead.digit = "";
    this.root.dataset.chance = this.#chance;
    if (chance === "card") searchCards(this.root, this.#offers, cardNames, this.#act);
    else this.#draw();
  }

  /**
   * Note a key that came before the question. By itself it enters nothing, but it may turn out to begin a number.
   * @param {KeyboardEvent} event
   */
  typeAhead(event) {
    this.#ahead = { digit: digitOf(event) ?? "", time: event.timeStamp };
  }

  /** Take up a digit that was typed ahead, if this key goes on with it. @param {KeyboardEvent} event */
  #catchUp(event) {
    const { digit, time } = this.#ahead;
    this.#ahead = { digit: "", time: 0 };
    if (!digit || event.timeStamp - time > NUMBER_MS) return;
    const next = event.code.endsWith("Enter") ? "" : digitOf(event);
    if (next !== undefined && this.#offers.some(({ subject }) => subject === digit + next)) this.#typed = digit;
  }

  /** The keys never keep the focus: a Space meant to skip would enter the last roll again. */
  #draw() {
    const keys = this.#offers.map((offer) =>
      button(
        {
          class: classes("pad-key", !offer.subject.startsWith(this.#typed) && "ruled-out"),
          "aria-label": offer.label,
          "data-action": offer.action,
          onclick: () => this.#act(offer),
        },
        this.#chance === "d6" ? d6(Number(offer.subject)) : offer.subject,
      ),
    );
    fill(this.root, keys);
  }

  /**
   * A number is sent as soon as it can be no other: 7 at once, 1 only after what follows it.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    if (!this.#offers.length || this.#chance === "card" || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    this.#catchUp(event);
    const digit = digitOf(event);
    const entered = event.code.endsWith("Enter");
    if (!digit && !(this.#typed && (entered || ["Backspace", "Escape"].includes(event.code)))) return;
    event.preventDefault();
    const typed = this.#typed + (digit ?? "");
    const fitting = this.#offers.filter(({ subject }) => subject.startsWith(typed));
    const exact = fitting.find(({ subject }) => subject === typed);
    if (exact && (entered || (digit && fitting.length === 1))) return this.#act(exact);
    this.#typed = digit && fitting.length ? typed : "";
    this.#draw();
  }
}
