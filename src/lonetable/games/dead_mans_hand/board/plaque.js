// A button in the dock.

import { button, classes, el, keycap } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { mark, picture, symbol } from "./art.js";
import { playingCard } from "./card.js";
import { pickedModel, send } from "./choices.js";
import { face, modelOf, nameOf, oddsLine } from "./figures.js";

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
    el("span", { class: "wording" }, el("b", {}, label), detail && el("small", {}, detail)),
    keys && keycap(key ?? ""),
  );
}

/** @param {Moment} moment @param {Offer} offer */
function iconOf({ view }, offer) {
  const { verb, facts } = offer;
  const number = pickedModel(offer);
  if (verb in MARKS) return mark(MARKS[verb]);
  if (number) return face(view, modelOf(view, number));
  if (facts.trick) return picture(symbol("cards", facts.trick));
  return facts.card ? playingCard(facts.card, view.sides[view.seat ?? 0].suit) : null;
}

/** A model to be picked by name, with what the choice hangs on. @param {Moment} moment @param {Offer} offer */
function candidate(moment, { verb, facts }) {
  const { view } = moment;
  const model = modelOf(view, facts.model);
  const card = verb === "swap" && playingCard(model.card, view.sides[model.seat].suit);
  const markers = verb === "relieve" && el("b", {}, `${model.markers}/${model.hits}`);
  const icon = el("span", { class: "candidate" }, face(view, model), card || markers || mark(model.weapon));
  return { icon, label: nameOf(moment, model), kind: "plan" };
}

/** @param {Moment} moment @param {Offer} offer @param {Partial<Look>} look */
export function offerPlaque(moment, offer, look) {
  const { label, hint, rule, action, verb, facts } = offer;
  const odds = "miss" in facts && /** @type {Odds} */ (facts);
  const detail = odds ? [el("em", {}, oddsLine(odds)), odds.why] : ["play", "cancel", "duck"].includes(verb) && hint;
  const props = { "data-action": action, "data-focus": action, onclick: () => send(moment, offer) };
  // The prompt has said the rest.
  const named = BY_NAME.includes(verb) && candidate(moment, offer);
  const node = plaque({ icon: iconOf(moment, offer), label, detail, ...named, ...look }, props);
  return hint ? explain(node, { name: label, hint, rule, odds: offer.odds }) : node;
}
