// A lineup: how many seats there are, and a different choice for each, in place of the game's usual sides.

import { el } from "../ui/dom.js";
import { radios } from "../ui/pickers.js";
import { say } from "../words.js";
import { dropdown } from "./option-fields.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Facts, Option} from "../protocol.js" */

/** @param {Option[]} declared */
export const lineupOf = (declared) => declared.find(({ instead_of }) => instead_of);

/**
 * Each change calls for the fields to be drawn anew.
 * @param {Option} option @param {Option[]} declared @param {Facts} values @param {(values: Facts) => void} change
 * @param {Pick<BoardModule, "portrait">} [module]
 */
export function lineupFields(option, declared, values, change, module) {
  const { name, label, help, low = 0, high = 0, choices = [], instead_of: sides = [] } = option;
  /** @type {string[]} */
  const picks = values[name] ?? [];
  const unset = Object.fromEntries(sides.map((side) => [side, undefined]));

  /** The seats keep their choices, and new ones get the first that are free. @param {number} count */
  function resize(count) {
    const bySides = sides.map((side) => values[side] ?? declared.find((each) => each.name === side)?.default);
    const wanted = new Set([...(picks.length ? picks : bySides), ...choices.map(({ id }) => id)]);
    change({ ...unset, [name]: count ? [...wanted].slice(0, count) : undefined });
  }

  /** A seat that takes another's choice gives it its own. @param {string} own @param {number} seat */
  function seatRow(own, seat) {
    const choice = choices.find(({ id }) => id === own);
    const select = dropdown(choices, own, (taken) =>
      change({ [name]: picks.map((pick) => (pick === own ? taken : pick === taken ? own : pick)) }),
    );
    return el(
      "div",
      { class: "lineup-seat" },
      choice && module?.portrait?.(name, own, choice.name, choice.facts),
      el("label", {}, el("strong", {}, say("seat", { number: seat + 1 })), select),
      module && el("small", {}, choice?.hint),
    );
  }

  const counts = Array.from({ length: Math.min(high, choices.length) - low + 1 }, (_, step) => low + step);
  const count = radios({
    label,
    kind: "segments lineup-count",
    choices: [0, ...counts].map((each) => ({ id: String(each), name: say("lineup-count", { count: each }) })),
    value: String(picks.length),
    onpick: (id) => resize(Number(id)),
  });
  if (picks.length) count.append(el("small", { class: "pick-caption" }, help), el("div", { class: "lineup-seats" }, picks.map(seatRow)));
  return [count];
}
