// Twenty's board: the score, a track with one peg for each point, and a button for each choice.

import { button, el, fill } from "../../shell/ui/dom.js";
import { Frame } from "../../shell/ui/frame.js";
import { icon } from "../../shell/ui/icons.js";
import { say } from "../../shell/words.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */

/** @typedef {{banked: number, at_stake: number, turns_left: number, goal: number}} View What `Twenty.show` returns. */

/** @param {Table} table @returns {Board} */
export function mount(table) {
  const score = el("div", { class: "score" });
  const choices = el("div", { class: "choices" });
  const log = { name: "log", label: say("twenty-log"), sign: icon("story"), content: table.parts.log };
  const frame = new Frame(table, { kind: "twenty", field: score, choices, panels: [log] });

  /** @param {Offer} offer @param {number} index */
  function choice(offer, index) {
    const attributes = {
      class: offer.verb === "dare" ? "button large primary" : "button large",
      "data-action": offer.action,
      "data-focus": offer.action,
      "data-keys": `Digit${index + 1}`,
      onclick: () => table.act(offer),
    };
    return button(attributes, offer.label);
  }

  return {
    root: frame.root,
    draw(/** @type {View} */ view, offers) {
      fill(score, figures(view), track(view), el("small", {}, say("twenty-goal", { goal: view.goal })));
      fill(choices, offers.map(choice));
    },
    keepsLastRoll: true,
    tally: (/** @type {View} */ view) => [{ label: say("twenty-banked"), value: String(view.banked) }],
  };
}

/** @param {View} view */
function figures({ banked, at_stake, turns_left }) {
  /** @param {string} kind @param {string} label @param {number} value */
  const figure = (kind, label, value) =>
    el("div", { class: kind, "data-figure": kind }, el("dt", {}, label), el("dd", {}, value));
  return el(
    "dl",
    { class: "figures" },
    figure("banked", say("twenty-banked"), banked),
    figure("at-stake", say("twenty-at-stake"), at_stake),
    figure("turns", say("twenty-turns-left"), turns_left),
  );
}

/** @param {View} view */
function track({ banked, at_stake, goal }) {
  const pegs = Array.from({ length: goal }, (_, point) =>
    el("i", { class: point < banked ? "banked" : point < banked + at_stake ? "at-stake" : "empty" }),
  );
  return el("div", { class: "track", "aria-hidden": "true", "--columns": goal > 30 ? 20 : 10 }, pegs);
}
