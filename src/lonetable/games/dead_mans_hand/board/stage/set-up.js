// This game's part of the new-game form.

import { el } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { portraitOf } from "../figures.js";
import { storyArt } from "./pieces.js";

/** @import {Choice, Facts, Option} from "../../../shell/protocol.js" */

/** A faction's choice says whose pictures it has. @param {string} _option @param {string} _choice @param {string} _name @param {Facts} [facts] */
export const portrait = (_option, _choice, _name, facts) => (facts?.looks ? portraitOf(facts.looks, { rank: "boss" }) : null);

/** @param {number} seat @param {Facts} [options] */
export const seatName = (seat, { factions } = {}) =>
  factions ? say("stage-seat-numbered", { number: seat + 1 }) : say("stage-seat", { seat });

/**
 * Scenes and stories are one question, since a game takes one or the other.
 * @param {Option} option @param {Option[]} declared @param {Facts} values @param {(values: Facts) => void} change
 */
export function ownFields(option, declared, values, change) {
  if (option.name === "story") return [];
  if (option.name !== "scene") return undefined;
  const scenes = option.choices ?? [];
  const stories = declared.find(({ name }) => name === "story")?.choices ?? [];
  /** @param {Choice} story @returns {Choice[]} */
  const partsOf = (story) => story.facts?.scenes.map((/** @type {string} */ part) => scenes.find(({ id }) => id === part));
  const [gunfight] = scenes;
  const singles = scenes.filter((scene) => scene !== gunfight && !stories.flatMap(partsOf).includes(scene));
  const chosen = stories.find(({ id }) => id === values.story) ?? scenes.find(({ id }) => id === values.scene) ?? gunfight;

  /** @param {"scene" | "story"} kind @param {Choice} choice */
  const radio = (kind, choice) =>
    el("input", {
      type: "radio",
      name: "programme",
      value: choice.id,
      checked: choice === chosen,
      onchange: () => change({ scene: undefined, story: undefined, [kind]: choice.id }),
    });
  /** @param {"scene" | "story"} kind @param {Choice} choice */
  const poster = (kind, choice) =>
    el(
      "label",
      { class: "pick poster" },
      radio(kind, choice),
      el("img", { src: storyArt(kind === "story" ? choice.id : null), alt: "" }),
      el("strong", {}, choice.name),
      el("small", {}, choice.hint),
    );
  /** @param {Choice} scene @param {string} label */
  const pick = (scene, label) => el("label", { class: "pick part", title: scene.hint }, radio("scene", scene), label);
  /** @param {Choice} scene @param {number} place */
  const part = (scene, place) => pick(scene, `${place + 1}. ${scene.name}`);
  const others = singles.map((scene) => pick(scene, scene.name));

  const columns = [
    el("div", {}, poster("scene", gunfight), others, el("small", {}, say("stage-programme-help"))),
    ...stories.map((story) => el("div", {}, poster("story", story), partsOf(story).map(part))),
  ];
  const rows = 1 + Math.max(singles.length + 2, ...stories.map((story) => partsOf(story).length));
  const legend = el("legend", {}, say("stage-programme"));
  return [el("fieldset", { class: "programme" }, legend, el("div", { "--rows": rows }, columns))];
}
