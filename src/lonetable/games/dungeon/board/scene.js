// What takes the map's place for a while: a fight, a duel, a trade, the shop, or a card just turned up.

import { FLIP } from "../../shell/table/tray.js";
import { el } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { duelScene, fightScene, tradeScene } from "./arena.js";
import { boutAfter } from "./bout.js";
import { card } from "./card.js";
import { stall } from "./shop.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer} from "../../shell/protocol.js" */
/** @import {Hand} from "./actions.js" */
/** @import {Bout} from "./bout.js" */
/** @import {View} from "./view.js" */

const TURNED_UP = ["trap-drawn", "curse-drawn", "curse-again", "shift-drawn", "warp-drawn", "attachment-drawn", "found", "sold"];
const POP = [{ transform: "scale(1.7) rotate(-40deg)", opacity: 0 }, { transform: "none" }];
const RECOIL = [0, -12, 10, -6, 0].map((x) => ({ transform: `translateX(${x}px) rotate(${x / 5}deg)` }));

/** The card that an event holds up. @param {GameEvent} event @param {View} view @returns {string | undefined} */
function heldUp({ kind, facts }, { round }) {
  if (TURNED_UP.includes(kind) || facts.what === "trap") return facts.card;
  return kind === "quest-done" || (kind === "quest-shown" && round > 0) ? facts.quest : undefined;
}

export class Scene {
  root = el("div", { class: "spotlight" });
  /** "contest", "trade", "stall", "card", or "" while the map is on show. */
  kind = "";
  #redraw = redrawing(this.root);
  /** @type {Bout} */
  #bout = {};
  /** The blow that ends a fight comes with a view that no longer has it. @type {Pick<View, "fight" | "duel">} */
  #latest = { fight: null, duel: null };
  #table;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.root.addEventListener("click", ({ target }) => target === this.root && hand.browsing && hand.browse(false));
  }

  get isOpen() {
    return this.kind !== "";
  }

  /** @param {string} kind @param {unknown} subject @param {() => Element[]} build */
  #show(kind, subject, build) {
    this.kind = kind;
    this.#redraw([kind, subject], build);
    // The panels explain the same figures, so Tab goes straight to the choices.
    for (const figure of this.root.querySelectorAll(".figure")) figure.setAttribute("tabindex", "-1");
  }

  /** @param {View} view @param {Pick<View, "fight" | "duel">} contest */
  #contest(view, { fight, duel }) {
    const [table, bout] = [this.#table, this.#bout];
    const subject = [view.heroes, fight, duel, bout];
    this.#latest = { fight, duel };
    if (duel) this.#show("contest", subject, () => duelScene(table, view, duel, bout));
    else if (fight) this.#show("contest", subject, () => fightScene(table, view.heroes[view.seat], fight, bout));
  }

  /** @param {string} id @param {string} [banner] */
  #holdUp(id, banner) {
    const words = banner ? [el("strong", { class: "banner" }, banner)] : [];
    this.#show("card", [id, banner], () => [card(this.#table, id), ...words]);
  }

  /** @param {View} view @param {Offer[]} offers @param {boolean} browsing */
  draw(view, offers, browsing) {
    const table = this.#table;
    const { fight, duel, trade, drawn } = view;
    const placing = drawn !== null && table.term("cards", drawn).facts.kind !== "trap";
    if (browsing || offers.some(({ verb }) => verb === "pick")) {
      this.#show("stall", [view.shop, view.heroes, offers], () => stall(table, view, offers));
    } else if ((fight && !placing) || duel) this.#contest(view, view);
    else if (trade) this.#show("trade", trade, () => tradeScene(table, view, trade));
    else if (drawn && !placing) this.#holdUp(drawn);
    else if (offers[0]?.verb === "choose") this.#holdUp(offers[0].facts.card);
    else this.#show("", null, () => []);
  }

  /** @param {GameEvent[]} events */
  recall(events) {
    this.#bout = events.reduce(boutAfter, {});
  }

  /** @param {string} selector @param {Keyframe[]} keyframes */
  #move(selector, keyframes) {
    const node = this.root.querySelector(selector);
    if (node) this.#table.move(node, keyframes, 0.55);
  }

  /** @param {GameEvent} event @param {View} view */
  animate(event, view) {
    const { kind, facts } = event;
    const before = this.#bout;
    const bout = (this.#bout = boutAfter(before, event));
    const held = heldUp(event, view);
    const { fight, duel } = this.#latest;
    if (held && !(kind === "quest-done" && bout.verdict === "slain" && this.isOpen)) {
      this.#holdUp(held, kind === "quest-done" ? say("dn-quest-done") : undefined);
      if (!facts.what) this.#move(".card", FLIP);
    } else if (bout !== before && (!facts.monster || facts.monster === fight?.monster)) {
      this.#contest(view, { fight: fight && kind === "slain" ? { ...fight, life: 0 } : fight, duel });
      if (kind === "fight") this.#move(".bout + .card", FLIP);
      if (bout.ours !== before.ours) this.#move(".ours .die", POP);
      if (bout.theirs !== before.theirs) this.#move(".theirs .die", POP);
      if (["hurt", "lost"].includes(bout.verdict ?? "")) this.#move(".card:first-child", RECOIL);
      if (["hit", "won", "slain"].includes(bout.verdict ?? "")) this.#move(".bout + .card", RECOIL);
    }
  }
}
