// The buttons under the prompt.

import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { cardIndex } from "./card.js";
import { offersOfCard } from "./choices.js";
import { modelOf, nameOf } from "./figures.js";
import { planner } from "./planner.js";
import { offerPlaque, plaque } from "./plaque.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Pointing} from "./pointing.js" */
/** @import {Moment} from "./view.js" */

/** The stage asks these itself. */
const STAGED = ["town", "gang", "hit", "stand", "continue"];
/** There are too many of these to list: they are picked on the table or in the hand. */
const UNLISTED = ["move", "place", "redraw", "trade"];
const DECLINING = ["pass", "skip"];

/** @param {Moment} moment @param {Offer[]} offers */
const numbered = (moment, offers) => offers.map((offer, index) => offerPlaque(moment, offer, { key: index + 1 }));

/** A duck, then shots from the likeliest down, then the rest: a phone shows only the first few. @param {Offer} offer */
const rank = ({ verb, facts }) => (verb === "duck" ? -1 : (facts.miss ?? 101));

/** @param {Moment} moment */
function listed(moment) {
  const offers = moment.offers.filter(({ verb }) => !STAGED.includes(verb) && !UNLISTED.includes(verb));
  const declining = offers.find(({ verb }) => DECLINING.includes(verb));
  const others = offers.filter((offer) => offer !== declining).sort((one, other) => rank(one) - rank(other));
  if (!declining) return numbered(moment, others);
  if (declining.verb === "skip")
    return [...numbered(moment, others), offerPlaque(moment, declining, { key: "E", kind: "quiet" })];
  const label = say("dm-pass", { question: moment.question });
  return [offerPlaque(moment, declining, { key: "E", kind: "main", label }), ...numbered(moment, others)];
}

/** @param {Moment} moment @param {Pointing} pointing */
function placing(moment, pointing) {
  const { guide, offers, orders, table, view } = moment;
  /** @param {string} stance @param {string} icon @param {string} key */
  const toggle = (stance, icon, key) => {
    const onclick = () => {
      pointing.toggleStance(stance);
      moment.change({});
    };
    const props = { "aria-pressed": String(pointing.stance === stance), "data-focus": stance, onclick };
    return plaque({ icon: mark(icon), label: say("dm-stance", { stance }), key }, props);
  };
  const placeAll = () => {
    orders.placeAll(view);
    table.act(offers[0]);
  };
  return [
    Boolean(guide.levels?.[1].areas.length) && toggle("roof", "climb", "T"),
    guide.may_ride && toggle("mounted", "mount", "M"),
    plaque({ label: say("dm-place-all"), key: "F" }, { onclick: placeAll }),
  ];
}

/** @param {Moment} moment @param {Pointing} pointing */
export function plaques(moment, pointing) {
  const { card, question } = moment;
  if (card) {
    const back = { "data-keys": "Escape", onclick: () => moment.change({ card: null }) };
    return [...numbered(moment, offersOfCard(moment, card)), plaque({ label: say("dm-back"), kind: "quiet" }, back)];
  }
  if (question === "choose-plan") return planner(moment);
  if (question === "choose-place") return placing(moment, pointing);
  return listed(moment);
}

/** The ways in which initiative cards may be changed now. @param {Moment} moment */
export function preparing(moment) {
  const offered = (/** @type {string} */ way) => moment.offers.find(({ verb }) => verb === way);
  const swap = offered("swap");
  const first = swap && modelOf(moment.view, swap.facts.first);
  const ways = [
    first && say("dm-swap", { name: nameOf(moment, first), card: cardIndex(first.card ?? "") }),
    offered("redraw") && say("dm-redraw"),
    offered("trade") && say("dm-trade"),
  ];
  return moment.card ? "" : ways.filter(Boolean).join(" ");
}
