// The choices that have no place of their own on the map, and how near to hand each must be.

import { openMenu } from "../../shell/ui/menu.js";
import { say } from "../../shell/words.js";
import { cardPicture, mark } from "./art.js";
import { errands } from "./goals.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer, Run, Term} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/**
 * What the player has in hand between two choices.
 * @typedef {object} Hand
 * @property {boolean} turned The drawn location is upside down.
 * @property {boolean} browsing The shop is laid out.
 * @property {Run[]} runs Those that can start now.
 * @property {string | null} goal Where a broken-off walk was heading.
 * @property {() => void} turn
 * @property {(browsing: boolean) => void} browse
 * @property {(run: Run) => void} walk
 */

/**
 * On a phone a usual choice is always in sight, a handy one if it fits, and a spare one if the last roll fits too.
 * @typedef {"usual" | "handy" | "spare"} Need
 */

/**
 * @typedef {object} Plaque
 * @property {string} label
 * @property {string | null} hint
 * @property {Element} picture
 * @property {Need} need
 * @property {(anchor: Element) => void} choose
 * @property {string} [letter] Its key; without one it gets a digit.
 * @property {boolean} [leads]
 * @property {boolean} [isBrief] Its label says enough, so a phone leaves its hint to a long press.
 * @property {Offer} [offer]
 * @property {Offer[]} [holds] The offers that it leads to.
 */

/** These are made on the map or on a card, or have a place of their own in the row. */
const ELSEWHERE = ["move", "place", "buy", "pick", "drop", "offer", "ask", "duel", "end", "attempt", "retreat", "use"];
const LEADING = ["attempt", "climb", "accept"];
const BRIEF = ["end", "explore", "ward"];

/** The map offers exploring too. @type {Record<string, Need>} */
const NEEDS = { ward: "handy", take: "handy", explore: "spare" };

/** @type {Record<string, string>} */
const MARKS = {
  explore: "torch",
  ward: "ward",
  climb: "pit",
  wound: "wound",
  accept: "treasure",
  decline: "door-locked",
  keep: "wound",
};

/** @type {Record<string, string>} */
const LETTERS = { explore: "X", end: "E" };

/** @param {Table} table @param {Element} anchor @param {Pick<Term, "name" | "hint" | "rule">} term @param {Offer[]} offers */
export const offerMenu = (table, anchor, term, offers) =>
  openMenu(
    anchor,
    term,
    offers.map((offer) => ({
      ...offer,
      hint: offer.hint === term.hint ? null : offer.hint,
      choose: () => table.act(offer),
    })),
  );

/** @param {Table} table @param {Offer} offer @returns {Plaque} */
function offered(table, offer) {
  const { verb, label, hint, facts } = offer;
  const card = verb in MARKS ? null : (facts.card ?? facts.quest ?? facts.location);
  return {
    label,
    hint,
    offer,
    picture: card ? cardPicture(table, card) : mark(MARKS[verb] ?? facts.score ?? "point"),
    need: NEEDS[verb] ?? "usual",
    leads: LEADING.includes(verb),
    isBrief: !facts.sets_off && (BRIEF.includes(verb) || (verb === "retreat" && !facts.finale)),
    letter: LETTERS[verb],
    choose: () => table.act(offer),
  };
}

/** @param {Plaque} plaque @param {Need} need @returns {Plaque} */
const needed = (plaque, need) => ({ ...plaque, need });

/** Offers of one sort behind one plaque.
 * @param {Table} table @param {Offer[]} offers @param {Pick<Plaque, "label" | "hint" | "picture" | "need" | "leads">} face
 * @returns {Plaque[]}
 */
function bundled(table, offers, face) {
  if (!offers.length) return [];
  const term = { name: face.label, hint: face.hint, rule: offers[0].rule };
  return [{ ...face, isBrief: true, holds: offers, choose: (anchor) => offerMenu(table, anchor, term, offers) }];
}

/** One plaque a quest, though a sacrifice has an offer for each treasure. @param {Table} table @param {Offer[]} offers */
const attempts = (table, offers) =>
  [...new Set(offers.map(({ facts }) => facts.quest))].flatMap((quest) => {
    const ways = offers.filter(({ facts }) => facts.quest === quest);
    if (ways.length === 1) return offered(table, ways[0]);
    const { name, hint } = table.term("cards", quest);
    const label = say("dn-attempt", { name });
    return bundled(table, ways, { label, hint, picture: cardPicture(table, quest), need: "usual", leads: true });
  });

