// The scene's objectives during play. What only the table shows, the players enter here.

import { el } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { objectiveMark, progressLine, runnerOf } from "../objectives.js";
import { dialButton, gangName, SEATS, stepper, tapButton, token } from "./controls.js";

/** @import {Objective} from "../view.js" */
/** @import {Desk, Model} from "./facts.js" */

/** A face for each model that may take the loot, pressed for the one that has it. @param {Desk} desk */
function carriers(desk) {
  const { models, dials, loot } = desk.view;
  const keys = models.flatMap((model) => {
    const hasIt = loot?.carrier === model.number;
    const props = { "aria-pressed": String(hasIt), "aria-label": model.name, "data-tap": `carrier ${model.number}` };
    return dials[model.number].loot ? [dialButton(desk, model.number, "loot", hasIt ? "no" : "yes", props, token(desk, model))] : [];
  });
  return el("div", { class: "mini-tokens", role: "group", "aria-label": say("mini-dial", { dial: "loot" }) }, keys);
}

/** @param {Desk} desk @param {Model | undefined} model */
function leaving(desk, model) {
  const mayLeave = model?.status === "in" && !model.held && desk.view.dials[model.number].status.choices.includes("escaped");
  const props = { class: "button", "data-tap": `leave ${model?.number}` };
  return mayLeave && dialButton(desk, model.number, "status", "escaped", props, say("mini-leaves", { name: model.name }));
}

/** @param {Desk} desk @param {Objective} objective */
function controls(desk, { kind, seat, models: named }) {
  const { models, loot } = desk.view;
  if (kind === "hold") return [el("small", {}, say("mini-hold-help")), stepper(desk, SEATS[seat], "held")];
  if (kind === "carry") return [el("small", {}, say("mini-loot-help")), carriers(desk), leaving(desk, models[(loot?.carrier ?? 0) - 1])];
  if (kind === "get-away") return [el("small", {}, say("mini-leave-help"))];
  const model = runnerOf(desk.view, named);
  if (!model?.held) return [leaving(desk, model)];
  return [dialButton(desk, model.number, "apart", "no", { class: "button" }, say("mini-freed", { name: model.name }))];
}

/** @param {Desk} desk @param {Objective} objective */
function objectiveRow(desk, objective) {
  const { kind, seat } = objective;
  if (kind.startsWith("reach-")) {
    const words = say("mini-reached", { gang: gangName(desk, seat) });
    return el("li", {}, tapButton(desk, `winner ${SEATS[seat]}`, { class: "button", "data-tap": `reached ${seat}` }, objectiveMark(objective), words));
  }
  const words = progressLine(desk, desk.view, objective, ({ number }) => desk.view.models[number - 1].name);
  return el("li", {}, el("p", { class: "stage-objective" }, objectiveMark(objective), words), controls(desk, objective));
}

/** @param {Desk} desk */
export const objectiveRows = (desk) =>
  desk.view.objectives.length > 0 &&
  el("ul", { class: "mini-objectives" }, desk.view.objectives.map((objective) => objectiveRow(desk, objective)));
