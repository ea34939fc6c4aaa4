// A scene's objectives in words and figures, for the status line, the goal panel and the companion.

import { el, spoken, unspoken } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { roleName } from "./figures.js";

/** @import {Terms} from "./stage/facts.js" */
/** @import {Model, Moment, Objective} from "./view.js" */
/** @typedef {{scene: string, models: Model[], loot: {carrier: number | null} | null}} Seen */

const MARKS = { escape: "key", "get-away": "move", carry: "loot", "reach-building": "flag", "reach-end": "flag", hold: "flag", last: "waiting" };

/** @param {Objective} objective */
export const objectiveMark = ({ kind }) => mark(MARKS[kind]);

/**
 * Of the models that an objective names, the one that has done best.
 * @template {Model} M @param {{models: M[]}} view @param {number[]} numbers @returns {M | undefined}
 */
export function runnerOf(view, numbers) {
  const named = numbers.map((number) => view.models[number - 1]);
  return named.find(({ status }) => status === "escaped") ?? named.find(({ status }) => status !== "out") ?? named[0];
}

/** How it stands, in a line. @param {Terms} table @param {Seen} view @param {Objective} objective @param {(model: Model) => string} nameOf */
export function progressLine(table, view, { kind, building, role, models, done, needed }, nameOf) {
  if (kind === "carry") {
    const carrier = view.models[(view.loot?.carrier ?? 0) - 1];
    return say("dm-loot-state", { state: done ? "gone" : carrier ? "carried" : "lying", name: carrier ? nameOf(carrier) : "" });
  }
  const model = runnerOf(view, models);
  if (model) return say("dm-role-state", { role: roleName(table, view, role), state: model.held ? "held" : model.status });
  const name = building ? table.term("pieces", building).name : "";
  return say("dm-progress", { kind, name, done, needed, left: needed - done });
}

/** The turn at whose end time runs out, if there is one. @param {{objectives: Objective[]}} view */
export function lastTurn({ objectives }) {
  const turns = objectives.filter(({ kind }) => kind === "last").map(({ needed }) => needed);
  return turns.length ? Math.min(...turns) : null;
}

/** The objectives that are counted, for the status line. The street shows the others. @param {Moment} moment */
export function scores({ table, view }) {
  const counted = view.objectives.filter(({ kind }) => !["last", "carry", "escape"].includes(kind));
  return counted.map((objective) => {
    const words = progressLine(table, view, objective, () => "");
    const figures = unspoken(objectiveMark(objective), `${objective.done}/${objective.needed}`);
    const node = el("p", { class: `score side-${objective.seat}` }, figures, spoken(words));
    return explain(node, { name: table.term("gangs", view.sides[objective.seat].gang).name, hint: words, rule: "objectives" });
  });
}
