// A control for each kind of option that a game can declare.

import { el, fill } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { field, radios, toggle } from "../ui/pickers.js";
import { say } from "../words.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Choice, Option} from "../protocol.js" */
/** @typedef {(value: unknown) => void} OnChange */

const MOST_SEGMENTS = 6;

/** A choice that may be left to the rules, such as a scene. @param {Option} option */
export const isOpenChoice = (option) => option.kind === "choice" && option.default === null;

/** @param {Option} option @param {number | null} value @param {OnChange} onchange */
function numberField({ label, help, low, high }, value, onchange) {
  const input = el("input", { type: "number", inputmode: "numeric", min: low, max: high, value, placeholder: "—" });
  const report = () => onchange(input.value === "" ? undefined : input.valueAsNumber);
  input.addEventListener("input", report);
  /** For fingers and the mouse: a keyboard has the arrows. @param {"minus" | "plus"} sign @param {number} by */
  const stepper = (sign, by) => {
    const onclick = () => {
      input.stepUp(by);
      report();
    };
    return iconButton(sign, "", { tabindex: -1, "aria-hidden": "true", "data-repeats": true, onclick });
  };
  // The input comes first, since a label names its first control.
  const parts = [input, stepper("minus", -1), stepper("plus", 1), el("small", {}, `${low}–${high}`)];
  return field(label, help, el("span", { class: "option-number" }, parts));
}

/** A number that every game asks, and that has few values. @param {Option} option @param {number} value @param {OnChange} onchange */
function numberSegments({ label, low = 0, high = 0 }, value, onchange) {
  const choices = Array.from({ length: high - low + 1 }, (_, step) => String(low + step)).map((id) => ({
    id,
    name: id,
  }));
  return radios({ label, kind: "segments", choices, value: String(value), onpick: (id) => onchange(Number(id)) });
}

/** @param {Omit<Choice, "hint">[]} choices @param {unknown} value @param {(id: string) => void} onpick */
export function dropdown(choices, value, onpick) {
  const select = el(
    "select",
    {},
    ...choices.map(({ id, name }) => el("option", { value: id, selected: id === value }, name)),
  );
  select.addEventListener("change", () => onpick(select.value));
  return select;
}

/** Every seat has the same choices, so only the chosen one is described. @param {Parameters<typeof radios>[0]} picker */
function seatPicker({ choices, onpick, ...picker }) {
  const caption = el("small", { class: "pick-caption", role: "status" });
  /** @param {unknown} chosen */
  const describe = (chosen) => fill(caption, choices.find(({ id }) => id === chosen)?.hint);
  const group = radios({
    ...picker,
    choices: choices.map((choice) => ({ ...choice, hint: null })),
    onpick(id) {
      describe(id);
      onpick(id);
    },
  });
  group.classList.add("per-seat");
  group.append(describe(picker.value));
  return group;
}

/**
 * @param {Option} option @param {any} value @param {OnChange} onchange
 * @param {{module?: BoardModule, seats: number}} context
 * @returns {HTMLElement[]}
 */
export function optionFields(option, value, onchange, { module, seats }) {
  const { name, kind, label, help, house_rule } = option;
  if (kind === "text") return [];
  const isShort = !house_rule && (option.high ?? Infinity) - (option.low ?? 0) < MOST_SEGMENTS;
  if (kind === "number") return [(isShort ? numberSegments : numberField)(option, value, onchange)];
  if (kind === "switch") return [field(label, help, toggle(value, onchange))];

  /** @param {string} title @param {unknown} chosen @param {(id: string) => void} onpick */
  const picker = (title, chosen, onpick) => {
    const choices = (option.choices ?? []).map((choice) => ({
      ...choice,
      picture: module?.portrait?.(name, choice.id, choice.name, choice.facts),
    }));
    const unset = option.default === null ? [{ id: "", name: say("option-unset"), hint: null }] : [];
    if (house_rule) return field(title, help, dropdown([...unset, ...choices], chosen, onpick));
    const look = choices.some(({ picture }) => picture) ? "portraits" : "cards";
    if (kind === "choice") return radios({ label: title, kind: look, choices, value: chosen, onpick });
    return seatPicker({ label: title, kind: look, choices, value: chosen, onpick });
  };
  if (kind === "choice") return [picker(label, value, (id) => onchange(id || undefined))];

  const picks = Array.from({ length: seats }, (_, seat) => value?.[seat] ?? option.choices?.[0].id);
  return picks.map((pick, seat) =>
    picker(seats > 1 ? `${label}: ${say("seat", { number: seat + 1 })}` : label, pick, (id) => {
      picks[seat] = id;
      onchange([...picks]);
    }),
  );
}
