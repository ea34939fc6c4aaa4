// The models in the order in which they act: the one acting, those to come, and the rest.

import { button, classes, el, spoken } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { playingCard } from "./card.js";
import { litModels, pickModel } from "./choices.js";
import { description, modelOf, nameOf, numberedFace } from "./figures.js";
import { lastTurn, scores } from "./objectives.js";
import { actionMark } from "./planner.js";

/** @import {Street} from "./street.js" */
/** @import {Model, Moment} from "./view.js" */

/** @param {Model} model */
const isGone = ({ status }) => status === "out" || status === "escaped";

/** @param {Moment} moment @param {Street} street @param {Model} model */
function chip(moment, street, model) {
  const { view } = moment;
  const { number, seat, status, card, ready, markers, hits } = model;
  const isActing = number === (view.activation?.model ?? moment.guide.model);
  const about = description(moment, model);
  const isLit = litModels(moment).includes(number);
  const isSpent = !["in", "unplaced"].includes(status) || (card !== null && !ready && !isActing);
  const props = {
    class: classes("chip", `side-${seat}`, isActing && "acting", isLit && "lit", isSpent && "spent"),
    "data-chip": number,
  };
  const content = [
    numberedFace(view, model),
    status === "out" && el("span", { class: "struck" }),
    spoken(about.name),
    card && (ready || isActing) && playingCard(card, view.sides[seat].suit),
    status === "in" && (model.gun !== "loaded" ? mark(model.gun) : view.loot?.carrier === number && mark("loot")),
    el(
      "span",
      { class: "wounds" },
      Array.from({ length: hits }, (_, index) => el("i", { class: index < markers && "taken" })),
    ),
  ];
  // A phone's line is too slim to be pressed.
  if (moment.layout !== "wide") return explain(el("span", props, content), about);
  const node = button({ ...props, onclick: () => (isLit ? pickModel(moment, number, node) : street.include(model.spot)) }, content);
  return explain(node, about);
}

/** @param {Moment} moment @param {Street} street */
export function lineup(moment, street) {
  const { view } = moment;
  const { activation, models, round } = view;
  if (!models.length) return [];
  const rest = models.toSorted((a, b) => Number(isGone(a)) - Number(isGone(b)));
  const numbers = new Set([
    ...(activation ? [activation.model] : []),
    ...view.order,
    ...rest.map(({ number }) => number),
  ]);
  const [first, ...others] = [...numbers].map((number) => chip(moment, street, modelOf(view, number)));
  const last = lastTurn(view);
  const turn = el(
    "p",
    { class: "turn-count", tabindex: 0 },
    el("small", {}, say("dm-turn")),
    el("b", {}, round || "–", last && el("small", {}, `/${last}`)),
  );
  const toCome = activation?.plan.length ? el("span", { class: "to-come" }, activation.plan.map(actionMark)) : null;
  const name = activation && el("b", { "aria-hidden": "true" }, nameOf(moment, modelOf(view, activation.model)));
  return [
    explain(turn, { hint: [last && say("dm-last-turn", { last }), say("dm-order-hint")].filter(Boolean).join("\n"), rule: "turn" }),
    ...scores(moment),
    first,
    activation && el("p", { class: "actor" }, name, toCome && explain(toCome, { hint: say("dm-to-come"), rule: "turn" })),
    ...others,
  ];
}
