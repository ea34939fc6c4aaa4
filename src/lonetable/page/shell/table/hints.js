// Shows a hint for the present choice. It is given only when asked for, since the record marks it.

import { changeSettings, settings } from "../settings.js";
import { barButton } from "../ui/bar.js";
import { confirm } from "../ui/dialog.js";
import { button, dots, el, fill, keycap } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {Advised, Hint, Offer, SeatView} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Stage} from "./stage.js" */

/** @param {Element} one @param {Element} other */
function overlap(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export class Hints {
  root = el("aside", { class: "hint", hidden: true, "aria-label": say("hint") });
  button = barButton("hint", say("hint"), { "data-keys": "KeyH", disabled: true, onclick: () => this.#toggle() });
  /** The answer about the choice in hand. @type {Promise<Hint> | undefined} */
  #asked;
  #stage;
  #player;

  /** @param {Stage} stage @param {{ask: () => Promise<Hint>, act: (offer: Offer) => void}} player */
  constructor(stage, player) {
    this.#stage = stage;
    this.#player = player;
  }

  /** @param {SeatView | null} seatView The question that is now asked, if any. */
  turnTo(seatView) {
    this.#close();
    this.#asked = undefined;
    this.button.disabled = !seatView?.offers.length || Boolean(seatView.chance);
  }

  #close() {
    if (this.root.hidden) return;
    this.root.hidden = true;
    this.#stage.point(null);
  }

  async #toggle() {
    if (!this.root.hidden) return this.#close();
    const question = { title: say("hints-title"), text: say("hints-text"), yes: say("hints-on") };
    if (!settings.hints && !(await confirm(question))) return;
    changeSettings({ hints: true });
    // A hint may name a card in the hand.
    if (this.#stage.veil.isDown) this.#stage.veil.toggle();
    this.#open(el("p", { class: "hint-waiting", role: "status" }, say("hint-waiting"), dots()));
    const asked = (this.#asked ??= this.#player.ask());
    try {
      const hint = await asked;
      if (asked === this.#asked && !this.root.hidden) this.#show(hint);
    } catch (error) {
      if (asked !== this.#asked) return;
      this.#asked = undefined;
      this.#close();
      complain(error);
    }
  }

  /** @param {...Child} content */
  #open(...content) {
    const close = iconButton("close", say("close"), { "data-keys": "Escape", onclick: () => this.#close() });
    fill(this.root, el("header", {}, icon("hint"), el("h2", {}, say("hint")), close), ...content).hidden = false;
  }

  /** @param {Hint} hint */
  #show({ choices, reason, exact, warning, note, hints }) {
    const [best, ...others] = choices.map((choice) => this.#choice(choice, choices[0]));
    const margin = Math.round(100 * choices[0].margin);
    best.setAttribute("aria-describedby", warning ? "hint-warning hint-reason" : "hint-reason");
    this.#open(
      warning && el("p", { class: "hint-warning", id: "hint-warning" }, warning),
      el("p", { class: "hint-columns" }, el("span", {}, say("hint-best")), el("span", {}, say("hint-chance"))),
      best,
      el("p", { class: "hint-reason", id: "hint-reason" }, reason),
      others,
      choices.some(({ chance, short }) => chance > choices[0].chance && short !== choices[0].short) && el("small", {}, say("hint-outranked")),
      el(
        "details",
        {},
        el("summary", {}, exact ? say("method-exact") : margin ? say("hint-margin", { margin }) : say("method-estimated")),
        el("p", {}, note, " ", say("hints-used", { count: hints })),
      ),
    );
    this.#stage.point(choices[0].offer);
    this.#makeWay();
    best.focus({ preventScroll: true });
  }

  /** @param {Advised} choice @param {Advised} best */
  #choice({ offer, chance, short }, best) {
    const point = () => this.#stage.point(offer);
    const isBest = offer === best.offer;
    return button(
      {
        class: isBest ? "hint-choice best" : "hint-choice",
        "data-usual": isBest,
        "--share": best.chance > 0 ? Math.min(1, chance / best.chance) : 0,
        onclick: () => this.#player.act(offer),
        onfocus: point,
        onpointerenter: point,
        onpointerleave: () => this.root.hidden || this.#stage.point(best.offer),
      },
      el("span", {}, offer.label),
      isBest && keycap("Enter"),
      isBest || short !== best.short ? el("b", {}, short) : el("small", {}, say("hint-same")),
    );
  }

  /** Moves to the other edge if it would cover what it points at. */
  #makeWay() {
    const pointed = this.#stage.root.querySelector(".pointed");
    this.root.classList.remove("aside");
    if (pointed && overlap(pointed, this.root)) this.root.classList.add("aside");
  }
}
