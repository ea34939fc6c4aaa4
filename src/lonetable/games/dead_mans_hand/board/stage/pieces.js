// Small things that several of the stage's screens show.

import { button, classes, el, keycap, spoken, unspoken } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { art, mark } from "../art.js";

/** @import {Child, Props} from "../../../shell/ui/dom.js" */
/** @import {Telling, Terms} from "./facts.js" */

const PICTURED_STORIES = ["jailbreak", "feud", "stranger", "raid"];

/** A pack's own story has the general picture. @param {string | null} story */
export const storyArt = (story) => art(PICTURED_STORIES.includes(story ?? "") ? `story-${story}` : "cover");

/** The rules say whether a seat's win is a good or a bad ending. @param {Telling} view @param {number | null} winner */
export const endingArt = ({ story }, winner) =>
  art(`end-${story.verdicts.find((verdict) => verdict.winner === winner)?.closing ?? "draw"}`);

/** The last words of the scene that has just ended. A pack's scene may have none. @param {Terms} table @param {Telling} view @returns {string} */
export const closingWords = (table, { scene, story }) => table.term("scenes", scene).facts[story.verdicts.at(-1)?.closing ?? "draw"];

/** The one button that moves the game on. @param {string} label @param {Props} props */
export const onward = (label, props) =>
  button({ class: "button primary large", "data-keys": "Enter NumpadEnter", "data-usual": true, ...props }, label, keycap("↵"));

/**
 * A row of marks, of which the first `taken` are filled.
 * @param {number} taken @param {number} all @param {string} words
 */
export const pips = (taken, all, words) =>
  el(
    "span",
    { class: "stage-pips" },
    unspoken(Array.from({ length: all }, (_, place) => el("i", { class: classes(place < taken && "taken") }))),
    spoken(words),
  );

/** "Feud · scene 2 of 3". @param {Terms} table @param {Telling} view */
export function billing(table, { scene, story: { scenes } }) {
  const story = table.term("scenes", scene).facts.story_name;
  if (scenes.length === 1) return story ?? "";
  return say("stage-billing", { story, number: scenes.indexOf(scene) + 1, count: scenes.length });
}

/** A story's scenes, and who won each. @param {Terms} table @param {Telling} view */
export function storyTrail(table, { scene: present, story, sides }) {
  if (story.scenes.length === 1) return null;
  const stops = story.scenes.map((scene, place) => {
    const verdict = story.verdicts[place];
    const side = sides[verdict?.winner ?? -1];
    const result = side ? say("stage-won-by", { gang: table.term("gangs", side.gang).name }) : say("stage-drawn");
    return el(
      "li",
      { "aria-current": scene === present && "step" },
      el("span", { class: "stage-stop" }, side ? mark(side.suit) : place + 1),
      el("span", {}, el("strong", {}, table.term("scenes", scene).name), verdict && el("small", {}, result)),
    );
  });
  return el("ol", { class: "stage-trail" }, stops);
}

/** A sheet of paper over the map. @param {string} kind @param {string} title @param {...Child} content */
export const sheet = (kind, title, ...content) =>
  el("section", { class: `stage-sheet ${kind}`, "aria-label": title, tabindex: -1 }, ...content);
