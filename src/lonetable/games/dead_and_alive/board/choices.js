// The cards under the prompt: attacks in a fight, what to drop from an overfull bag, and the likeliest uses of the bag.

import { openDialog } from "../../shell/ui/dialog.js";
import { button, classes, el, fill, keycap, spoken, unspoken } from "../../shell/ui/dom.js";
import { digitKeys } from "../../shell/ui/keys.js";
import { oddsTag, withOdds } from "../../shell/ui/odds.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { lives } from "./figures.js";
import { itemSketch, sketch } from "./sketch.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer, Run} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

const NO_KEY = Infinity;
/** How many cards a phone has room for. The rest wait under "More". */
const MOST_ATTACKS = 3;
const MOST_USES = 2;

/** The likeliest to kill first, and fists last among equals. @param {Offer} a @param {Offer} b */
const byChance = (a, b) => a.facts.needs - b.facts.needs || Number(a.subject === "fists") - Number(b.subject === "fists");

/** @param {number} needs */
function killingSides(needs) {
  const sides = [1, 2, 3, 4, 5, 6].map((side) => el("i", { class: classes(side >= needs && "kills") }, side));
  return el("span", { class: "needs" }, sides);
}

/** One per item at most; the bag's menus hold the rest. @param {Offer[]} offers */
function handy(offers) {
  const useful = ["load", "use", "give"].flatMap((wanted) => offers.filter(({ verb }) => verb === wanted));
  return useful.filter(({ facts }, index) => useful.findIndex((other) => other.facts.item === facts.item) === index);
}

export class Choices {
  root = el("div", { class: "choices" });
  rare = el("div", { class: "choices" });
  /** @type {HTMLElement[]} */
  #cards = [];
  #table;
  #aim;

  /** @param {Table} table @param {(on: boolean) => void} aim */
  constructor(table, aim) {
    this.#table = table;
    this.#aim = aim;
  }

  /** @param {View} view @param {Offer[]} offers @param {Run[]} runs @param {boolean} aiming */
  draw(view, offers, runs, aiming) {
    // Between blows the cards stay, dimmed, rather than blink.
    this.root.inert = this.rare.inert = offers.length === 0;
    if (view.fight && offers.length) this.#cards = this.#attacks(offers, runs);
    else if (aiming) this.#cards = [this.#aimingNote(offers)];
    else if (!view.fight || view.lives <= 0) this.#cards = [...this.#drops(view, offers), ...this.#bagActions(offers)];
  }

