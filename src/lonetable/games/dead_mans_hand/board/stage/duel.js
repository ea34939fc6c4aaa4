// The blackjack duel, as a card table.

import { pieces } from "../../../shell/table/die.js";
import { button, classes, el, fill, keycap } from "../../../shell/ui/dom.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { DuelSeat, ROUNDS } from "./duel-seat.js";
import { pips } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../../shell/protocol.js" */
/** @import {DuelHand, StageView} from "./facts.js" */

export class Duel {
  rounds = el("div", { class: "duel-rounds" });
  calls = el("div", { class: "duel-calls" });
  #shots = el("div", { class: "duel-shots" });
  #drawCalls = redrawing(this.calls);
  /** The round and seat for which the face-down card has been looked at. */
  #peeked = "";
  /**
   * The last hands that were shown down. They stay for the shot, in the step that clears them.
   * @type {DuelHand[] | null}
   */
  #shownDown = null;
  /** What came of the last showdown. @type {GameEvent[]} */
  #gunfire = [];
  #isNewRound = true;
  #table;
  #seats;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#seats = [0, 1].map((seat) => new DuelSeat(table, seat));
    this.root = el(
      "section",
      { class: "duel", "aria-label": say("stage-duel") },
      this.#seats.map(({ root }) => root),
      el("div", { class: "duel-middle", tabindex: 0 }, this.#shots),
    );
  }

  /** @param {StageView} view @param {DuelHand[]} dealt @param {Offer[]} offers */
  draw(view, dealt, offers) {
    const isCleared = dealt.every(({ has_hole }) => !has_hole);
    const hands = (isCleared && this.#shownDown) || dealt;
    const isShowdown = hands.every(({ stood, bust }) => stood || bust);
    this.#shownDown = isShowdown ? hands : null;
    // One's own card turns only when one is asked. Two people watch a showdown together, and the next deal follows it.
    const moment = `${view.round} ${view.seat}`;
    if (offers.length > 0) this.#peeked = moment;
    const isPeeked = this.#peeked === moment && !this.#table.veil.isDown;
    for (const [seat, hand] of hands.entries()) {
      const hidden = seat === view.seat && isPeeked ? "peeked" : "down";
      this.#seats[seat].draw(view, hand, isShowdown || hand.bust ? "open" : hidden);
    }
    const round = Math.max(1, view.round - (hands === dealt ? 0 : 1));
    fill(this.rounds, el("h2", {}, say("stage-duel-round", { round, rounds: ROUNDS })), pips(round, ROUNDS, ""));
    this.#drawCalls(offers, () => [
      this.#call(offers, "hit", say("stage-duel-hit"), "A"),
      this.#call(offers, "stand", say("stage-duel-stand"), "S"),
    ]);
  }

  /**
   * Both buttons are always there, so the table keeps its shape.
   * @param {Offer[]} offers @param {string} verb @param {string} label @param {string} key
   */
  #call(offers, verb, label, key) {
    const offer = offers.find((each) => each.verb === verb);
    const isOpen = !this.#table.veil.isDown;
    const kind = classes("button large", isOpen && offer?.facts.busts && "ruinous");
    const props = { class: kind, "data-keys": `Key${key}`, "data-focus": verb, "data-action": offer?.action };
    const call = button(
      { ...props, disabled: !offer, onclick: () => offer && this.#table.act(offer) },
      label,
      keycap(key),
    );
    const note = offer ? offer.odds?.text : offers.length > 0 && say("stage-duel-too-low");
    const odds = el("small", { class: "duel-odds" }, isOpen && note);
    return explain(el("span", {}, call, odds), { name: label, hint: say("stage-duel-call", { verb }), rule: "duel" });
  }

  /** @param {GameEvent[]} events */
  recall(events) {
    this.#gunfire = [];
    this.#shownDown = null;
    for (const event of events) this.#note(event);
    this.#tell();
  }

  /** @param {GameEvent} event */
  animate(event) {
    this.#note(event);
    this.#tell();
    if (event.kind !== "shot" || event.seat === null) return;
    this.#seats[event.seat].fire();
    if (event.facts.result !== "miss") this.#seats[1 - event.seat].flinch();
  }

  /** @param {GameEvent} event */
  #note(event) {
    if (event.kind === "duel-round") this.#isNewRound = true;
    if (!["total", "bust", "shot"].includes(event.kind)) return;
    if (this.#isNewRound) this.#gunfire = [];
    this.#isNewRound = false;
    this.#gunfire.push(event);
  }

  #tell() {
    const shots = this.#gunfire.filter(({ kind }) => kind === "shot");
    const lines = (shots.length > 0 ? shots : this.#gunfire).map(({ text, chance, facts, step }) =>
      el("p", {}, chance === "d20" && pieces(chance, facts.roll, { real: false, step }), text),
    );
    const isPast = this.#isNewRound && !this.#shownDown && lines.length > 0;
    fill(
      this.#shots,
      isPast && el("small", {}, say("stage-duel-last")),
      lines.length > 0 ? lines : say("stage-duel-help"),
    );
  }
}
