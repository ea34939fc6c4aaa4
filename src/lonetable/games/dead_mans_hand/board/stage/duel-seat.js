// One duellist's side of the card table: who he is, his row of six, and his hand.

import { classes, el, fill } from "../../../shell/ui/dom.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { playingCard } from "../card.js";
import { portraitOf } from "../figures.js";
import { rankName } from "../sides.js";
import { pips } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {DuelHand, StageView} from "./facts.js" */

export const ROUNDS = 6;

const TURNING = [{ transform: "rotateY(90deg) translateY(-12px)" }, { transform: "none" }];
const RECOIL = [{ transform: "none" }, { transform: "rotate(-9deg) translateX(-10px)" }, { transform: "none" }];
const FLASH = [
  { opacity: 1, transform: "scale(0.5)" },
  { opacity: 1, transform: "scale(1.3)" },
  { opacity: 0, transform: "scale(1.5)" },
];

export class DuelSeat {
  #who = el("div", { class: "duel-who" });
  #flash = el("span", { class: "duel-flash" }, mark("flash"));
  #row = el("div", { class: "duel-row", "aria-hidden": "true" });
  #cards = el("div", { class: "duel-cards" });
  #total = el("p", { class: "duel-total" });
  #drawWho = redrawing(this.#who);
  #drawRow = redrawing(this.#row);
  /** The cards that lie there now, so that only a new or a turned one moves. @type {(string | null)[]} */
  #laid = [];
  #table;
  #seat;

  /** @param {Table} table @param {number} seat */
  constructor(table, seat) {
    this.#table = table;
    this.#seat = seat;
    explain(this.#row, { hint: say("stage-duel-row"), rule: "duel" });
    explain(this.#cards, { hint: say("stage-duel-hole"), rule: "duel" });
    explain(this.#total, { hint: say("stage-duel-values"), rule: "duel" });
    this.root = el(
      "div",
      { class: "duel-seat", "data-seat": seat },
      this.#who,
      this.#flash,
      this.#cards,
      this.#total,
      this.#row,
    );
  }

  /** @param {StageView} view @param {DuelHand} hand @param {"down" | "peeked" | "open"} hole */
  draw({ sides, models, round, seat }, hand, hole) {
    const isFaceUp = hole !== "down";
    this.#cards.dataset.hole = hole;
    const { gang, looks, suit, losses } = sides[this.#seat];
    const model = models[this.#seat];
    this.root.classList.toggle("near", seat === this.#seat);
    this.root.classList.toggle("fallen", losses > 0);
    this.#drawWho([model.markers, losses], () => {
      const words = say("stage-duel-markers", { taken: model.markers, all: model.hits });
      const markers = explain(pips(model.markers, model.hits, words), { hint: words, rule: "nerve" });
      const called = this.#table.term("names", model.alias).name || rankName(this.#table, gang, model.rank);
      const name = el("p", {}, el("strong", {}, this.#table.term("gangs", gang).name), el("span", {}, called));
      return [portraitOf(looks, { ...model, role: null }), name, losses ? el("em", {}, say("stage-duel-down")) : markers];
    });
    this.#drawRow(round, () =>
      Array.from({ length: ROUNDS }, (_, place) => (place < round ? el("i") : playingCard(null, suit))),
    );
    this.#lay([...(hand.has_hole ? [isFaceUp ? hand.hole : null] : []), ...hand.shown], suit);
    const call = hand.bust ? say("stage-duel-bust") : hand.stood && say("stage-duel-stands");
    fill(this.#total, el("strong", {}, (isFaceUp && hand.total) || "?"), call && el("span", {}, call));
    this.#total.className = classes("duel-total", hand.bust && "bust");
  }

  /** @param {(string | null)[]} cards @param {string} suit */
  #lay(cards, suit) {
    const before = [...this.#cards.children];
    const nodes = cards.map((card, place) => (card === this.#laid[place] ? before[place] : playingCard(card, suit)));
    const fresh = nodes.filter((node) => !before.includes(node));
    if (fresh.length > 0 || nodes.length !== before.length) fill(this.#cards, nodes);
    this.#laid = cards;
    for (const node of fresh) this.#table.move(node, TURNING, 0.5);
  }

  fire() {
    this.#table.move(this.#flash, FLASH, 0.9);
  }

  flinch() {
    this.#table.move(this.#who, RECOIL, 0.7);
  }
}
