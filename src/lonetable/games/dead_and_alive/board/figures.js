// The living and the dead, as they stand in the scene.

import { classes, el, svg } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { sketch, use } from "./sketch.js";

/** @import {Term} from "../../shell/protocol.js" */

/**
 * Where each weapon's drawing is gripped (0–100), its size in a figure's units, and its tilt.
 * @type {Record<string, number[]>}
 */
const GRIPS = {
  bat: [20, 78, 66, -22],
  "golf-club": [74, 14, 66, 170],
  sledgehammer: [22, 78, 68, -22],
  axe: [24, 76, 64, -22],
  crowbar: [24, 76, 62, -22],
  chainsaw: [24, 62, 74, 10],
  pistol: [28, 62, 38, 8],
  rifle: [36, 64, 88, 34],
  shotgun: [36, 58, 84, 34],
  m16: [42, 60, 84, 32],
};

/** Where a figure's leading hand is. @type {Record<string, number[]>} */
const HANDS = { usual: [96, 62], maniac: [98, 66], skater: [100, 75], "survivor-2": [94, 72], "survivor-3": [88, 96] };

/** @param {string} item */
export const canBeHeld = (item) => item in GRIPS;

/** @param {string} drawing @param {string} weapon */
function held(drawing, weapon) {
  const [x, y, side, tilt] = GRIPS[weapon];
  const hand = HANDS[drawing] ?? HANDS.usual;
  const place = `translate(${hand}) rotate(${tilt}) translate(${(-x * side) / 100} ${(-y * side) / 100})`;
  return svg("g", { transform: place }, use("items", weapon, { class: `held-${weapon}`, width: side, height: side }));
}

/** @param {number} count */
export const lives = (count) => el("span", { class: "lives" }, sketch("marks", count ? "heart" : "heart-empty"), count);

/**
 * `weapon` is a drawing too.
 * @param {{drawing: string, term: Term, weapon?: string | null, state?: string | false, tag?: Element | false}} figure
 */
export function drawFigure({ drawing, term, weapon, state, tag }) {
  const body = sketch("figures", drawing, "body");
  if (weapon && canBeHeld(weapon)) body.append(held(drawing, weapon));
  return explain(el("div", { class: classes("figure", state) }, body, tag), term);
}
