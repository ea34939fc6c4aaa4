// A roll's modifiers and odds, and the keys to enter it on.

import { el, spoken, unspoken } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { signed } from "../figures.js";
import { tapButton } from "./controls.js";

/** @import {Desk, Odds, Sum} from "./facts.js" */

/** @param {Odds} odds */
export function oddsRow(odds) {
  const cells = Object.entries(odds).map(([result, percent]) =>
    el(
      "div",
      { "data-result": result, "--share": percent / 100 },
      el("dt", {}, say("mini-result", { result })),
      el("dd", {}, say("mini-percent", { percent })),
    ),
  );
  return el("dl", { class: "mini-odds" }, cells);
}

/** @param {Sum} sum */
export function shotSum({ parts, total, odds }) {
  const items = parts.map(({ name, amount }) => el("li", {}, el("b", {}, signed(amount)), ` ${name}`));
  const list = el("ul", {}, items.length > 0 ? items : el("li", {}, say("mini-no-modifiers")));
  return [el("div", { class: "mini-sum" }, el("strong", {}, `d20 ${signed(total)}`), list), oddsRow(odds)];
}

/**
 * A key for each face of a die, with what it would do.
 * @param {Desk} desk @param {string} verb @param {string[]} faces
 */
export function diePad(desk, verb, faces) {
  const keys = faces.map((result, place) => {
    const words = result && say("mini-face", { result });
    const note = words && [unspoken(el("small", {}, words)), spoken(`: ${words}`)];
    return tapButton(desk, `${verb} ${place + 1}`, { "data-result": result }, place + 1, note);
  });
  return el("div", { class: "mini-pad" }, keys);
}
