// What a review found: luck against play, the costliest decisions, the turns of luck and the dice.

import { helpTaken } from "../table/ending.js";
import { button, classes, el } from "../ui/dom.js";
import { histogram } from "../ui/histogram.js";
import { say } from "../words.js";
import { points } from "./figures.js";

/** @import {Review} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {string} heading @param {...Child} content */
const part = (heading, ...content) => el("section", {}, el("h3", {}, heading), ...content);

/** @param {number} change */
const tone = (change) => (change < 0 ? "loss" : change > 0 ? "gain" : null);

/** @param {Review} review @param {boolean} isAlone */
function balance({ luck, play, by_hand, adjusted, exact }, isAlone) {
  const most = Math.max(Math.abs(luck), Math.abs(play), Math.abs(by_hand)) || 1;
  /** @param {string} name @param {number} change */
  const row = (name, change) => [
    el("dt", {}, name),
    el("dd", { class: classes("beam", tone(change)), "--share": Math.abs(change) / most, "aria-hidden": "true" }),
    el("dd", { class: classes("change", tone(change)) }, points(change, exact)),
  ];
  const luckName = isAlone ? say("review-luck") : say("review-luck-and-others");
  const byHand = adjusted && row(say("review-by-hand"), by_hand);
  return el("dl", { class: "balance" }, row(luckName, luck), row(say("review-decisions"), play), byHand);
}

/** @param {Review} review @param {{title: string, isAlone: boolean}} game @param {(steps: number) => void} visit */
export function report(review, { title, isAlone }, visit) {
  const { verdict, mistakes, swings, dice, note, exact } = review;
  /** @param {number} steps @param {number} change @param {...Child} content */
  const entry = (steps, change, ...content) =>
    button(
      { class: "finding", "data-steps": steps, onclick: () => visit(steps) },
      ...content,
      el("b", { class: classes("change", tone(change)) }, points(change, exact)),
    );
  const decisions = mistakes.map(({ steps, cost, made, better, hinted }, rank) =>
    entry(
      steps,
      -cost,
      el("span", { class: "rank" }, rank + 1),
      el(
        "span",
        {},
        made.label,
        hinted && el("small", { class: "hinted" }, hinted),
        el("small", {}, say("review-better-was", { label: better.label })),
      ),
    ),
  );
  const turns = swings.map(({ steps, change, text }) => entry(steps, change, el("span", {}, text)));
  return el(
    "div",
    { class: "report", tabindex: 0, role: "group", "aria-label": say("review") },
    part(
      title,
      balance(review, isAlone),
      el("p", { class: "report-verdict" }, verdict.join(" ")),
      el("small", {}, say("review-points-key")),
      helpTaken(review),
    ),
    decisions.length > 0 && part(say("review-mistakes"), decisions),
    turns.length > 0 && part(say("review-swings"), turns),
    dice.length > 0 && part(say("review-dice"), el("small", {}, say("review-dice-key")), dice.map(({ faces, text }) => histogram(faces, text))),
    part(exact ? say("method-exact") : say("method-estimated"), el("small", {}, note)),
  );
}