  /** Lay the cards out. @param {boolean} hasRoom For all of them. */
  deal(hasRoom) {
    const rare = hasRoom ? [] : this.#cards.filter((card) => card.classList.contains("rare"));
    fill(this.root, ...this.#cards.filter((card) => !rare.includes(card)));
    fill(this.rare, rare);
  }

  /**
   * Where no cards are dealt, as in a review, the attack that is meant is laid out alone.
   * @param {View} view @param {Offer | null} offer
   */
  point(view, offer) {
    this.root.querySelector(".flee")?.classList.toggle("pointed", offer?.verb === "flee");
    this.root.querySelector(".advised")?.remove();
    this.#cards = this.#cards.filter((card) => card.parentNode);
    if (!offer || !view.fight || !this.root.inert || offer.facts.needs === undefined) return;
    const card = this.#attack(offer, NO_KEY);
    card.classList.add("advised", "pointed");
    this.#cards = [card];
    this.deal(true);
  }

  /** @param {Offer[]} offers @param {Run[]} runs */
  #attacks(offers, runs) {
    const attacks = offers.filter(({ verb }) => verb !== "flee").toSorted(byChance);
    // The attack that "fight on" makes stays in sight with the safest, so that its odds can be weighed.
    /** @param {Offer} offer */
    const claim = ({ action, odds }) => (runs.some((run) => run.action === action) ? 2 : (odds?.chance ?? 0));
    const usual = attacks.toSorted((a, b) => claim(b) - claim(a)).slice(0, MOST_ATTACKS);
    const cards = attacks.map((offer, index) => this.#attack(offer, index + 1));
    cards.forEach((card, index) => card.classList.toggle("rare", !usual.includes(attacks[index])));
    return [...runs.map((run) => this.#fightOn(run, offers)), ...this.#flee(offers), ...cards];
  }

  /** One card, which then asks what to throw. @param {Offer[]} offers */
  #flee(offers) {
    const ways = offers.filter(({ verb }) => verb === "flee");
    const onclick = () => {
      const things = ways.map((offer) => {
        const onclick = () => {
          dialog.close();
          this.#table.act(offer);
        };
        const { hint } = this.#table.term("items", offer.facts.item);
        return button({ class: "button", "data-action": offer.action, onclick }, itemSketch(this.#table, offer.facts.item), el("span", {}, offer.label, el("small", {}, hint)));
      });
      const dialog = openDialog({ title: say("da-flee"), kind: "bait" }, el("p", {}, ways[0].hint), things);
    };
    const props = { class: "card flee", "data-keys": "KeyX", "data-focus": "flee", onclick };
    return ways.length ? [button(props, keycap("X"), el("strong", {}, say("da-flee")), el("span", {}, say("da-flee-cost")))] : [];
  }

  /** @param {Run} run @param {Offer[]} offers */
  #fightOn(run, offers) {
    const { label: attack = "", odds } = offers.find(({ action }) => action === run.action) ?? {};
    // A red button reads as advice.
    const isLosing = (odds?.chance ?? 1) < 0.5 && offers.some(({ verb }) => verb === "flee");
    const fightOn = button(
      {
        class: isLosing ? "card fight-on losing" : "card fight-on",
        "data-keys": "KeyF",
        "data-focus": "fight-on",
        onclick: () => this.#table.run(run),
      },
      keycap("F"),
      el("strong", {}, say("da-fight-on")),
      el("span", {}, say("da-fight-on-with", { attack })),
    );
    const hint = say("da-fight-on-hint", { lives: this.#table.term("figures", "lives").facts.few });
    return explain(fightOn, { name: say("da-fight-on"), hint, rule: null });
  }

  /** @param {Offer} offer @param {number} number */
  #attack(offer, number) {
    const { verb, subject, action, label, hint, rule, facts, odds } = offer;
    const onclick = () => this.#table.act(offer);
    const keys = digitKeys(number);
    const needs = say("da-needs", { needs: facts.needs });
    const name = verb === "shoot" ? say("da-from-afar") : this.#table.term("items", subject).name;
    const card = button(
      { class: `card ${verb}`, "data-keys": keys, "data-action": action, "data-focus": action, onclick },
      spoken(withOdds(`${label}: ${needs}`, offer)),
      unspoken(
        keys && keycap(number),
        itemSketch(this.#table, subject),
        facts.noisy && el("em", { class: "noisy" }, say("da-noisy")),
        el("strong", {}, name),
        killingSides(facts.needs),
      ),
      odds && el("small", { "aria-hidden": "true" }, say("da-survive"), " ", oddsTag(offer)),
    );
    return explain(card, { name: label, hint: hint ?? needs, rule, odds });
  }

  /** @param {View} view @param {Offer[]} offers */
  #drops({ items, bag }, offers) {
    const drops = items.length > bag ? offers.filter(({ verb }) => verb === "drop") : [];
    return drops.map((offer) => {
      const { action, label, facts } = offer;
      const term = this.#table.term("items", facts.item);
      const onclick = () => this.#table.act(offer);
      const card = button(
        { class: "card drop", "data-action": action, "data-focus": action, onclick },
        spoken(label),
        unspoken(itemSketch(this.#table, facts.item), el("span", { class: "name" }, term.name), el("strong", {}, say("da-drop"))),
      );
      return explain(card, term);
    });
  }

  /** @param {Offer[]} offers */
  #bagActions(offers) {
    const cards = handy(offers).map((offer) => {
      const { action, label, hint, rule, facts } = offer;
      const props = {
        class: "bag-action",
        "data-action": action,
        "data-focus": action,
        onclick: () => this.#table.act(offer),
      };
      const gain = facts.healed > 0 && el("span", { class: "gain", "aria-hidden": "true" }, "+", lives(facts.healed));
      const node = button(props, itemSketch(this.#table, facts.item), label, gain);
      return hint ? explain(node, { hint, rule }) : node;
    });
    const molotov = { class: "bag-action", "data-keys": "KeyM", "data-focus": "molotov", onclick: () => this.#aim(true) };
    const canBurn = offers.some(({ verb }) => verb === "burn");
    if (canBurn) cards.unshift(button(molotov, sketch("items", "molotov"), say("da-molotov"), keycap("M")));
    for (const card of cards.slice(MOST_USES)) card.classList.add("rare");
    return cards;
  }

  /** @param {Offer[]} offers */
  #aimingNote(offers) {
    const isRisky = offers.some(({ verb, odds }) => verb === "burn" && odds);
    return el(
      "div",
      { class: "aiming" },
      sketch("items", "molotov"),
      el("p", { role: "alert", "data-usual": true }, say("da-aim"), isRisky && el("small", {}, say("da-aim-risk"))),
      button({ class: "button small", "data-keys": "Escape KeyM", onclick: () => this.#aim(false) }, say("cancel")),
    );
  }
}
