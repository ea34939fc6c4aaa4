// The scene's goal, its special rules, and how near each side is to winning.

import { el, spoken, unspoken } from "../../../shell/ui/dom.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { nameOf } from "../figures.js";
import { objectiveMark, progressLine } from "../objectives.js";
import { emblem } from "../sides.js";
import { billing, pips } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Child} from "../../../shell/ui/dom.js" */
/** @import {StageView} from "./facts.js" */

/** What is counted: a duellist's markers, a lone rival's losses, or among several rivals one's own. @param {StageView} view */
const measureOf = ({ duel, sides }) => (duel ? "markers" : sides.length > 2 ? "losses" : "enemies");

/** @param {Table} table @param {StageView} view @param {number} seat @param {string} hint @param {...Child} figures */
function row(table, view, seat, hint, ...figures) {
  const { name } = table.term("gangs", view.sides[seat].gang);
  const props = { class: "stage-race", tabindex: 0, "data-seat": seat };
  const node = el("li", props, el("strong", {}, emblem(seat), el("span", {}, name)), ...figures);
  return explain(node, { name, hint, rule: table.term("scenes", view.scene).rule });
}

/** With one rival, a side's progress is the other's losses. @param {Table} table @param {StageView} view @param {number} seat */
function race(table, view, seat) {
  const [side, foe] = [view.sides[seat], view.sides[1 - seat]];
  const duellist = view.duel && view.models[1 - seat];
  const all = duellist ? duellist.hits : foe.losses_to_lose;
  const taken = Math.min(all, duellist ? (foe.losses ? all : duellist.markers) : foe.losses);
  const words = say("stage-race", { measure: measureOf(view), taken, all });
  return row(
    table,
    view,
    seat,
    `${words} ${say("stage-rep-removed", { rep: side.rep_removed })}`,
    pips(taken, all, words),
    el("b", { "aria-hidden": "true" }, `${taken}/${all}`),
    side.tests_nerve && el("em", {}, mark("nerve"), say("stage-tests-nerve")),
    deckLine(table, view, seat),
  );
}

/** With several, each has one line: its own losses, and the reputation that it has removed. @param {Table} table @param {StageView} view @param {number} seat */
function record(table, view, seat) {
  const { losses, losses_to_lose: all, rep_removed: rep, finished, tests_nerve: testsNerve } = view.sides[seat];
  const lost = say("stage-race", { measure: "losses", taken: losses, all });
  const words = [say("stage-rep-removed", { rep }), testsNerve && !finished && say("stage-tests-nerve")].filter(Boolean).join(" ");
  return row(
    table,
    view,
    seat,
    `${lost} ${words}`,
    finished ? el("i", {}, say("stage-gone")) : pips(losses, all, lost),
    el("b", {}, unspoken(testsNerve && !finished && mark("nerve"), rep), spoken(words)),
    deckLine(table, view, seat),
  );
}

/** @param {Table} table @param {StageView} view @param {number} seat */
const deckLine = (table, { scene, sides }, seat) =>
  table.term("scenes", scene).facts.counts_cards && el("small", {}, say("stage-deck", { count: sides[seat].deck }));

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
  models.map(({ held, status, markers }) => [held, status, duel && markers]),
];

/** @param {Table} table @param {StageView} view @param {HTMLElement} rules */
export function goalPanel(table, view, rules) {
  const scene = table.term("scenes", view.scene);
  const line = view.sides.length > 2 ? record : race;
  const mustered = view.sides.every(({ models }) => models > 0);
  return [
    explain(el("header", { tabindex: 0 }, el("h2", {}, scene.name), el("span", {}, billing(table, view))), {
      ...scene,
      hint: scene.facts.opening,
    }),
    el("p", { class: "stage-goal" }, scene.hint),
    ...(mustered ? objectives(table, view) : []),
    mustered && el("small", {}, say("stage-race-title", { measure: measureOf(view) })),
    mustered && el("ul", { "aria-label": say("stage-standing") }, view.sides.map((_, seat) => line(table, view, seat))),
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
