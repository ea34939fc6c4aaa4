// The panels that stand beside the map, or open over it on a phone; and the phone's status line.

import { el } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { cardBack, mark } from "./art.js";
import { exhibit } from "./figures.js";
import { belongings, party, statusLine, vitals } from "./hero-sheet.js";
import { questList, questsDone } from "./quests.js";
import { priceList } from "./shop.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../shell/protocol.js" */
/** @import {Frame, Panel} from "../../shell/ui/frame.js" */
/** @import {Hand} from "./actions.js" */
/** @import {View} from "./view.js" */

const THROB = [{ transform: "scale(1.45)", filter: "brightness(1.8)" }, { transform: "none" }];

/** The figure that each event changes. @type {Record<string, string>} */
const CHANGES = {
  wounded: "life",
  healed: "life",
  "glory-up": "glory",
  "glory-down": "glory",
  bought: "glory",
  "peril-up": "peril",
  "peril-down": "peril",
  turn: "points",
  warded: "ward",
  levelled: "level",
};

/** @param {string} kind */
function leaf(kind) {
  const root = el("div", { class: `leaf ${kind}` });
  return { root, redraw: redrawing(root) };
}

/** @param {Table} table @param {View} view */
function stacks(table, { decks, round, turn_limit }) {
  const piles = Object.entries(decks).map(([deck, size]) => {
    const term = table.term("marks", `deck-${deck}`);
    const props = { class: "thumb stack", "aria-label": `${term.name}: ${size}` };
    return exhibit(term, props, cardBack(deck), el("b", { class: "seal" }, size));
  });
  const term = table.term("marks", "round");
  const count = say("dn-of", { count: round, total: turn_limit });
  return [
    ...piles,
    exhibit(term, { class: "round-count", "aria-label": `${term.name}: ${count}` }, el("small", {}, term.name), count),
  ];
}

export class Panels {
  #vitals = leaf("vitals");
  #gear = leaf("belongings");
  #party = leaf("party");
  #quests = leaf("quests");
  #shop = leaf("price-list");
  #decks = leaf("decks");
  status = el("div", { class: "status-line" });
  #redrawStatus = redrawing(this.status);
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    /** @param {string} name @param {string} sign @param {Panel["side"]} side @param {...HTMLElement} content @returns {Panel} */
    const panel = (name, sign, side, ...content) => ({
      name,
      label: say("dn-tab", { tab: name }),
      sign: mark(sign),
      side,
      content,
    });
    this.all = [
      panel("hero", "treasure", "right", this.#vitals.root, this.#gear.root, this.#party.root),
      panel("quests", "quest", "left", this.#quests.root),
      panel("shop", "shop", "left", this.#shop.root, this.#decks.root),
      panel("log", "torch", "right", table.parts.log),
    ];
  }

  /** @param {View} view @param {Offer[]} offers @param {Frame} frame */
  draw(view, offers, frame) {
    const table = this.#table;
    const { heroes, seat, quests, finished, finale, map, shop, decks, round } = view;
    this.#redrawStatus([heroes[seat], seat, heroes.length], () => statusLine(table, view));
    this.#vitals.redraw([heroes[seat], seat, heroes.length], () => vitals(table, view));
    this.#gear.redraw([heroes[seat], offers], () => belongings(table, view, offers));
    this.#party.redraw([heroes, seat, offers], () => party(table, view, offers));
    this.#quests.redraw([quests, finished, finale, map.length, seat], () => questList(table, view));
    const sales = offers.filter(({ verb }) => verb === "buy");
    this.#shop.redraw([shop, sales], () => priceList(table, view, sales, this.#hand));
    this.#decks.redraw([decks, round], () => stacks(table, view));
    frame.mark("quests", { count: `${questsDone(view)}/${view.quests_needed}` });
  }

  /** @param {GameEvent} event @param {View} view */
  animate({ kind, seat }, view) {
    if (seat !== view.seat) return;
    for (const root of [this.#vitals.root, this.status]) {
      const changed = root.querySelector(`[data-figure="${CHANGES[kind]}"]`);
      if (changed) this.#table.move(changed, THROB, 0.8);
    }
  }
}
