// Draws the choices as plaques. Those that a phone has no room for go behind its "more".

import { button, classes, el, keycap, spoken } from "../../shell/ui/dom.js";
import { digitKeys } from "../../shell/ui/keys.js";
import { oddsTag } from "../../shell/ui/odds.js";
import { resetText } from "../../shell/ui/text-room.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { actions } from "./actions.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Frame} from "../../shell/ui/frame.js" */
/** @import {Hand, Need, Plaque} from "./actions.js" */
/** @import {View} from "./view.js" */

/** Beside more plaques than this, even a wide screen has no room for the location's note. */
const FEW_PLAQUES = 2;
/** Pixels of the last roll's words: those that spare choices give way to, and the fewest that are worth showing. */
const [TWO_LINES, ONE_LINE] = [36, 20];

/** An opposed roll's cost and chances, with a bar. @param {Offer} offer */
function roundOdds({ verb, facts }) {
  // Where ties wound both, `hit` and `hurt` count them.
  const { dodge } = facts;
  const win = dodge ? facts.win : (facts.hit ?? facts.win);
  const lose = facts.hurt ?? facts.lose;
  return [
    el("small", { class: "chances" }, say("dn-odds", { win, lose, dodge: Number(dodge) })),
    el("small", { class: "cost" }, verb === "counter" ? say("dn-costs-point") : say("dn-free")),
    el("span", { class: "odds", "--win": `${win}%`, "--lose": `${lose}%` }),
  ];
}

/** The chance to win the whole fight, or with a card, not to fail one roll. A threat's chance is in its hint already. @param {Offer} offer */
const toTheEnd = (offer) =>
  offer.odds &&
  offer.facts.chance === undefined &&
  el(
    "small",
    { class: "to-the-end" },
    oddsTag(offer),
    el("span", { "aria-hidden": "true" }, offer.facts.is_one_roll ? say("dn-to-pass") : say("dn-to-win")),
    spoken(offer.odds.text),
  );

/** @param {Table} table @param {Plaque} plaque @param {number} digit */
function plaqueButton(table, { label, hint, picture, choose, letter, leads, isBrief, offer, holds }, digit) {
  const keys = letter ? `Key${letter}` : digitKeys(digit);
  const isRound = offer?.facts.win !== undefined;
  const node = button(
    {
      class: classes("plaque", leads && "leading", isRound && "round", (isBrief || !hint) && "brief"),
      "data-keys": keys,
      "data-action": offer?.action,
      "data-holds": holds?.map(({ action }) => action).join(","),
      "data-focus": offer?.action ?? letter ?? label,
      onclick: () => choose(node),
    },
    picture,
    el(
      "span",
      { class: "plaque-text" },
      el("strong", {}, label),
      offer && isRound ? roundOdds(offer) : hint && el("small", { class: "plaque-hint" }, hint),
      offer && toTheEnd(offer),
    ),
    keys && keycap(letter ?? digit),
  );
  const about = offer?.verb === "attempt" && table.term("cards", offer.facts.quest).hint;
  const said = [hint, about].filter(Boolean).join(" ");
  return explain(node, { name: label, hint: said, rule: offer?.rule ?? null, odds: offer?.odds });
}

/** The location underfoot, or the one about to be laid. @param {Table} table @param {View} view @param {Offer[]} offers */
function locationNote(table, view, offers) {
  const id = view.drawn ?? view.heroes[view.seat].location;
  const { name, facts } = table.term("cards", id);
  const isOnAPlaque = facts.lines.length === 1 && offers.some((offer) => offer.facts.card === id);
  if (isOnAPlaque) return null;
  const words = [el("strong", {}, `${name}.`), ` ${facts.lines.join(" ")} `, el("i", {}, facts.flavour)];
  return el("p", { class: classes("location-note", facts.lines.length > 0 && "ruled") }, words);
}

/** @param {Element | null} node */
const overflows = (node) => node !== null && node.scrollHeight > node.clientHeight + 1;

export class Plaques {
  root = el("div", { class: "plaques" });
  /** @type {{node: HTMLElement, need: Need}[]} */
  #row = [];
  /** @type {HTMLElement | null} */
  #note = null;
  /** @type {Frame | undefined} */
  #frame;
  #shown = "";
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
  }

  /** The room for them changes with the screen, the tip, and the prompt's words and their size. @param {Frame} frame */
  keepWithin(frame) {
    this.#frame = frame;
    const observer = new ResizeObserver(() => this.#arrange());
    for (const node of [frame.root, this.#table.parts.prompt, this.#table.parts.tip]) observer.observe(node);
    const { dice } = this.#table.parts;
    dice.addEventListener("click", () => dice.classList.contains("cut") && frame.open("log"));
    frame.root.addEventListener("layout", () => this.#arrange());
    this.#table.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {View} view @param {Offer[]} offers */
  draw(view, offers) {
    const [table, hand] = [this.#table, this.#hand];
    const subject = JSON.stringify([offers, hand.browsing, hand.goal, hand.runs]);
    if (subject === this.#shown) return;
    this.#shown = subject;
    let digit = 0;
    this.#row = actions(table, view, offers, hand).map((plaque) => ({
      node: plaqueButton(table, plaque, plaque.letter ? 0 : ++digit),
      need: plaque.need,
    }));
    const isOnMap = offers.length > 0 && view.round > 0 && !view.fight && !view.trade && !hand.browsing;
    this.#note = isOnMap && this.#row.length <= FEW_PLAQUES ? locationNote(table, view, offers) : null;
    this.#arrange();
  }

  #arrange() {
    const frame = this.#frame;
    if (!frame) return;
    resetText(frame.dock);
    const focused = this.#row.find(({ node }) => node === document.activeElement)?.node;
    this.root.replaceChildren(...[this.#note ?? [], this.#row.map(({ node }) => node)].flat());
    frame.more.replaceChildren();
    this.root.classList.remove("tight");
    this.#table.parts.dice.classList.remove("cut");
    if (frame.layout !== "wide") this.#thinOut(frame);
    this.root.classList.toggle("tight", this.#isCut);
    const { classList } = this.#table.parts.dice;
    classList.toggle("sliver", this.#isRollCutTo(ONE_LINE));
    classList.toggle("cut", this.#isRollCutTo(Infinity));
    const behind = this.#row.filter(({ node }) => node.parentNode === frame.more);
    frame.more.append(...behind.map(({ node }) => node));
    frame.mark("more", { count: behind.length || "", lit: behind.some(({ need }) => need === "handy") });
    focused?.focus({ preventScroll: true });
  }

  get #isCut() {
    return overflows(this.root.closest(".frame-answers"));
  }

  /** @param {number} height */
  #isRollCutTo(height) {
    const { dice } = this.#table.parts;
    return overflows(dice) && dice.clientHeight < height;
  }

  /** @param {Frame} frame */
  #thinOut(frame) {
    const isCrowded = () => this.#isCut || this.#isRollCutTo(TWO_LINES);
    if (isCrowded()) this.#note?.remove();
    /** @param {Need} wanted */
    const lastFirst = (wanted) => this.#row.filter(({ need }) => need === wanted).toReversed();
    for (const { node } of lastFirst("spare")) if (isCrowded()) frame.more.append(node);
    for (const { node } of lastFirst("handy")) if (this.#isCut) frame.more.append(node);
  }
}
