// The turn: the order of initiative, or a duel's totals.

import { button, classes, el } from "../../../shell/ui/dom.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { playingCard } from "../card.js";
import { lastTurn } from "../objectives.js";
import { badges, gangName, lookButton, tapButton, tick, token } from "./controls.js";
import { markerPips } from "./gangs.js";
import { objectiveRows } from "./objectives.js";

/** @import {Desk, Model, Panel} from "./facts.js" */

/** @param {Desk} desk @param {Model} model */
function orderRow(desk, model) {
  const { view } = desk;
  const card = view.dials[model.number].card.value;
  const isNext = view.next.includes(model.number);
  const name = el("span", { class: "mini-name" }, el("strong", {}, model.name), markerPips(model), badges(desk, model));
  const label = [playingCard(card || null, view.sides[model.seat].suit), token(desk, model), name];
  const props = { class: classes(!model.ready && "acted"), "aria-current": isNext && "step" };
  return el("li", props, tick(desk, model.number, "acted", label, "mini-order-row"));
}

/** @param {Desk} desk */
function extras(desk) {
  const lines = desk.view.log.toReversed().map((line) => el("li", {}, line));
  const disabled = !desk.view.taps.includes("winner draw");
  return [
    lookButton(desk, "ending", { isEnding: true }, { class: "button", disabled }, say("mini-end-scene")),
    el("h3", {}, say("mini-log")),
    el("ul", { class: "mini-log" }, lines),
  ];
}

/** @param {Desk} desk @returns {Panel} */
function duelPanel(desk) {
  const { view, glance } = desk;
  const pads = view.models.map((model) => {
    const keys = view.totals.map((total) => {
      const props = { "aria-pressed": String(glance.totals[model.seat] === total), disabled: view.phase !== "duel" };
      const label = total === "bust" ? say("stage-duel-bust") : total;
      return lookButton(
        desk,
        `total ${model.seat} ${total}`,
        { totals: glance.totals.with(model.seat, total) },
        props,
        label,
      );
    });
    const name = el("span", { class: "mini-name" }, el("strong", {}, gangName(desk, model.seat)), markerPips(model));
    const pad = el("div", { class: "mini-pad totals", role: "group", "aria-label": gangName(desk, model.seat) }, keys);
    return el("div", { class: "mini-duellist" }, token(desk, model), name, pad);
  });
  const onclick = () => desk.tap(["duel", ...glance.totals].join(" ")).then(() => desk.look({ totals: ["", ""] }));
  const props = { class: "button primary large", "data-tap": "duel", disabled: glance.totals.includes(""), onclick };
  const header = el("header", {}, el("h2", {}, say("mini-round", { round: view.round })), ruleLink("duel"));
  return {
    body: [header, el("small", {}, say("mini-duel-help")), ...pads, ...extras(desk)],
    foot: [button(props, say("mini-duel-fire"))],
  };
}

/** @param {Desk} desk @returns {Panel} */
export function turnPanel(desk) {
  const { view } = desk;
  if (view.is_duel) return duelPanel(desk);
  const isDealt = view.order.length > 0 && view.question?.offers[0].verb !== "give";
  const initiative = isDealt && el("small", {}, say("mini-initiative", { gang: gangName(desk, view.initiative) }));
  const [next] = view.next;
  const onclick = () => desk.tap(`set ${next} acted yes`);
  const done = next && say("mini-done", { name: view.models[next - 1].name });
  return {
    body: [
      el("header", {}, el("h2", {}, say("mini-turn", { round: view.round, last: lastTurn(view) ?? 0 })), initiative),
      el("ol", { class: "mini-order" }, ...view.order.map((number) => orderRow(desk, view.models[number - 1]))),
      objectiveRows(desk),
      tick(desk, "table", "real-cards"),
      ...extras(desk),
    ],
    foot: [
      el(
        "div",
        { class: "mini-buttons" },
        tapButton(desk, "end-turn", { class: next ? "button minor" : "button primary large" }, say("mini-end-turn")),
        done ? button({ class: "button primary", "data-tap": "done", onclick }, done) : null,
      ),
    ],
  };
}
