// Buttons for the server's taps and dials. `data-tap` also keeps the focus through a redraw.

import { button, classes, el, spoken, unspoken } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { portraitOf, roleName } from "../figures.js";

/** @import {Child, Props} from "../../../shell/ui/dom.js" */
/** @import {Desk, Glance, Model} from "./facts.js" */
/** @typedef {string | number} Owner */

/** As taps name them. */
export const SEATS = ["good", "bad", "third", "fourth"];

/** @param {Desk} desk @param {number} seat */
export const gangName = ({ view, term }, seat) => term("gangs", view.sides[seat].gang).name;

/** @param {Desk} desk @param {Model} model */
const faceOf = ({ view }, model) => portraitOf(view.sides[model.seat].looks, model);

/** @param {Desk} desk @param {string} tap @param {Props} props @param {...Child} content */
export const tapButton = (desk, tap, props, ...content) =>
  button(
    { "data-tap": tap, disabled: !desk.view.taps.includes(tap), onclick: () => desk.tap(tap), ...props },
    ...content,
  );

/**
 * @param {Desk} desk @param {string} key @param {Partial<Glance>} change @param {Props} props
 * @param {...Child} content
 */
export const lookButton = (desk, key, change, props, ...content) =>
  button({ "data-tap": key, onclick: () => desk.look(change), ...props }, ...content);

/**
 * @param {Desk} desk @param {Owner} owner @param {string} name @param {string | undefined} value
 * @param {Props} props @param {...Child} content
 */
export function dialButton(desk, owner, name, value, props, ...content) {
  const tap = `set ${owner} ${name} ${value}`;
  const disabled = !desk.view.dials[owner][name].free || value === undefined;
  return button({ "data-tap": tap, disabled, onclick: () => desk.tap(tap), ...props }, ...content);
}

/**
 * A yes or a no. Nothing, if the server has no such dial.
 * @param {Desk} desk @param {Owner} owner @param {string} name @param {Child} [label]
 */
export function tick(desk, owner, name, label = say("mini-dial", { dial: name }), kind = "mini-tick") {
  const dial = desk.view.dials[owner][name];
  if (!dial) return null;
  const isOn = dial.value === "yes";
  const props = { class: kind, role: "checkbox", "aria-checked": String(isOn), "data-tap": `${owner} ${name}` };
  return dialButton(desk, owner, name, isOn ? "no" : "yes", props, el("i", { class: "mini-box" }), label);
}

/** @param {Desk} desk @param {Owner} owner @param {string} name @param {string} [label] */
export function stepper(desk, owner, name, label = say("mini-dial", { dial: name })) {
  const dial = desk.view.dials[owner][name];
  if (!dial) return null;
  const place = dial.choices.indexOf(dial.value);
  /** @param {"minus" | "plus"} way @param {number} to */
  const step = (way, to) => {
    const props = { "aria-label": say("mini-step", { way, label }), "data-tap": `${owner} ${name} ${way}` };
    return dialButton(desk, owner, name, dial.choices[to], { ...props, "data-repeats": true }, icon(way));
  };
  const figure = el("span", {}, el("b", {}, dial.value.replace("-", "−")), el("small", {}, label));
  return el("div", { class: "mini-stepper" }, step("minus", place - 1), figure, step("plus", place + 1));
}

/** @param {Desk} desk @param {Owner} owner @param {string} name @param {(value: string) => Child} [draw] */
export function choices(desk, owner, name, draw = (value) => say("mini-value", { value }), kind = "mini-choices") {
  const dial = desk.view.dials[owner][name];
  if (!dial) return null;
  const buttons = dial.choices.map((value) =>
    dialButton(desk, owner, name, value, { "aria-pressed": String(value === dial.value) }, draw(value)),
  );
  return el("div", { class: kind, role: "group", "aria-label": say("mini-dial", { dial: name }) }, buttons);
}

/** @param {string} name @param {Element | null} control */
export const labelled = (name, control) =>
  control && el("div", {}, el("small", { "aria-hidden": "true" }, say("mini-dial", { dial: name })), control);

/** A face with the model's number and suit. @param {Desk} desk @param {Model} model */
export const token = (desk, model) =>
  el(
    "span",
    { class: classes("mini-token", `side-${model.seat}`) },
    unspoken(faceOf(desk, model), el("b", {}, model.number)),
  );

/** What is unusual about a model, in words. @param {Desk} desk @param {Model} model */
export function badges(desk, model) {
  const { view } = desk;
  const states = [
    model.status !== "in" && model.status,
    view.loot?.carrier === model.number && "loot",
    ...(model.status === "in" ? [model.apart && "apart", model.gun !== "loaded" && model.gun] : []),
    model.mounted && "mounted",
    model.surprised && "surprised",
    view.sides[model.seat].drunk && "drunk",
  ];
  const words = [roleName(desk, view, model.role), ...states.map((value) => value && say("mini-value", { value }))];
  return words.flatMap((word) => (word ? [el("em", { class: "mini-badge" }, word)] : []));
}

/** @param {Desk} desk @param {Model} model */
export const weaponOf = (desk, model) => [mark(model.weapon), spoken(desk.term("weapons", model.weapon).name)];
