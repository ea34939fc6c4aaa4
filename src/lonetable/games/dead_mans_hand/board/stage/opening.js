// A scene's opening, and the memory of those that have been read.

import { el } from "../../../shell/ui/dom.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { portraitOf } from "../figures.js";
import { billing, onward, sheet, storyArt } from "./pieces.js";
import { readStored, writeStored } from "../../../shell/local-storage.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {StageView} from "./facts.js" */

const STORED_AS = "lonetable-openings";
const REMEMBERED = 60;

/** @returns {string[]} */
const stored = () => [readStored(STORED_AS) ?? []].flat().map(String);

/** The openings that have been dismissed, by the game's address and the scene. */
export class ReadOpenings {
  #read = stored();
  #game = location.hash;

  /** @param {string} scene */
  has(scene) {
    return this.#read.includes(`${this.#game} ${scene}`);
  }

  /** @param {string} scene */
  add(scene) {
    this.#read = [...new Set([...this.#read, ...stored(), `${this.#game} ${scene}`])].slice(-REMEMBERED);
    writeStored(STORED_AS, this.#read);
  }
}

/** @param {Table} table @param {StageView} view @param {number} seat */
function billed(table, view, seat) {
  const { gang, looks } = view.sides[seat];
  // In the single game any faction sits anywhere, so it is neither good nor bad for its seat.
  const hasSides = table.term("scenes", view.scene).facts.most_gangs === 2 || view.objectives.length > 0;
  const part = [hasSides && say("stage-side", { seat }), seat === view.seat && say("stage-yours", { sides: Number(hasSides) })];
  return el(
    "div",
    { class: "stage-billed" },
    portraitOf(looks, { rank: "boss" }, `stage-face side-${seat}`),
    el("span", {}, el("strong", {}, table.term("gangs", gang).name), el("small", {}, part.filter(Boolean).join(": "))),
  );
}

/** @param {Table} table @param {StageView} view @param {() => void} dismiss */
export function opening(table, view, dismiss) {
  const { name, hint, rule, facts } = table.term("scenes", view.scene);
  return sheet(
    "stage-tale stage-opening",
    name,
    el("img", { src: storyArt(facts.story), alt: "" }),
    el(
      "div",
      { class: "tale-text", tabindex: 0 },
      el("header", {}, el("p", { class: "eyebrow" }, billing(table, view)), el("h2", {}, name)),
      facts.opening && el("p", { class: "tale-prose" }, facts.opening),
      el("div", { class: "stage-cast" }, view.sides.map((_, seat) => billed(table, view, seat))),
      el("p", { class: "tale-goal" }, el("strong", {}, say("stage-goal")), " ", hint),
      el("ul", { class: "stage-rules" }, ...facts.special.map((/** @type {string} */ line) => el("li", {}, line))),
    ),
    el("footer", {}, ruleLink(rule), onward(say("stage-begin"), { "data-stage": "begin", onclick: dismiss })),
  );
}
