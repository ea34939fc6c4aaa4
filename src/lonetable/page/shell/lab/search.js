// What a search aims for, and which house rules it may change.

import { cardPicker } from "../screens/card-picker.js";
import { el, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Option, PackedBox} from "../protocol.js" */
/** @typedef {{isOn: boolean, from: number, to: number, stride: number}} Span */
/** @typedef {{percent: number, spans: Record<string, Span>}} Search */

/** @param {Option[]} declared */
const variable = (declared) => declared.filter(({ house_rule, kind }) => house_rule && kind !== "text");

/** The house rules, and the figures of the cards that have been picked. @param {Search} search @param {PackedBox} box */
const listed = ({ spans }, box) => [...variable(box.options), ...box.figures.filter(({ name }) => name in spans)];

/** @param {Option[]} declared @returns {Search} */
export function usualSearch(declared) {
  const spans = variable(declared).map(({ name, low = 0, high = 0 }, place) => [
    name,
    { isOn: place === 0, from: low, to: high, stride: 1 },
  ]);
  return { percent: 50, spans: Object.fromEntries(spans) };
}

/** As `--vary` takes them. It throws what is wrong with them. @param {Search} search @param {PackedBox} box */
export function ranges(search, box) {
  const { spans } = search;
  const chosen = listed(search, box).filter(({ name }) => spans[name].isOn);
  if (!chosen.length) throw new Error(say("lab-vary-nothing"));
  return chosen.map(({ name, label, kind, low = 0, high = 0 }) => {
    if (kind !== "number") return name;
    const { from, to, stride } = spans[name];
    const isSound = [from, to, stride].every(Number.isInteger) && low <= from && from <= to && to <= high && stride > 0;
    if (!isSound) throw new Error(say("lab-vary-range", { label, low, high }));
    return `${name}=${from}..${to}:${Math.min(stride, high + 1)}`;
  });
}

/** @param {Option} option @param {Span} span @param {() => void} onchange */
function spanRow({ label, help, kind, low, high }, span, onchange) {
  /** @param {"from" | "to" | "stride"} end @param {string} word */
  const number = (end, word) => {
    const limits = { min: end === "stride" ? 1 : low, max: high, "aria-label": `${label}: ${word}` };
    const input = el("input", { type: "number", inputmode: "numeric", value: span[end], ...limits });
    input.addEventListener("input", () => {
      span[end] = input.valueAsNumber;
      onchange();
    });
    return el("label", {}, el("small", {}, word), input);
  };
  const tick = el("input", { type: "checkbox", checked: span.isOn });
  tick.addEventListener("change", () => {
    span.isOn = tick.checked;
    onchange();
  });
  const ends = [number("from", say("lab-from")), number("to", say("lab-to")), number("stride", say("lab-stride"))];
  return el(
    "div",
    { class: "span" },
    el("label", { class: "tick", title: help }, tick, label),
    kind === "number" && el("div", { class: "ends" }, ends),
  );
}

/** Changes are written into `search`. @param {Search} search @param {PackedBox} box @param {() => void} onchange */
export function searchFields(search, box, onchange) {
  const figure = el("strong", { "aria-hidden": "true" });
  const slider = el("input", {
    type: "range",
    min: 1,
    max: 99,
    value: search.percent,
    "aria-label": say("lab-target"),
  });
  const label = () => fill(figure, say("lab-percent", { percent: search.percent }));
  slider.addEventListener("input", () => {
    search.percent = slider.valueAsNumber;
    label();
    onchange();
  });
  const rows = el("div", { class: "spans" });
  const draw = () => fill(rows, listed(search, box).map((option) => spanRow(option, search.spans[option.name], onchange)));
  const picker = cardPicker(box.figures, (figures) => {
    for (const { name, low = 0, high = 0 } of figures) search.spans[name] ??= { isOn: false, from: low, to: high, stride: 1 };
    draw();
  });
  return [
    el("fieldset", {}, el("legend", {}, say("lab-target")), el("div", { class: "aim" }, slider, label())),
    el("fieldset", {}, el("legend", {}, say("lab-vary")), draw(), picker),
  ];
}
