// Form controls that the settings and the new-game form share.

import { el } from "./dom.js";

/** @typedef {{id: string, name: string, hint?: string | null, picture?: Element | null}} Pickable */

let groups = 0;

/**
 * One choice of several. `kind` is the look: "segments", "cards" or "portraits".
 * @param {{label: string, kind: string, choices: Pickable[], value: unknown, onpick: (id: string) => void}} picker
 */
export function radios({ label, kind, choices, value, onpick }) {
  const name = `group-${++groups}`;
  const options = choices.map((choice) =>
    el(
      "label",
      { class: "pick" },
      el("input", {
        type: "radio",
        name,
        value: choice.id,
        checked: choice.id === value,
        onchange: () => onpick(choice.id),
      }),
      choice.picture,
      el("strong", {}, choice.name),
      choice.hint && el("small", {}, choice.hint),
    ),
  );
  return el("fieldset", {}, el("legend", {}, label), el("div", { class: kind }, options));
}

/** A named control with a line of help. @param {string} label @param {string} help @param {Element} control */
export const field = (label, help, control) =>
  el("label", { class: "field" }, el("span", {}, el("strong", {}, label), el("small", {}, help)), control);

/** @param {boolean} checked @param {(checked: boolean) => void} onflip */
export function toggle(checked, onflip) {
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => onflip(input.checked));
  return input;
}
