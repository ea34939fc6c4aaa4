// A control for each kind of option that a game can declare.

import { el } from "../ui/dom.js";
import { field, radios, toggle } from "../ui/pickers.js";
import { say } from "../words.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Choice, Option} from "../protocol.js" */
/** @typedef {(value: unknown) => void} OnChange */

/** @param {Option} option @param {number | null} value @param {OnChange} onchange */
function numberField({ label, help, low, high }, value, onchange) {
  const input = el("input", { type: "number", inputmode: "numeric", min: low, max: high, value });
  input.addEventListener("input", () => onchange(input.value === "" ? undefined : input.valueAsNumber));
  return field(label, help, el("span", { class: "number" }, input, el("small", {}, `${low}–${high}`)));
}

/** @param {Choice[]} choices @param {unknown} value @param {(id: string) => void} onpick */
export function dropdown(choices, value, onpick) {
  const select = el(
    "select",
    {},
    ...choices.map(({ id, name }) => el("option", { value: id, selected: id === value }, name)),
  );
  select.addEventListener("change", () => onpick(select.value));
  return select;
}

/**
 * @param {Option} option @param {any} value @param {OnChange} onchange
 * @param {{module: BoardModule, seats: number}} context
 * @returns {HTMLElement[]}
 */
export function optionFields(option, value, onchange, { module, seats }) {
  const { name, kind, label, help, house_rule } = option;
  if (kind === "number") return [numberField(option, value, onchange)];
  if (kind === "switch") return [field(label, help, toggle(value, onchange))];

  /** @param {string} title @param {unknown} chosen @param {(id: string) => void} onpick */
  const picker = (title, chosen, onpick) => {
    const choices = (option.choices ?? []).map((choice) => ({
      ...choice,
      picture: module.portrait?.(name, choice.id),
    }));
    if (house_rule) return field(title, help, dropdown(choices, chosen, onpick));
    const look = choices.some(({ picture }) => picture) ? "portraits" : "cards";
    return radios({ label: title, kind: look, choices, value: chosen, onpick });
  };
  if (kind === "choice") return [picker(label, value, onchange)];

  const picks = Array.from({ length: seats }, (_, seat) => value?.[seat] ?? option.choices?.[0].id);
  return picks.map((pick, seat) =>
    picker(seats > 1 ? `${label}: ${say("seat", { number: seat + 1 })}` : label, pick, (id) => {
      picks[seat] = id;
      onchange([...picks]);
    }),
  );
}
