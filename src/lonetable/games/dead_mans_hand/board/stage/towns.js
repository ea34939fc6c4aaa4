// Picking a town by its plan, or dealing a new one.

import { button, el, keycap, svg } from "../../../shell/ui/dom.js";
import { digitKeys } from "../../../shell/ui/keys.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { playingCard } from "../card.js";
import { townPicture } from "../town.js";
import { sheet } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Picture} from "../view.js" */

const FANNED_CARDS = 3;

/** @param {Picture} picture */
export const plan = (picture) =>
  svg(
    "svg",
    { class: "town-plan", viewBox: `0 0 ${picture.size.join(" ")}`, "aria-hidden": "true" },
    townPicture(picture),
  );

const deck = () =>
  el(
    "span",
    { class: "town-plan town-deck", "aria-hidden": "true" },
    Array.from({ length: FANNED_CARDS }, () => playingCard(null, "")),
  );

/** @param {Table} table @param {Offer} offer @param {number} place */
function townButton(table, offer, place) {
  /** @type {Picture | undefined} */
  const picture = table.term("towns", offer.subject).facts.picture;
  const keys = digitKeys(place + 1);
  const about = picture ? say("stage-town-buildings", { count: picture.buildings.length }) : say("stage-town-new");
  return button(
    { class: "town-choice", "data-action": offer.action, "data-keys": keys, onclick: () => table.act(offer) },
    picture ? plan(picture) : deck(),
    el("strong", {}, offer.label),
    el("small", {}, about),
    keys && keycap(place + 1),
  );
}

/** @param {Table} table @param {Offer[]} offers */
export const townPicker = (table, offers) =>
  sheet(
    "stage-towns",
    say("stage-town-title"),
    el("header", {}, el("h2", {}, say("stage-town-title")), ruleLink("table")),
    el("p", {}, say("stage-town-help")),
    el("div", { class: "town-choices" }, ...offers.map((offer, place) => townButton(table, offer, place))),
  );
