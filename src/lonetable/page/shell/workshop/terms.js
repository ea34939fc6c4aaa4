// One pick from a menu, with a number beside it if the pick takes one.

import { el, fill } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {BuiltTerm, MenuEntry} from "../protocol.js" */

const NUMBER = "#";

/** @param {BuiltTerm} term */
export const termText = ({ template, number, negated }) => `${negated ? "not " : ""}${template.replace(NUMBER, String(number))}`;

/** @param {MenuEntry} entry @param {number} number */
const within = ({ low = 1, high = 1 }, number) => Math.min(high, Math.max(low, number));

/** @param {MenuEntry} entry @returns {BuiltTerm} */
export const newTerm = (entry, number = 1) => ({ template: entry.template, number: within(entry, number), negated: false });

/** Find the entry that a cell such as "locked 6" stands for. @param {string} text @param {MenuEntry[]} entries @returns {BuiltTerm} */
export function termOf(text, entries) {
  const plain = text.trim().toLowerCase();
  const template = plain.replace(/\d+/, NUMBER);
  const isCounted = !entries.some((entry) => entry.template === plain) && entries.some((entry) => entry.template === template);
  return { template: isCounted ? template : plain, number: Number(plain.match(/\d+/)?.[0] ?? 1), negated: false };
}

/** @param {MenuEntry[]} entries @param {string} chosen */
export function menu(entries, chosen) {
  /** @param {MenuEntry} entry */
  const option = ({ template, label }) => el("option", { value: template, selected: template === chosen }, label);
  const listed = entries.some(({ template }) => template === chosen) ? entries : [{ template: chosen, label: chosen || "—" }, ...entries];
  const groups = [...new Set(listed.map(({ group }) => group))].flatMap((label) => {
    const options = listed.filter(({ group }) => group === label).map(option);
    return label ? [el("optgroup", { label }, options)] : options;
  });
  return el("select", {}, ...groups);
}

/**
 * A whole number within limits. What is typed beyond them is brought back when the field is left.
 * @param {{low?: number, high?: number}} limits @param {number | undefined} value @param {(value: number | undefined) => void} onchange
 */
export function numberInput({ low = 0, high = 99 }, value, onchange) {
  const input = el("input", { type: "number", inputmode: low < 0 ? null : "numeric", min: low, max: high, value });
  input.addEventListener("input", () => input.value !== "" && input.validity.valid && onchange(input.valueAsNumber));
  input.addEventListener("change", () => {
    if (input.value === "") return onchange(undefined);
    if (input.validity.valid) return;
    input.valueAsNumber = Math.min(high, Math.max(low, Math.round(input.valueAsNumber)));
    onchange(input.valueAsNumber);
  });
  return input;
}

/**
 * Changes are written into `term`.
 * @param {BuiltTerm} term @param {MenuEntry[]} entries
 * @param {{label: string, onchange: () => void, onremove?: (() => void) | false}} how
 */
export function termRow(term, entries, { label, onchange, onremove }) {
  const select = menu(entries, term.template);
  const amount = el("span");
  const entry = () => entries.find(({ template }) => template === term.template) ?? { ...term, label: "", high: term.number };
  const drawAmount = () => {
    const input = numberInput(entry(), term.number, (number) => {
      if (number === undefined) return drawAmount();
      term.number = number;
      onchange();
    });
    input.setAttribute("aria-label", say("workshop-number", { of: label }));
    fill(amount, input).hidden = !term.template.includes(NUMBER);
  };
  select.setAttribute("aria-label", label);
  select.addEventListener("change", () => {
    term.template = select.value;
    term.number = within(entry(), term.number);
    drawAmount();
    onchange();
  });
  drawAmount();
  const remove = onremove && iconButton("close", say("workshop-remove", { what: label }), { onclick: onremove });
  return el("div", { class: "term-row" }, select, amount, remove);
}