/** @param {Table} table @param {Offer[]} offers */
const retreats = (table, offers) =>
  offers.length === 1
    ? [offered(table, offers[0])]
    : bundled(table, offers, { label: say("dn-retreat"), hint: null, picture: mark("door-open"), need: "usual" });

/** A lit plaque reads as advice, so a fight that is going badly has none. @param {Offer} round */
const isFavourable = ({ facts, odds }) => facts.hit >= facts.hurt && (odds?.chance ?? 1) >= 0.5;

/** @param {Table} table @param {Offer[]} rounds @param {Hand} hand @returns {Plaque[]} */
const fightingOn = (table, rounds, hand) =>
  hand.runs
    .filter(({ id }) => id === "fight-on")
    .map((run) => ({
      label: say("dn-fight-on"),
      hint: say("dn-fight-on-hint"),
      picture: mark("fight"),
      need: "usual",
      letter: "F",
      leads: rounds.some(isFavourable),
      choose: () => table.run(run),
    }));

/** To where the hero was going or plainly must go, or else to the nearest quest that is more than a step away.
 * @param {Table} table @param {View} view @param {string | null} boundFor @param {Hand} hand @returns {Plaque[]}
 */
function walkingOn(table, view, boundFor, hand) {
  const [nearest] = errands(view, hand.runs);
  const known = hand.goal ?? boundFor;
  const run = hand.runs.find(({ route }) => route.at(-1) === (known ?? nearest?.id));
  if (!run || (!known && run.route.length < 2)) return [];
  const goal = known ?? nearest.id;
  return [
    {
      label: known ? say("dn-walk-on") : say("dn-walk-to-quest", { number: nearest.number }),
      hint: table.term("cards", goal).name,
      picture: cardPicture(table, goal),
      need: "handy",
      letter: "G",
      isBrief: true,
      choose: () => hand.walk(run),
    },
  ];
}

/** @param {Table} table @param {Offer[]} places @param {Hand} hand @returns {Plaque[]} */
function turning(table, places, hand) {
  if (new Set(places.map(({ subject }) => subject)).size === places.length) return [];
  const picture = cardPicture(table, places[0].facts.location);
  return [
    { label: say("dn-turn-card"), hint: say("dn-turn-card-hint"), picture, need: "usual", letter: "T", choose: hand.turn },
  ];
}

/** @param {Table} table @param {Offer[]} sales @param {Hand} hand @returns {Plaque[]} */
function shopping(table, sales, { browsing, browse }) {
  const door = { letter: "B", isBrief: true, choose: () => browse(!browsing) };
  if (browsing) return [{ ...door, label: say("dn-back-to-map"), hint: null, picture: mark("door-open"), need: "usual" }];
  if (!sales.length) return [];
  const [label, hint] = [table.term("marks", "shop").name, say("dn-shop-hint", { count: sales.length })];
  return [{ ...door, label, hint, picture: mark("shop"), need: "handy", leads: true, holds: sales }];
}

/** In the order in which they are shown. @param {Table} table @param {View} view @param {Offer[]} offers @param {Hand} hand */
export function actions(table, view, offers, hand) {
  if (!offers.length) return [];
  /** @param {...string} verbs */
  const having = (...verbs) => offers.filter(({ verb }) => verbs.includes(verb));
  /** @param {Offer[]} some */
  const each = (some) => some.map((offer) => offered(table, offer));
  if (hand.browsing) return [...shopping(table, [], hand), ...each(having("end"))];
  // With points to spend on the map, a card's power is seldom what the question is about.
  /** @type {Need} */
  const powers = having("keep").length ? "usual" : having("move").length ? "spare" : "handy";
  const trade = { label: say("dn-trade"), hint: say("dn-trade-hint"), picture: mark("treasure") };
  const duel = { label: say("dn-duel"), hint: say("dn-duel-hint"), picture: mark("fight") };
  return [
    ...attempts(table, having("attempt")).map((plaque, place) => (place ? needed(plaque, "handy") : plaque)),
    ...turning(table, having("place"), hand),
    ...shopping(table, having("buy"), hand),
    ...walkingOn(table, view, having("end")[0]?.facts.bound_for ?? null, hand),
    ...each(offers.filter(({ verb }) => !ELSEWHERE.includes(verb))),
    ...fightingOn(table, having("fight"), hand),
    ...retreats(table, having("retreat")),
    ...bundled(table, having("duel"), { ...duel, need: "handy" }),
    ...each(having("use")).map((plaque) => needed(plaque, powers)),
    ...bundled(table, having("offer", "ask"), { ...trade, need: "spare" }),
    ...each(having("end")),
  ];
}
