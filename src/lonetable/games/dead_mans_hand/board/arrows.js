// Moving a point about the table by keyboard.

import { isSpokenFor } from "../../shell/ui/keys.js";

/** @import {Street} from "./street.js" */
/** @import {Spot} from "./view.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<string, string>} */
const LETTERS = { KeyW: "ArrowUp", KeyS: "ArrowDown", KeyA: "ArrowLeft", KeyD: "ArrowRight" };
const FINE_STEP = 2;

/** Whether a key is meant for the street. @param {KeyboardEvent} event @param {Street} street */
export const isForStreet = ({ ctrlKey, metaKey, altKey }, street) =>
  !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]") || street.root.closest("[inert]"));

/**
 * Where a key moves a point to, if it is one that does.
 * @param {KeyboardEvent} event @param {Street} street @param {Spot} from @param {number} step
 */
export function nudged(event, street, [x, y], step) {
  const arrow = ARROWS[LETTERS[event.code] ?? event.code];
  if (!arrow || isSpokenFor(event)) return null;
  event.preventDefault();
  // Enter must now mean this point, and not whichever button had the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const [dx, dy] = street.isTurned ? [-arrow[1], arrow[0]] : arrow;
  const length = event.shiftKey ? FINE_STEP : step;
  return [x + dx * length, y + dy * length];
}
