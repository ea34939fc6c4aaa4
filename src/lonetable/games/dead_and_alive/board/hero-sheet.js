// The hero's lives, bag and companions. Each thing opens a menu of what can be done with it.

import { button, classes, el, fill, keycap, spoken, unspoken } from "../../shell/ui/dom.js";
import { digitKeys } from "../../shell/ui/keys.js";
import { openMenu } from "../../shell/ui/menu.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { companionLetter, companionTerm } from "./companions.js";
import { lives } from "./figures.js";
import { isEmpty, itemSketch, sketch, survivorDrawing } from "./sketch.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Offer, Term} from "../../shell/protocol.js" */
/** @import {Child, Props} from "../../shell/ui/dom.js" */
/** @import {Companion, View} from "./view.js" */

export const THROB = [{ scale: 1 }, { scale: 1.35, offset: 0.3 }, { scale: 1 }];

/** Whether the event changes the hero's lives. @param {GameEvent} event */
export const throbs = ({ kind, facts }) => kind === "mauled" || Boolean(facts.who === 0 && (facts.wound || facts.healed));

/** @param {Table} table @param {number} count */
export function heroLives(table, count) {
  const term = table.term("figures", "lives");
  const props = {
    class: classes("hero-lives", count <= term.facts.few && "few"),
    role: "img",
    tabindex: 0,
    "aria-label": `${term.name}: ${count}`,
    "data-figure": "lives",
  };
  return explain(el("div", props, lives(count)), term);
}

export class HeroSheet {
  root = el("div", { class: "hero-sheet" });
  #table;
  #aim;

  /** @param {Table} table @param {(on: boolean) => void} aim */
  constructor(table, aim) {
    this.#table = table;
    this.#aim = aim;
  }

  /** @param {View} view @param {Offer[]} allOffers */
  draw(view, allOffers) {
    const offers = view.fight ? [] : allOffers;
    const companions = view.companions.map((companion, index) => this.#companion(companion, index + 1, offers));
    fill(
      this.root,
      this.#hero(view),
      this.#bag(view, offers),
      companions.length > 0 && el("div", { class: "companions" }, companions),
      view.rules.length > 0 && el("p", { class: "pack-rules" }, say("da-rules"), ": ", view.rules.map((id) => this.#rule(id))),
    );
  }

  /** @param {string} id */
  #rule(id) {
    const term = this.#table.term("rules", id);
    return explain(el("span", { tabindex: 0 }, term.name), term);
  }

  /** The thing whose menu holds the offer, and the companion that it concerns. @param {Offer | null} offer */
  point(offer) {
    if (!offer || offer.facts.needs !== undefined) return;
    for (const selector of [`[data-item="${offer.facts.item}"]`, `[data-focus="companion-${offer.facts.who}"]`]) {
      this.root.querySelector(selector)?.classList.add("pointed");
    }
  }

  /** @param {GameEvent} event */
  animate(event) {
    const isFind = event.kind === "found";
    const node = this.root.querySelector(isFind ? ".pocket:nth-last-child(1 of .filled)" : ".hero .lives");
    if (node && (isFind || throbs(event))) this.#table.move(node, THROB);
  }

  /** @param {View} view */
  #hero({ character, lives: count }) {
    const hero = this.#table.term("characters", character);
    return el(
      "div",
      { class: "hero" },
      explain(sketch("faces", character), hero),
      el("div", {}, el("h2", {}, hero.name), heroLives(this.#table, count)),
    );
  }

  /** @param {View} view @param {Offer[]} offers */
  #bag({ items, bag }, offers) {
    const term = this.#table.term("figures", "bag");
    const overfull = items.length > bag;
    const pockets = items.map((item, index) => this.#pocket(item, index + 1, offers));
    const free = Array.from({ length: Math.max(0, bag - items.length) }, () =>
      explain(el("div", { class: "pocket" }), term),
    );
    return el(
      "div",
      { class: classes("bag", overfull && "overfull"), role: "group", "aria-label": term.name },
      pockets,
      free,
    );
  }

  /** @param {string} item @param {number} number @param {Offer[]} offers */
  #pocket(item, number, offers) {
    const term = this.#table.term("items", item);
    const own = offers.filter(({ facts }) => facts.item === item);
    const keys = offers.length ? digitKeys(number) : null;
    const thing = this.#thing(
      term,
      own,
      { label: term.name, "data-keys": keys, "data-focus": `pocket-${number}` },
      itemSketch(this.#table, item),
      keys && keycap(number),
      isEmpty(item) && el("span", { class: "stamp" }, say("da-empty")),
    );
    return el("div", { class: "pocket filled", "data-item": item }, thing);
  }

  /** @param {Companion} companion @param {number} place @param {Offer[]} offers */
  #companion(companion, place, offers) {
    const { lives: count, weapon } = companion;
    const term = companionTerm(this.#table, companion);
    const { name } = term;
    const armed = this.#table.term("items", weapon ?? "fists").name;
    const bust = sketch("figures", survivorDrawing(companion), `bust ${survivorDrawing(companion)}`);
    return this.#thing(
      term,
      offers.filter(({ facts }) => facts.who === place),
      { label: say("da-companion-state", { name, lives: count, weapon: armed }), "data-focus": `companion-${place}` },
      el("span", { class: "portrait" }, bust),
      el("b", {}, companionLetter(this.#table, companion)),
      lives(count),
      weapon && itemSketch(this.#table, weapon),
    );
  }

  /** @param {Term} term @param {Offer[]} offers @param {Props} props @param {...Child} content */
  #thing(term, offers, { label, ...props }, ...content) {
    // The four throws are one entry here: the target is picked on the map.
    const firstThrow = offers.find(({ verb }) => verb === "burn");
    const entries = offers
      .filter((offer) => offer.verb !== "burn" || offer === firstThrow)
      .toSorted((a, b) => Number(a.verb === "drop") - Number(b.verb === "drop"))
      .map((offer) =>
        offer === firstThrow
          ? { label: say("da-molotov"), choose: () => this.#aim(true) }
          : { label: offer.label, action: offer.action, odds: offer.odds, choose: () => this.#table.act(offer) },
      );
    const onclick = () => openMenu(thing, term, entries);
    /** @type {HTMLElement} */
    const thing = entries.length
      ? button({ class: "thing", "aria-haspopup": "dialog", onclick, ...props }, spoken(label), unspoken(...content))
      : el("div", { class: "thing", role: "img", "aria-label": label, tabindex: 0, ...props }, ...content);
    return explain(thing, term);
  }
}
