// Picks one of a pack's cards, so that its figures can be changed or searched.

import { el } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {CardFigure} from "../protocol.js" */

/** @param {{name: string}} figure */
export const cardOf = ({ name }) => name.split(".")[0];

/**
 * A list of the cards by kind, or nothing if there are none.
 * @param {CardFigure[]} figures @param {(figures: CardFigure[]) => void} onpick It is given the picked card's figures.
 */
export function cardPicker(figures, onpick) {
  if (!figures.length) return null;
  /** @param {string} group */
  const cardsIn = (group) => {
    const cards = new Map(figures.filter((each) => each.group === group).map((each) => [cardOf(each), each.card]));
    const sorted = [...cards].sort(([, one], [, other]) => one.localeCompare(other));
    return el("optgroup", { label: group }, sorted.map(([value, name]) => el("option", { value }, name)));
  };
  const groups = [...new Set(figures.map(({ group }) => group))].map(cardsIn);
  const prompt = el("option", { value: "" }, say("change-a-card"));
  const select = el("select", { class: "card-picker", "aria-label": say("change-a-card") }, prompt, groups);
  select.addEventListener("change", () => {
    const picked = figures.filter((figure) => cardOf(figure) === select.value);
    select.value = "";
    onpick(picked);
  });
  return select;
}
