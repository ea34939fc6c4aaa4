// Picking a town by its plan, dealing a new one, or laying one out.

import { recall, remember } from "../../../shell/tab-memory.js";
import { button, el, fill, keycap, svg } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { digitKeys } from "../../../shell/ui/keys.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { complain } from "../../../shell/ui/toast.js";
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

export const deck = () =>
  el(
    "span",
    { class: "town-plan town-deck", "aria-hidden": "true" },
    Array.from({ length: FANNED_CARDS }, () => playingCard(null, "")),
  );

/** @param {Table} table @param {Offer} offer @param {number} place @param {Picture | null} present */
function townButton(table, offer, place, present) {
  /** @type {Picture | null | undefined} */
  const picture = offer.facts.dealt === "same" ? present : table.term("towns", offer.subject).facts.picture;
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

/**
 * The editor takes the picker's place, and is there again after a reload.
 * @param {Table} table @param {Offer[]} offers @param {Picture | null} present The last scene's town.
 */
export function townPicker(table, offers, present) {
  const memory = `laying out ${location.hash} ${Boolean(present)}`;
  async function layOut() {
    const { editorAtTable } = await import("../editor/in-game.js");
    const editor = await editorAtTable(table, offers[0], () => {
      remember(memory, { isOpen: false });
      fill(root, picker);
      own.focus();
    });
    remember(memory, { isOpen: true });
    fill(root, editor.root);
    editor.greet();
  }
  const own = button(
    { class: "button small", onclick: () => layOut().catch(complain) },
    icon("pencil"),
    say("editor-lay-out"),
  );
  const takesNew = offers.some(({ subject }) => subject === "new");
  const picker = sheet(
    "stage-towns",
    say("stage-town-title"),
    el("header", {}, el("h2", {}, say("stage-town-title")), ruleLink("table")),
    el("div", { class: "town-own" }, el("p", {}, say("stage-town-help")), takesNew && own),
    el("div", { class: "town-choices" }, ...offers.map((offer, place) => townButton(table, offer, place, present))),
  );
  const root = el("div", { class: "town-question", tabindex: -1 }, picker);
  if (recall(memory)?.isOpen) layOut().catch(complain);
  return root;
}
