// The scene's goal, its special rules, and how near each side is to winning.

import { el } from "../../../shell/ui/dom.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { billing, pips } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {StageView} from "./facts.js" */

/** A side's progress is the other's losses. @param {Table} table @param {StageView} view @param {number} seat */
function race(table, view, seat) {
  const [side, foe] = [view.sides[seat], view.sides[1 - seat]];
  const { rule, facts } = table.term("scenes", view.scene);
  const duellist = view.duel && view.models[1 - seat];
  const all = duellist ? duellist.hits : foe.losses_to_lose;
  const taken = Math.min(all, duellist ? (foe.losses ? all : duellist.markers) : foe.losses);
  const words = duellist ? say("stage-race-markers", { taken, all }) : say("stage-race", { taken, all });
  const { name } = table.term("gangs", side.gang);
  const row = el(
    "li",
    { class: "stage-race", tabindex: 0, "data-seat": seat },
    el("strong", {}, mark(side.suit), name),
    pips(taken, all, words),
    el("b", { "aria-hidden": "true" }, `${taken}/${all}`),
    side.tests_nerve && el("em", {}, mark("nerve"), say("stage-tests-nerve")),
    facts.counts_cards && el("small", {}, say("stage-deck", { count: side.deck })),
  );
  return explain(row, { name, hint: `${words} ${say("stage-rep-removed", { rep: foe.rep_lost })}`, rule });
}

/** @param {StageView} view */
function prisoner({ models }) {
  const model = models.find(({ role }) => role === "prisoner");
  const state = model?.apart ? "jailed" : model?.status;
  return state && el("p", { class: "stage-prisoner" }, mark("key"), say("stage-prisoner", { state }));
}

/** All that the panel shows, so that it is rebuilt only when that changes. @param {StageView} view */
export const standing = ({ scene, sides, models, duel }) => [
  scene,
  sides,
  models.filter(({ role }) => role).map(({ apart, status, markers }) => [apart, status, duel && markers]),
];

/** @param {Table} table @param {StageView} view @param {HTMLElement} rules */
export function goalPanel(table, view, rules) {
  const scene = table.term("scenes", view.scene);
  const mustered = view.sides.every(({ models }) => models > 0);
  return [
    explain(el("header", { tabindex: 0 }, el("h2", {}, scene.name), el("span", {}, billing(table, view))), {
      ...scene,
      hint: scene.facts.opening,
    }),
    el("p", { class: "stage-goal" }, scene.hint),
    mustered && el("small", {}, view.duel ? say("stage-race-markers-title") : say("stage-race-title")),
    mustered && el("ul", { "aria-label": say("stage-standing") }, race(table, view, 0), race(table, view, 1)),
    prisoner(view) || null,
    rules,
  ];
}

/** @param {Table} table @param {string} scene */
export const specialRules = (table, scene) => [
  el("summary", {}, say("stage-special")),
  el(
    "ul",
    { class: "stage-rules" },
    ...table.term("scenes", scene).facts.special.map((/** @type {string} */ line) => el("li", {}, line)),
  ),
];
