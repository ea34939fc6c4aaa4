// The panels beside the map. On a narrow screen they are drawers, opened one at a time from a row of tabs.

import { button, el } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { cardBack, mark } from "./art.js";
import { exhibit } from "./figures.js";
import { belongings, party, vitals } from "./hero-sheet.js";
import { questList } from "./quests.js";
import { priceList } from "./shop.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../shell/protocol.js" */
/** @import {Hand} from "./actions.js" */
/** @import {View} from "./view.js" */

const TABS = { map: "door-open", hero: "treasure", quests: "quest", shop: "shop", log: "torch" };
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
function panel(kind) {
  const root = el("section", { class: kind });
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
  #vitals = panel("vitals");
  #gear = panel("belongings");
  #party = panel("party");
  #quests = panel("quests");
  #shop = panel("price-list");
  #decks = panel("decks");
  #tabs = Object.entries(TABS).map(([tab, sign]) =>
    button(
      { "data-tab": tab, "aria-pressed": String(tab === "map"), onclick: () => this.#toggle(tab) },
      mark(sign),
      say("dn-tab", { tab }),
    ),
  );
  #open = "map";
  #drawers;
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    const { hero, quests, shop, log } = (this.#drawers = {
      hero: el("div", { class: "drawer hero-drawer" }, this.#gear.root, this.#party.root),
      quests: el("div", { class: "drawer quest-drawer" }, this.#quests.root),
      shop: el("div", { class: "drawer shop-drawer" }, this.#shop.root, this.#decks.root),
      log: el("div", { class: "drawer log-drawer" }, table.parts.log),
    });
    this.left = el("div", { class: "wing left" }, quests, shop);
    this.right = el("div", { class: "wing right" }, this.#vitals.root, hero, table.parts.tip, log);
    this.tabs = el("nav", { class: "tabs" }, this.#tabs);
  }

  /** @param {string} tab */
  #toggle(tab) {
    this.#open = tab === this.#open ? "map" : tab;
    for (const node of this.#tabs) node.setAttribute("aria-pressed", String(node.dataset.tab === this.#open));
    for (const [name, drawer] of Object.entries(this.#drawers)) drawer.classList.toggle("open", name === this.#open);
  }

  close() {
    if (this.#open !== "map") this.#toggle("map");
  }

  /** @param {View} view @param {Offer[]} offers */
  draw(view, offers) {
    const table = this.#table;
    const { heroes, seat, quests, finished, finale, map, shop, decks, round } = view;
    this.#vitals.redraw([heroes[seat], seat, heroes.length], () => vitals(table, view));
    this.#gear.redraw([heroes[seat], offers], () => belongings(table, view, offers));
    this.#party.redraw([heroes, seat, offers], () => party(table, view, offers));
    this.#quests.redraw([quests, finished, finale, map.length, seat], () => questList(table, view));
    const sales = offers.filter(({ verb }) => verb === "buy");
    this.#shop.redraw([shop, sales], () => priceList(table, view, sales, this.#hand));
    this.#decks.redraw([decks, round], () => stacks(table, view));
  }

  /** @param {GameEvent} event @param {View} view */
  animate({ kind, seat }, view) {
    const changed = seat === view.seat && this.#vitals.root.querySelector(`[data-figure="${CHANGES[kind]}"]`);
    if (changed) this.#table.move(changed, THROB, 0.8);
  }
}
