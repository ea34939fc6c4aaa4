// What the camera must hold in sight for the present choice, and what it should point to.

import { litModels } from "./choices.js";
import { modelOf, nameOf } from "./figures.js";
import { objectiveGoals } from "./goal-marks.js";
import { distance } from "./token.js";

/** @import {Moment, Spot} from "./view.js" */

/** @typedef {{models: Spot[], ground: Spot[]}} Places A model needs room round it, for its labels. */

/** The points that lie furthest each way. @param {number[][][]} polygons */
function extremes(polygons) {
  const points = polygons.flat();
  const furthest = (/** @type {number[]} */ [dx, dy]) =>
    points.reduce((best, each) => ((each[0] - best[0]) * dx + (each[1] - best[1]) * dy > 0 ? each : best));
  return points.length ? [[1, 0], [-1, 0], [0, 1], [0, -1]].map(furthest) : [];
}

/** @param {Moment} moment @returns {Places} */
export function placesOf(moment) {
  const { view, guide, offers, question, stance } = moment;
  const { activation, town } = view;
  const concerned = [guide.model, activation?.model, activation?.target, ...litModels(moment)];
  const models = concerned.flatMap((number) => (number && modelOf(view, number).spot ? [modelOf(view, number).spot ?? []] : []));
  if (town && /^choose-(end|road)$/.test(question)) return { models: [], ground: [[0, 0], town.size] };
  if (guide.levels) return { models: [offers[0].facts.spot], ground: extremes(guide.levels[stance === "roof" ? 1 : 0].areas) };
  // A turn opens on all the gangs.
  if (!activation && (question === "give-card" || !models.length))
    return { models: view.models.flatMap(({ spot, status }) => (spot && status === "in" ? [spot] : [])), ground: [] };
  return { models, ground: [...extremes(guide.reach ?? guide.rings?.at(-1) ?? []), ...(activation?.path ?? [])] };
}

/** What the scene is about, or else the enemy who is nearest to the model that is to move. @param {Moment} moment */
export function goalsOf(moment) {
  const { view, guide } = moment;
  const goals = objectiveGoals(moment);
  if (goals.length) return goals;
  const { spot: from, seat } = modelOf(view, guide.model ?? 0) ?? {};
  if (!from || !(guide.reach || guide.rings)) return [];
  return view.models
    .flatMap((model) => (model.spot && model.seat !== seat && model.status === "in" ? [{ spot: model.spot, model }] : []))
    .sort((one, other) => distance(one.spot, from) - distance(other.spot, from))
    .slice(0, 1)
    .map(({ spot, model }) => ({ spot, label: nameOf(moment, model) }));
}
