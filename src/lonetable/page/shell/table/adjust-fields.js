// The controls of the form for corrections. Each reports its value in the notation, or "" while it is unchanged.

import { el, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { toggle } from "../ui/pickers.js";
import { say } from "../words.js";

/** @import {FigureField, PickField, PointField, Sketch} from "../protocol.js" */
/** @typedef {FigureField | PickField | PointField} Field */
/** @typedef {(value: string) => void} Report */

const DOTS_ACROSS = 16;
const FEW_CHOICES = 3; // which keep the game's order

/** @param {Field} field @param {Report} onchange */
export function dialRow(field, onchange) {
  /** @type {Report} */
  const report = (value) => {
    row.classList.toggle("changed", value !== "");
    onchange(value);
  };
  const props = { class: "dial", role: "group", "aria-label": field.label, "data-dial": field.head };
  const row = el("div", { ...props, "data-kind": field.kind }, el("strong", {}, field.label), control(field, report));
  return row;
}

/** @param {Field} field @param {Report} report */
function control(field, report) {
  if (field.kind === "figure") return stepper(field, report);
  return field.kind === "pick" ? menu(field, report) : pointer(field, report);
}

/** @param {string} label @param {number} value @param {number} min @param {number} max @param {() => void} oninput */
const numberBox = (label, value, min, max, oninput) =>
  el("input", { type: "number", inputmode: "numeric", "aria-label": label, value, min, max, oninput });

/** A typed sign must not be read as a change. @param {HTMLInputElement} box @param {number} otherwise */
const figureIn = (box, otherwise) =>
  box.value === "" ? otherwise : Math.max(Number(box.min), Math.min(Number(box.max), Math.round(box.valueAsNumber)));

/** @param {FigureField} figure @param {Report} report */
function stepper({ label, now, low, high }, report) {
  const dimAtLimits = () => {
    less.ariaDisabled = String(figureIn(box, now) <= low);
    more.ariaDisabled = String(figureIn(box, now) >= high);
  };
  const tell = () => {
    dimAtLimits();
    report(figureIn(box, now) === now ? "" : String(figureIn(box, now)));
  };
  const box = numberBox(label, now, low, high, tell);
  /** @param {number} by */
  const step = (by) => {
    box.valueAsNumber = Math.max(low, Math.min(high, figureIn(box, now) + by));
    tell();
  };
  box.addEventListener("change", () => (box.valueAsNumber = figureIn(box, now)));
  const less = iconButton("minus", say("adjust-less"), { "data-repeats": true, onclick: () => step(-1) });
  const more = iconButton("plus", say("adjust-more"), { "data-repeats": true, onclick: () => step(1) });
  dimAtLimits();
  return el("div", { class: "dial-stepper" }, less, box, more);
}

/** @param {PickField} pick @param {Report} report */
function menu({ label, now, choices }, report) {
  const sorted = choices.length > FEW_CHOICES ? choices.toSorted((a, b) => a.name.localeCompare(b.name)) : choices;
  const select = el(
    "select",
    { "aria-label": label, onchange: () => report(select.value === now ? "" : select.value) },
    now === null && el("option", { value: "" }, "—"),
    sorted.map(({ id, name }) => el("option", { value: id, selected: id === now }, name)),
  );
  return select;
}

/** @param {Sketch} sketch */
function drawing({ width, height, is_grid, boxes, dots }) {
  const rows = Array.from({ length: is_grid ? Math.max(width, height) : 0 }, (_, at) => at);
  const radius = width / DOTS_ACROSS / 2;
  return svg(
    "svg",
    { class: "dial-sketch", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    boxes.map(([x, y, width, height, tone]) => svg("rect", { x, y, width, height, class: tone })),
    svg("path", { d: rows.map((at) => `M${at} 0v${height}M0 ${at}h${width}`).join("") }),
    dots.flatMap(([x, y, label, tone]) => [
      svg("circle", { cx: x, cy: y, r: radius, class: tone }),
      svg("text", { x, y, "font-size": 1.4 * radius }, label),
    ]),
  );
}

/** A plan to tap, with the same point in figures beside it. @param {PointField} point @param {Report} report */
function pointer({ now, axes, upper, sketch }, report) {
  const { width, height, is_grid } = sketch;
  /** Between the notation's order and x, y. @param {number[]} pair */
  const turned = (pair) => (is_grid ? pair.toReversed() : pair);
  const mark = svg("circle", { class: "here", r: is_grid ? 0.36 : width / DOTS_ACROSS / 2 });
  const put = () => {
    const point = boxes.map((box, axis) => figureIn(box, now[axis]));
    const [x, y] = turned(point).map((figure) => figure + (is_grid ? 0.5 : 0));
    mark.setAttribute("transform", `translate(${x} ${y})`);
    return point;
  };
  const tell = () => {
    const point = put();
    const isSame = String([...point, Number(isUp.checked)]) === String(now);
    report(isSame ? "" : `${point.join(",")} ${isUp.checked ? upper?.id : ""}`.trim());
  };
  const boxes = turned([width, height]).map((size, axis) => numberBox(axes[axis], now[axis], 0, size - 1, tell));
  const isUp = toggle(now[2] === 1, tell);
  const plan = drawing(sketch);
  plan.append(mark);
  plan.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.getScreenCTM()?.inverse());
    for (const [axis, figure] of turned([x, y]).entries()) boxes[axis].valueAsNumber = Math.max(0, Math.floor(figure));
    tell();
  });
  put();
  return el(
    "div",
    { class: "dial-pointer" },
    plan,
    el(
      "div",
      {},
      boxes.map((box, axis) => el("label", {}, el("small", {}, axes[axis]), box)),
      upper && el("label", {}, el("small", {}, upper.name), isUp),
    ),
  );
}
