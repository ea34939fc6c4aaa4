// The scene: how it is won, its set-up, and naming its winner.

import { to } from "../../../shell/routes.js";
import { el } from "../../../shell/ui/dom.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { billing, closingWords, endingArt, storyArt, storyTrail } from "../stage/pieces.js";
import { choices, gangName, lookButton, SEATS, tapButton, tick } from "./controls.js";

/** @import {Desk, Model, Panel, Side, Verdict} from "./facts.js" */

/** @param {Desk} desk @param {Verdict} verdict */
export const verdictWords = (desk, { winner }) =>
  winner === null ? say("stage-drawn") : say("stage-scene-won", { gang: gangName(desk, winner) });

/** @param {Desk} desk @returns {Panel} */
export function scenePanel(desk) {
  const { view } = desk;
  const { name, hint, rule, facts } = desk.term("scenes", view.scene);
  const lines = view.checklist.map((line, place) =>
    el("li", {}, tick(desk, "set-up", String(place), line, "mini-line")),
  );
  const heading = el("div", {}, el("p", { class: "eyebrow" }, billing(desk, view)), el("h2", {}, name));
  return {
    body: [
      el("header", { class: "mini-poster" }, el("img", { src: storyArt(facts.story), alt: "" }), heading),
      el("p", {}, el("strong", {}, say("stage-goal")), " ", hint),
      el("ul", { class: "stage-rules" }, ...facts.special.map((/** @type {string} */ line) => el("li", {}, line))),
      ruleLink(rule),
      el("h3", {}, say("mini-set-up")),
      el("ul", { class: "mini-checklist" }, lines),
    ],
    foot: [view.phase === "set-up" && tapButton(desk, "begin", { class: "button primary large" }, say("stage-begin"))],
  };
}

/** The story remembers whether these fell. @param {Desk} desk */
function remembered(desk) {
  const { view } = desk;
  if (view.scene === view.story.scenes.at(-1)) return [];
  /** @param {Model} model */
  const row = ({ number, name, seat }) =>
    el(
      "div",
      {},
      el("small", {}, `${gangName(desk, seat)} · ${name}`),
      choices(desk, number, "status"),
      view.question && el("small", {}, say("mini-answer-first")),
    );
  return view.models.filter((model) => model.remembered).map(row);
}

/** @param {Desk} desk */
export function winnerPicker(desk) {
  const { view } = desk;
  const winners = [...view.sides.keys(), null].map((winner) => {
    const props = { class: view.due?.winner === winner ? "button primary" : "button" };
    const label = winner === null ? say("stage-drawn") : gangName(desk, winner);
    return tapButton(desk, `winner ${winner === null ? "draw" : SEATS[winner]}`, props, label);
  });
  const runOuts = view.sides.map((_, seat) => {
    const [tap, label] = [`ran-out ${SEATS[seat]}`, say("mini-ran-out", { gang: gangName(desk, seat) })];
    return view.taps.includes(tap) && tapButton(desk, tap, { class: "button" }, label);
  });
  return [
    el("h2", {}, say("mini-who-won")),
    ...remembered(desk),
    el("div", { class: "mini-buttons" }, winners),
    el("div", { class: "mini-buttons" }, runOuts),
    lookButton(desk, "play-on", { isEnding: false }, { class: "button" }, say("mini-play-on")),
  ];
}

/**
 * After a scene, or the whole story.
 * @param {Desk} desk @param {NonNullable<Desk["view"]["ending"]>} ending @returns {Panel}
 */
export function endingPanel(desk, ending) {
  const { view } = desk;
  const { name } = desk.term("scenes", view.scene);
  const carried = ending.carried.length > 0 ? ending.carried : [say("stage-carried-nothing")];
  /** @param {Side} side @param {number} seat */
  const score = ({ rep_removed: rep }, seat) => el("li", {}, `${gangName(desk, seat)}. ${say("stage-rep-removed", { rep })}`);
  const large = { class: "button primary large" };
  const isOver = view.phase === "over";
  const winsStory = isOver && view.story.scenes.length > 1 && ending.winner !== null && gangName(desk, ending.winner);
  return {
    body: [
      el("img", { class: "mini-ending", src: endingArt(view, ending.winner), alt: "" }),
      el("p", { class: "eyebrow" }, `${name} · ${ending.why}`),
      el("h2", {}, winsStory ? say("mini-story-won", { gang: winsStory }) : verdictWords(desk, ending)),
      el("p", {}, closingWords(desk, view)),
      view.sides.length > 2 && el("ul", {}, view.sides.map(score)),
      storyTrail(desk, view),
      !isOver && el("h3", {}, say("stage-carried")),
      !isOver && el("ul", { class: "stage-rules mini-carried" }, ...carried.map((line) => el("li", {}, line))),
    ],
    foot: [
      isOver
        ? el("a", { ...large, href: to.companion() }, say("mini-new"))
        : tapButton(desk, "next-scene", large, say("mini-next-scene")),
    ],
  };
}
