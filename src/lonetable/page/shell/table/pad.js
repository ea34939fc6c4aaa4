// Takes the result of the player's own dice or cards, by a tap or by typing.

import { button, classes, el, fill } from "../ui/dom.js";
import { searchCards } from "./card-search.js";
import { d6 } from "./die.js";

/** @import {Offer} from "../protocol.js" */

export class Pad {
  root = el("div", { class: "pad" });
  /** @type {Offer[]} */
  #offers = [];
  #chance = "";
  #typed = "";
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
    this.root.dataset.chance = this.#chance;
    if (chance === "card") searchCards(this.root, this.#offers, cardNames, this.#act);
    else this.#draw();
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
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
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
