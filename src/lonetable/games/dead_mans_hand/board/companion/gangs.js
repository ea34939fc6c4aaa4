// The rosters.

import { classes, el } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { cardIndex } from "../card.js";
import { emblem } from "../sides.js";
import { pips } from "../stage/pieces.js";
import { figures } from "../stage/recruits.js";
import {
  badges,
  choices,
  gangName,
  labelled,
  lookButton,
  SEATS,
  stepper,
  tapButton,
  tick,
  token,
  weaponOf,
} from "./controls.js";

/** @import {Desk, Model, Panel} from "./facts.js" */

/** @param {Model} model */
export const markerPips = ({ markers, hits }) =>
  pips(markers, hits, say("stage-duel-markers", { taken: markers, all: hits }));

/** @param {Desk} desk @param {Model} model */
function unfolded(desk, model) {
  const { number } = model;
  const who = model.legend ? desk.term("legends", model.legend) : desk.term("ranks", model.rank);
  const weapon = desk.term("weapons", model.weapon);
  const nerve = say("mini-nerve", { needs: model.nerve_needs });
  return el(
    "div",
    { class: "mini-unfolded" },
    el("small", {}, `${who.hint} ${weapon.name}: ${weapon.hint}`),
    choices(desk, number, "status"),
    ...["gun", "spare"].map((name) => labelled(name, choices(desk, number, name))),
    el("div", { class: "mini-grid" }, ...["apart", "loot", "mounted", "sees-boss"].map((name) => tick(desk, number, name))),
    el("div", { class: "mini-grid" }, ...["moves", "shots", "aims"].map((name) => stepper(desk, number, name))),
    labelled("card", choices(desk, number, "card", cardIndex, "mini-pad cards-pad")),
    model.status === "in" && tapButton(desk, `nerve ${number}`, { class: "button" }, mark("nerve"), nerve),
  );
}

/** Which of several rivals scores a model that is out. @param {Desk} desk @param {Model} model */
function credit(desk, { number }) {
  const name = (/** @type {string} */ value) =>
    SEATS.includes(value) ? gangName(desk, SEATS.indexOf(value)) : say("mini-value", { value });
  return labelled("credit", choices(desk, number, "credit", name, "mini-choices credit"));
}

/** @param {Desk} desk @param {Model} model */
function rosterRow(desk, model) {
  const { number, name } = model;
  const isOpen = desk.glance.model === number;
  const title = el("strong", {}, name, weaponOf(desk, model));
  const key = { class: "mini-key", "data-repeats": true };
  const head = lookButton(
    desk,
    `model ${number}`,
    { model: isOpen ? 0 : number },
    { class: "mini-model-head", "aria-expanded": String(isOpen) },
    token(desk, model),
    el("span", { class: "mini-name" }, title, markerPips(model), badges(desk, model)),
  );
  return el(
    "li",
    { class: classes("mini-model", model.status === "out" && "out"), "data-model": number },
    head,
    tapButton(
      desk,
      `unmark ${number}`,
      { ...key, "aria-label": say("mini-unmark", { name }) },
      icon("minus"),
    ),
    tapButton(desk, `mark ${number}`, { ...key, "aria-label": say("mini-mark", { name }) }, icon("plus")),
    figures(desk, desk.view.sides[model.seat].gang, model.rank),
    credit(desk, model),
    isOpen && unfolded(desk, model),
  );
}

/** @param {Desk} desk @returns {Panel} */
export function gangsPanel(desk) {
  const { view } = desk;
  const body = view.sides.flatMap((side, seat) => [
    el(
      "header",
      {},
      el("h2", {}, emblem(seat), mark(side.suit), gangName(desk, seat)),
      el("small", {}, say("mini-losses", { losses: side.losses, models: side.models, rep: side.rep_lost })),
    ),
    view.sides.length > 2 && el("small", {}, say("stage-rep-removed", { rep: side.rep_removed })),
    (side.finished || side.tests_nerve) &&
      el("p", { class: "mini-warning" }, icon("warning"), side.finished ? say("stage-gone") : say("stage-tests-nerve")),
    el(
      "ul",
      { class: "mini-roster" },
      ...view.models.filter((each) => each.seat === seat).map((each) => rosterRow(desk, each)),
    ),
    !view.is_duel && el("small", {}, desk.term("gangs", side.gang).hint),
  ]);
  return { body };
}
