// The scene's goal, its special rules, and how near each side is to winning.

import { classes, el } from "../../../shell/ui/dom.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { nameOf } from "../figures.js";
import { objectiveMark, progressLine } from "../objectives.js";
import { emblem } from "../sides.js";
import { billing, pips } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {StageView} from "./facts.js" */

/** What is counted: a duellist's markers, a lone rival's losses, or among several rivals one's own. @param {StageView} view */
const measureOf = ({ duel, sides }) => (duel ? "markers" : sides.length > 2 ? "losses" : "enemies");

/** @param {Table} table @param {StageView} view @param {number} seat */
function race(table, view, seat) {
  const measure = measureOf(view);
  const [side, counted] = [view.sides[seat], view.sides[measure === "losses" ? seat : 1 - seat]];
  const { rule, facts } = table.term("scenes", view.scene);
  const duellist = view.duel && view.models[1 - seat];
  const all = duellist ? duellist.hits : counted.losses_to_lose;
  const taken = Math.min(all, duellist ? (counted.losses ? all : duellist.markers) : counted.losses);
  const words = say("stage-race", { measure, taken, all });
  const removed = say("stage-rep-removed", { rep: side.rep_removed });
  const isGone = measure === "losses" && side.finished;
  const { name } = table.term("gangs", side.gang);
  const row = el(
    "li",
    { class: classes("stage-race", isGone && "gone"), tabindex: 0, "data-seat": seat },
    el("strong", {}, emblem(seat), el("span", {}, name)),
    pips(taken, all, words),
    el("b", { "aria-hidden": "true" }, `${taken}/${all}`),
    isGone ? el("em", {}, say("stage-gone")) : side.tests_nerve && el("em", {}, mark("nerve"), say("stage-tests-nerve")),
    measure === "losses" && side.rep_removed > 0 && el("small", {}, removed),
    facts.counts_cards && el("small", {}, say("stage-deck", { count: side.deck })),
  );
  return explain(row, { name, hint: `${words} ${removed}`, rule });
}

/** @param {Table} table @param {StageView} view */
const objectives = (table, view) =>
  view.objectives.map((objective) =>
    el(
      "p",
      { class: "stage-objective", "data-objective": objective.kind },
      objectiveMark(objective),
      progressLine(table, view, objective, (model) => nameOf({ table, view }, model)),
    ),
  );

/** All that the panel shows, so that it is rebuilt only when that changes. @param {StageView} view */
export const standing = ({ scene, sides, models, duel, objectives: goals, loot }) => [
  [scene, sides, goals, loot?.carrier],
  models.filter(({ role }) => role).map(({ held, status, markers }) => [held, status, duel && markers]),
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
    ...(mustered ? objectives(table, view) : []),
    mustered && el("small", {}, say("stage-race-title", { measure: measureOf(view) })),
    mustered && el("ul", { "aria-label": say("stage-standing") }, view.sides.map((_, seat) => race(table, view, seat))),
    scene.facts.special.length > 0 && rules,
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
