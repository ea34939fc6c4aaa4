// A button in the dock.

import { button, classes, el, keycap } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { mark, picture, symbol } from "./art.js";
import { playingCard } from "./card.js";
import { pickedModel, send } from "./choices.js";
import { modelOf, nameOf, numberedFace, oddsLine } from "./figures.js";

/** @import {Child, Props} from "../../shell/ui/dom.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Moment, Odds} from "./view.js" */

/** @type {Record<string, string>} */
const MARKS = { duck: "duck", climb: "climb", mount: "mount", dismount: "mount", leave: "move", appear: "eye" };

const BY_NAME = ["give", "activate", "relieve", "swap"];

/** @typedef {{icon?: Child, label: string, detail?: Child, key?: string | number, kind?: string}} Look */

/** @param {Look} look `key` is a letter or a digit. @param {Props} props */
export function plaque({ icon, label, detail, key, kind }, props) {
  const keys = typeof key === "number" ? (key <= 9 ? `Digit${key} Numpad${key}` : null) : key && `Key${key}`;
  return button(
    { class: classes("plaque", kind), "data-keys": keys, ...props },
    icon,
    el("span", { class: "wording" }, el("b", {}, label), detail),
    keys && keycap(key ?? ""),
  );
}

/** @param {Moment} moment @param {Offer} offer */
function iconOf({ view }, offer) {
  const { verb, facts } = offer;
  const number = pickedModel(offer);
  if (verb in MARKS) return mark(MARKS[verb]);
  if (number) return numberedFace(view, modelOf(view, number));
  if (facts.trick) return picture(symbol("cards", facts.trick));
  return facts.card ? playingCard(facts.card, view.sides[view.seat ?? 0].suit) : null;
}

/** The prompt, or the card that has been picked up, has said the rest. @param {Moment} moment @param {Offer} offer */
export const isPickedByName = ({ card }, offer) => BY_NAME.includes(offer.verb) || Boolean(card && pickedModel(offer));

/** A model to be picked by name, with what the choice hangs on. @param {Moment} moment @param {Offer} offer */
function candidate(moment, offer) {
  const { view } = moment;
  const { verb } = offer;
  const model = modelOf(view, pickedModel(offer) ?? 0);
  const card = ["swap", "trade"].includes(verb) && playingCard(model.card, view.sides[model.seat].suit);
  const markers = verb === "relieve" && el("b", {}, `${model.markers}/${model.hits}`);
  const icon = el("span", { class: "candidate" }, numberedFace(view, model), card || markers || mark(model.weapon));
  return { icon, label: nameOf(moment, model), detail: null, kind: "name" };
}

/** A name in place of a sentence, where there is no room for one. @param {Moment} moment @param {Offer} offer */
function briefly(moment, offer) {
  const { verb, facts, label } = offer;
  if (verb === "play") return moment.table.term("tricks", facts.trick).name;
  if (!["shoot", "quick", "duck"].includes(verb)) return label;
  const name = nameOf(moment, modelOf(moment.view, pickedModel(offer) ?? 0));
  return say("dm-briefly", { verb: facts.both ? "both" : verb, name });
}

/** @param {Moment} moment @param {Offer} offer @param {Partial<Look>} look */
export function offerPlaque(moment, offer, look, isBrief = false) {
  const { label, hint, rule, action, verb, facts } = offer;
  const odds = "miss" in facts && /** @type {Odds} */ (facts);
  const small = odds ? odds.why : ["play", "cancel", "duck"].includes(verb) && hint;
  const chances = odds && (isBrief ? say("dm-odds-briefly", { hit: 100 - odds.miss, out: odds.out }) : oddsLine(odds));
  const detail = [chances && el("em", {}, chances), !isBrief && small && el("small", {}, small)];
  // A card whose text is not on show is read before it is played.
  const isUnread = isBrief && verb === "play" && !moment.card && moment.layout !== "wide";
  const onclick = () => (isUnread ? moment.change({ card: facts.card }) : send(moment, offer));
  const named = isPickedByName(moment, offer) && candidate(moment, offer);
  const usual = { icon: iconOf(moment, offer), label: isBrief ? briefly(moment, offer) : label, detail };
  const node = plaque({ ...usual, ...named, ...look }, { "data-action": action, "data-focus": action, onclick });
  return hint ? explain(node, { name: label, hint, rule, odds: offer.odds }) : node;
}
