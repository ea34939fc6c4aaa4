// This game's part of the new-game form.

import { el } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { portraitOf } from "../figures.js";
import { storyArt } from "./pieces.js";

/** @import {Choice, Facts, Option} from "../../../shell/protocol.js" */

/** @param {string} option @param {string} choice */
export const portrait = (option, choice) => (["good", "bad"].includes(option) ? portraitOf(choice, { rank: "boss" }) : null);

/** @param {number} seat */
export const seatName = (seat) => say("stage-seat", { seat });

/**
 * Scenes and stories are one question, since a game takes one or the other.
 * @param {Option} option @param {Option[]} declared @param {Facts} values @param {(values: Facts) => void} change
 */
export function ownFields(option, declared, values, change) {
  if (option.name === "story") return [];
  if (option.name !== "scene") return undefined;
  const scenes = option.choices ?? [];
  const stories = declared.find(({ name }) => name === "story")?.choices ?? [];
  const partsOf = (/** @type {Choice} */ story) => scenes.filter(({ id }) => id.startsWith(`${story.id}-`));
  const singles = scenes.filter((scene) => !stories.flatMap(partsOf).includes(scene));
  const chosen = values.story ?? values.scene ?? singles[0].id;

  /** @param {"scene" | "story"} kind @param {Choice} choice */
  const radio = (kind, { id }) =>
    el("input", {
      type: "radio",
      name: "programme",
      value: id,
      checked: id === chosen,
      onchange: () => change({ scene: undefined, story: undefined, [kind]: id }),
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
  const others = singles.slice(1).map((scene) => pick(scene, scene.name));

  const columns = [
    el("div", {}, poster("scene", singles[0]), others, el("small", {}, say("stage-programme-help"))),
    ...stories.map((story) => el("div", {}, poster("story", story), partsOf(story).map(part))),
  ];
  return [el("fieldset", { class: "programme" }, el("legend", {}, say("stage-programme")), el("div", {}, columns))];
}
