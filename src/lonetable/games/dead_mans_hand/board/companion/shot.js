// The calculator: two models, what the table shows between them, and the roll.

import { el, spoken } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { signed } from "../figures.js";
import { choices, lookButton, stepper, tapButton, tick, token, weaponOf } from "./controls.js";
import { markerPips } from "./gangs.js";
import { diePad, oddsRow, shotSum } from "./sums.js";

/** @import {Calculator, Desk, Model, Panel} from "./facts.js" */

/** @param {Desk} desk @param {"shooter" | "target"} part */
function faces(desk, part) {
  /** @param {string} number */
  const draw = (number) => {
    const model = desk.view.models[Number(number) - 1];
    return [token(desk, model), spoken(model.name)];
  };
  return choices(desk, "line", part, draw, "mini-tokens");
}

/** @param {Desk} desk @param {string} part @param {Model} model */
const billed = (desk, part, model) => [
  el("small", {}, say("mini-dial", { dial: part })),
  el("strong", {}, model.name, weaponOf(desk, model)),
  markerPips(model),
];

/** It is mostly whoever acts next, so the others are folded away. @param {Desk} desk @param {Model} model */
function shooterPicker(desk, model) {
  const { isPicking, isBrawl } = desk.glance;
  const name = el("span", { class: "mini-name" }, billed(desk, isBrawl ? "attacker" : "shooter", model));
  const props = { class: "mini-model-head", "aria-expanded": String(isPicking) };
  const head = lookButton(desk, "shooters", { isPicking: !isPicking }, props, token(desk, model), name);
  const row = el("div", { class: "mini-shooter" }, head, tick(desk, model.number, "acted"));
  return [row, isPicking && faces(desk, "shooter")];
}

/** @param {Desk} desk @param {Model} model */
const targetPicker = (desk, model) =>
  el("div", { class: "mini-picker" }, el("p", {}, billed(desk, "target", model)), faces(desk, "target"));

/** @param {string} hindrance */
const warning = (hindrance) =>
  el("p", { class: "mini-warning" }, icon("warning"), say("mini-hindrance", { hindrance }));

/** @param {Desk} desk @param {Calculator} calculator @param {number} shooter @param {number} target @returns {Panel} */
function shot(desk, { shot: sum, hindrance, reaches }, shooter, target) {
  /** @param {string} value */
  const band = (value) => {
    const cm = reaches[value];
    return [
      say("mini-value", { value }),
      el("small", {}, cm === null ? say("mini-beyond") : say("mini-reach", { cm })),
    ];
  };
  const ticks = [
    tick(desk, "line", "cover"),
    tick(desk, "line", "in-the-way"),
    stepper(desk, shooter, "moves", say("mini-dial", { dial: "shooter-moves" })),
    stepper(desk, target, "moves", say("mini-dial", { dial: "target-moves" })),
    stepper(desk, shooter, "aims"),
    stepper(desk, shooter, "shots"),
    tick(desk, "line", "quick"),
    stepper(desk, "line", "bonus"),
    stepper(desk, "line", "spoiled"),
    tick(desk, shooter, "mounted", say("mini-dial", { dial: "shooter-mounted" })),
    tick(desk, target, "mounted", say("mini-dial", { dial: "target-mounted" })),
    tick(desk, target, "sees-boss", say("mini-dial", { dial: "target-sees-boss" })),
  ];
  const { isEntering } = desk.glance;
  const enter = { class: "button large", "aria-expanded": String(isEntering) };
  const rolling = [
    isEntering && diePad(desk, "fire", sum.faces),
    el(
      "div",
      { class: "mini-buttons" },
      lookButton(desk, "enter", { isEntering: !isEntering }, enter, isEntering ? say("cancel") : say("mini-enter")),
      tapButton(desk, "fire", { class: "button primary large" }, say("mini-roll", { die: "d20" })),
    ),
  ];
  const gun = hindrance === "not-loaded" && choices(desk, shooter, "gun");
  return {
    body: [choices(desk, "line", "band", band), el("div", { class: "mini-grid" }, ticks)],
    foot: hindrance ? [warning(hindrance), gun] : [...shotSum(sum), ...rolling],
  };
}

/** @param {Desk} desk @param {Calculator} calculator @param {Model[]} pair @returns {Panel} */
function brawl(desk, { brawl: { modifiers, odds, hindrance } }, pair) {
  const sums = pair.map(({ name }, place) => el("li", {}, `${name}: `, el("b", {}, `d10 ${signed(modifiers[place])}`)));
  const sum = el("div", { class: "mini-sum" }, el("ul", {}, sums));
  const fight = tapButton(desk, "brawl", { class: "button primary large" }, say("mini-fight"));
  const cards = pair.map(({ number, name }) => stepper(desk, number, "brawl-bonus", say("mini-brawl-bonus", { name })));
  return {
    body: [el("p", {}, desk.term("actions", "brawl").hint), el("div", { class: "mini-grid" }, cards)],
    foot: hindrance ? [warning(hindrance)] : [sum, oddsRow(odds), fight],
  };
}

/** @param {Desk} desk @returns {Panel} */
export function shotPanel(desk) {
  const { view, glance } = desk;
  if (!view.calculator) return { body: [el("p", {}, say("mini-no-pair"))] };
  const [shooter, target] = ["shooter", "target"].map((part) => view.models[Number(view.dials.line[part].value) - 1]);
  const kinds = ["shoot", "brawl"].map((kind) => {
    const isBrawl = kind === "brawl";
    const props = { "aria-pressed": String(isBrawl === glance.isBrawl) };
    return lookButton(desk, `kind ${kind}`, { isBrawl }, props, mark(kind), say("mini-attack", { kind }));
  });
  const { body, foot } = glance.isBrawl
    ? brawl(desk, view.calculator, [shooter, target])
    : shot(desk, view.calculator, shooter.number, target.number);
  const pickers = [...shooterPicker(desk, shooter), targetPicker(desk, target)];
  return { body: [el("div", { class: "mini-choices kinds" }, kinds), ...pickers, ...body], foot };
}
