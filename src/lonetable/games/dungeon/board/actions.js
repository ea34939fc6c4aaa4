// The choices that have no place of their own on the map, as a row of plaques.

import { button, classes, el, keycap, spoken } from "../../shell/ui/dom.js";
import { digitKeys } from "../../shell/ui/keys.js";
import { openMenu } from "../../shell/ui/menu.js";
import { oddsTag } from "../../shell/ui/odds.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { cardPicture, mark } from "./art.js";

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
 * @typedef {object} Plaque
 * @property {string} label
 * @property {string | null} hint
 * @property {Element} picture
 * @property {(anchor: Element) => void} choose
 * @property {string} [letter] Its key; without one it gets a digit.
 * @property {boolean} [leads]
 * @property {Offer} [offer]
 * @property {Offer[]} [holds] The offers that it leads to.
 */

const ELSEWHERE = ["move", "place", "buy", "pick", "drop", "offer", "ask", "duel", "end"];
const FEW_PLAQUES = 2;
const LEADING = ["attempt", "climb", "accept"];

/** @type {Record<string, string>} */
const MARKS = {
  explore: "torch",
  ward: "ward",
  climb: "pit",
  wound: "wound",
  accept: "treasure",
  decline: "door-locked",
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
  const picture = card ? cardPicture(table, card) : mark(MARKS[verb] ?? facts.score ?? "point");
  const leads = LEADING.includes(verb);
  return { label, hint, picture, offer, leads, letter: LETTERS[verb], choose: () => table.act(offer) };
}

/** Offers of one sort behind one plaque.
 * @param {Table} table @param {Offer[]} offers @param {string} name @param {string} hint @param {string} sign
 * @returns {Plaque | false}
 */
const bundled = (table, offers, name, hint, sign) =>
  offers.length > 0 && {
    label: name,
    hint,
    picture: mark(sign),
    holds: offers,
    choose: (anchor) => offerMenu(table, anchor, { name, hint, rule: offers[0].rule }, offers),
  };

/** A lit plaque reads as advice, so a fight that is going badly has none. @param {Offer} round */
const isFavourable = ({ facts, odds }) => facts.hit >= facts.hurt && (odds?.chance ?? 1) >= 0.5;

/** @param {Table} table @param {View} view @param {Offer[]} offers @param {Hand} hand @returns {(Plaque | false)[]} */
function plaques(table, view, offers, hand) {
  /** @param {...string} verbs */
  const having = (...verbs) => offers.filter(({ verb }) => verbs.includes(verb));
  const { browsing } = hand;
  const goal = hand.goal ?? having("end")[0]?.facts.bound_for ?? null;
  const fightOn = hand.runs.find(({ id }) => id === "fight-on");
  const walkOn = hand.runs.find(({ route }) => route.at(-1) === goal);
  const places = having("place");
  const turnable = new Set(places.map(({ subject }) => subject)).size < places.length;
  return [
    fightOn !== undefined && {
      label: say("dn-fight-on"),
      hint: say("dn-fight-on-hint"),
      picture: mark("fight"),
      letter: "F",
      leads: having("fight").some(isFavourable),
      choose: () => table.run(fightOn),
    },
    goal !== null &&
      walkOn !== undefined && {
        label: say("dn-walk-on"),
        hint: table.term("cards", goal).name,
        picture: cardPicture(table, goal),
        letter: "G",
        choose: () => hand.walk(walkOn),
      },
    turnable && {
      label: say("dn-turn-card"),
      hint: say("dn-turn-card-hint"),
      picture: cardPicture(table, view.drawn ?? ""),
      letter: "T",
      choose: hand.turn,
    },
    (browsing || having("buy").length > 0) && {
      label: browsing ? say("dn-back-to-map") : table.term("marks", "shop").name,
      hint: browsing ? null : say("dn-shop-hint", { count: having("buy").length }),
      picture: mark(browsing ? "door-open" : "shop"),
      letter: "B",
      leads: !browsing,
      holds: browsing ? [] : having("buy"),
      choose: () => hand.browse(!browsing),
    },
    ...offers.filter(({ verb }) => !ELSEWHERE.includes(verb)).map((offer) => offered(table, offer)),
    bundled(table, having("offer", "ask"), say("dn-trade"), say("dn-trade-hint"), "treasure"),
    bundled(table, having("duel"), say("dn-duel"), say("dn-duel-hint"), "fight"),
    ...having("end").map((offer) => offered(table, offer)),
  ];
}

/** An opposed roll's chances, as a bar with its figures. @param {Offer} offer */
function roundOdds({ verb, facts }) {
  // Where ties wound both, `hit` and `hurt` count them.
  const { dodge } = facts;
  const win = dodge ? facts.win : (facts.hit ?? facts.win);
  const lose = facts.hurt ?? facts.lose;
  return [
    el(
      "small",
      {},
      verb === "counter" ? say("dn-costs-point") : say("dn-free"),
      " · ",
      say("dn-odds", { win, lose, dodge: Number(dodge) }),
    ),
    el("span", { class: "odds", "--win": `${win}%`, "--lose": `${lose}%` }),
  ];
}

/** The chance to win the whole fight. A threat's chance is in its hint already. @param {Offer} offer */
const toTheEnd = (offer) =>
  offer.odds &&
  offer.facts.chance === undefined &&
  el(
    "span",
    { class: "to-the-end" },
    oddsTag(offer),
    el("small", { "aria-hidden": "true" }, say("dn-to-win")),
    spoken(offer.odds.text),
  );

/** @param {Table} table @param {Plaque} plaque @param {number} digit */
function plaqueButton(table, { label, hint, picture, choose, letter, leads, offer, holds }, digit) {
  const keys = letter ? `Key${letter}` : digitKeys(digit);
  const node = button(
    {
      class: classes("plaque", leads && "leading"),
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
      offer?.facts.win === undefined ? hint && el("small", {}, hint) : roundOdds(offer),
    ),
    offer && toTheEnd(offer),
    keys && keycap(letter ?? digit),
  );
  const about = offer?.verb === "attempt" && table.term("cards", offer.facts.quest).hint;
  const said = [hint, about].filter(Boolean).join(" ");
  return explain(node, { name: label, hint: said, rule: offer?.rule ?? null, odds: offer?.odds });
}

/** The location underfoot, or the one about to be laid. @param {Table} table @param {string} id */
function note(table, id) {
  const { name, facts } = table.term("cards", id);
  return el(
    "p",
    { class: "location-note" },
    el("strong", {}, `${name}.`),
    " ",
    facts.lines.join(" "),
    el("i", {}, facts.flavour),
  );
}

/** @param {Table} table @param {View} view @param {Offer[]} offers @param {Hand} hand */
export function actions(table, view, offers, hand) {
  if (!offers.length) return [];
  // The first digits belong to the shop's cards while they are laid out.
  let digit = hand.browsing ? view.shop.length : 0;
  const row = plaques(table, view, offers, hand).flatMap((plaque) =>
    plaque ? plaqueButton(table, plaque, plaque.letter ? 0 : ++digit) : [],
  );
  const place = view.drawn ?? view.heroes[view.seat]?.location;
  const isOnAPlaque =
    offers.some(({ facts }) => facts.card === place) && table.term("cards", place).facts.lines.length === 1;
  const hasRoom = row.length <= FEW_PLAQUES && !view.fight && !view.trade && view.round > 0;
  return [hasRoom && !isOnAPlaque && note(table, place), ...row];
}
