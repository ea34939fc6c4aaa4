// The answers under the prompt. A phone shows the likeliest few, and keeps the rest behind "more".

import { button, el, fill, keycap, spoken } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { announcement, briefing } from "./briefing.js";
import { cardIndex } from "./card.js";
import { isOrdering, offersOfCard } from "./choices.js";
import { modelOf, nameOf } from "./figures.js";
import { palette, usualPlans } from "./planner.js";
import { isPickedByName, offerPlaque, plaque } from "./plaque.js";
import { survey } from "./survey.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Ordering} from "./ordering.js" */
/** @import {Look} from "./plaque.js" */
/** @import {Pointing} from "./pointing.js" */
/** @import {Moment} from "./view.js" */

/** @typedef {(Element | false | null)[]} Nodes */
/** @typedef {{usual: Nodes, rare?: Nodes}} Answers */

/** The stage asks these itself. */
const STAGED = ["town", "gang", "hit", "stand", "continue"];
/** There are too many of these to list: they are picked on the table or in the hand. */
const UNLISTED = ["move", "place", "redraw", "trade", "declare"];
/** These are as short as names. */
const COUNTS = ["split", "groups"];
const DECLINING = ["pass", "skip"];
/** How many answers a phone has room for, the one that declines among them. */
const ROOM = { names: 6, answers: 4, besidePointing: 2 };

/** A duck, the best shot, the cards, and then the other shots from the likeliest down. Counts go upwards. @param {Offer[]} offers */
function ranked(offers) {
  const shots = offers.filter(({ facts }) => "miss" in facts).sort((one, other) => one.facts.miss - other.facts.miss);
  if (COUNTS.includes(offers[0]?.verb)) return offers.toSorted((one, other) => one.facts.count - other.facts.count);
  const ducks = offers.filter(({ verb }) => verb === "duck");
  return [...new Set([...ducks, ...shots.slice(0, 1), ...offers.filter((offer) => !shots.includes(offer)), ...shots])];
}

/**
 * @param {Moment} moment @param {Offer[]} offers @param {HTMLElement | false} declining @param {number} [most]
 * @returns {Answers}
 */
function listed(moment, offers, declining, most) {
  const areNames = offers.length > 0 && offers.every((offer) => isPickedByName(moment, offer) || COUNTS.includes(offer.verb));
  const room = moment.layout === "wide" ? Infinity : (most ?? (areNames ? ROOM.names : ROOM.answers)) - Number(Boolean(declining));
  const isBrief = moment.layout === "wide" ? offers.length > ROOM.answers : offers.length > 1 || most !== undefined;
  const nodes = offers.map((offer, index) => offerPlaque(moment, offer, { key: index + 1 }, isBrief && index < room));
  const shown = [declining, ...nodes.slice(0, room)].filter(Boolean);
  const props = { class: "plaques", "data-count": shown.length, "data-names": areNames };
  return { usual: [shown.length > 0 && el("div", props, shown)], rare: nodes.slice(room) };
}

/** @param {Moment} moment @param {number} [most] */
function answers(moment, most) {
  const offers = moment.offers.filter(({ verb }) => !STAGED.includes(verb) && !UNLISTED.includes(verb));
  const declining = offers.find(({ verb }) => DECLINING.includes(verb));
  /** @type {Partial<Look>} */
  const look = {
    key: "E",
    kind: declining?.verb === "skip" ? "declining quiet" : "declining main",
    label: say("dm-pass", { question: moment.question }),
  };
  const others = ranked(offers.filter((offer) => offer !== declining));
  return listed(moment, others, declining ? offerPlaque(moment, declining, look) : false, most);
}

/** @param {Moment} moment @param {Pointing} pointing @returns {Answers} */
function placing(moment, pointing) {
  const { guide, offers, orders, table, view } = moment;
  /** @param {string} stance @param {string} icon @param {string} key */
  const toggle = (stance, icon, key) => {
    const onclick = () => pointing.toggleStance(stance);
    const props = { "aria-pressed": String(moment.stance === stance), "data-focus": stance, onclick };
    return plaque({ icon: mark(icon), label: say("dm-stance", { stance }), key, kind: "stance" }, props);
  };
  const placeAll = () => {
    orders.placeAll(view);
    table.act(offers[0]);
  };
  const nodes = [
    Boolean(guide.levels?.[1].areas.length) && toggle("roof", "climb", "T"),
    guide.may_ride && toggle("mounted", "mount", "M"),
    plaque({ label: say("dm-place-all"), key: "F" }, { "data-place-all": true, onclick: placeAll }),
  ];
  return { usual: [el("div", { class: "plaques" }, nodes)] };
}

/** The ways in which initiative cards may be changed now. @param {Moment} moment */
function preparing(moment) {
  const offered = (/** @type {string} */ way) => moment.offers.find(({ verb }) => verb === way);
  const swap = offered("swap");
  const first = swap && modelOf(moment.view, swap.facts.first);
  const ways = [
    first && say("dm-swap", { name: nameOf(moment, first), card: cardIndex(first.card ?? "") }),
    offered("redraw") && say("dm-redraw"),
    offered("trade") && say("dm-trade"),
  ];
  return ways.flatMap((way) => (way ? el("p", { class: "advice ways" }, way) : []));
}

/** @param {Moment} moment @param {Partial<Moment>} changes */
const back = (moment, changes) =>
  plaque({ label: say("dm-back"), kind: "declining quiet" }, { "data-keys": "Escape", "data-back": true, onclick: () => moment.change(changes) });

export class Dock {
  #outlook = el("div", { class: "survey", role: "status" });
  #usual = el("div", { class: "usual" });
  #announced = spoken("");
  more = el("div", { class: "rare" });
  #redrawUsual = redrawing(this.#usual);
  #redrawRare = redrawing(this.more);
  #here;
  #moment;
  #pointing;
  #ordering;

  /** @param {Moment} moment @param {Pointing} pointing @param {Ordering} ordering */
  constructor(moment, pointing, ordering) {
    this.#moment = moment;
    this.#pointing = pointing;
    this.#ordering = ordering;
    const props = { class: "plaque main confirm", "data-keys": "Enter NumpadEnter", onclick: () => pointing.commit() };
    this.#here = button(props, el("b", {}, say("dm-here")), keycap("↵"));
    this.#announced.setAttribute("role", "status");
    this.root = el("div", { class: "answers" }, this.#outlook, this.#usual, this.#here, this.#announced);
  }

  draw() {
    const moment = this.#moment;
    const { guide, offers, question, card, draft, manual, stance, layout, hinted } = moment;
    const { proposal } = this.#pointing;
    const { plans, chosen, isTouched } = this.#ordering;
    const isPointing = Boolean(guide.reach || guide.levels);
    fill(this.#outlook, isPointing && survey(moment, proposal));
    this.root.setAttribute("aria-busy", String(this.#pointing.isAsking || this.#ordering.isAsking));
    this.#outlook.hidden = this.#here.hidden = !isPointing;
    // Not disabled: Enter may come before the point has been judged.
    this.#here.classList.toggle("idle", !proposal?.offer);
    const words = announcement(moment, this.#ordering);
    if (this.#announced.textContent !== words) fill(this.#announced, words);

    const asked = [question, offers.map(({ label, hint }) => [label, hint]), card, draft, manual, stance, layout];
    const proposed = [guide.targets, plans?.wish, chosen, isTouched, plans?.wish.like && hinted?.action];
    /** @type {Answers | undefined} */
    let built;
    const build = () => (built ??= this.#answers());
    this.#redrawUsual([asked, proposed], () => build().usual);
    this.#redrawRare(asked, () => build().rare ?? []);
  }

  /** @returns {Answers} */
  #answers() {
    const moment = this.#moment;
    const { card, draft, question, guide } = moment;
    const isWide = moment.layout === "wide";
    if (card) return listed(moment, offersOfCard(moment, card), back(moment, { card: null }));
    if (draft) return { usual: palette(moment, draft) };
    if (moment.manual) return { usual: [el("div", { class: "plaques" }, usualPlans(moment), back(moment, { manual: false }))] };
    if (isOrdering(moment)) {
      const props = { class: "button small", "data-keys": "KeyC", "data-by-hand": true, onclick: () => moment.change({ manual: true }) };
      const byHand = isWide ? [button(props, say("dm-by-hand"), keycap("C"))] : usualPlans(moment);
      return { usual: briefing(moment, this.#ordering), rare: byHand };
    }
    if (question === "choose-place") return placing(moment, this.#pointing);
    if (guide.reach) return answers(moment, ROOM.besidePointing);
    const ways = preparing(moment);
    if (!ways.length || isWide) {
      const { usual, rare } = answers(moment);
      return { usual: [...ways, ...usual], rare };
    }
    const { usual, rare = [] } = answers(moment, ROOM.names / 2);
    return { usual: [ways[0], ...usual], rare: [...ways.slice(1), ...rare] };
  }
}
