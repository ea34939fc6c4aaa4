// The gangs by seat. Each has a shape as well as a colour: round, spiked or square, a leaf and a shield.

import { el, svg } from "../../shell/ui/dom.js";
import { through } from "./shapes.js";

/** @import {Terms} from "./stage/facts.js" */
/** @import {Side} from "./view.js" */

const SPIKES = Array.from({ length: 24 }, (_, index) => {
  const [angle, radius] = [(index * Math.PI) / 12, index % 2 ? 12.8 : 16];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
});
const BASES = [
  "M-14 0a14 14 0 0 0 28 0a14 14 0 0 0-28 0",
  through(SPIKES),
  "M14 -14V0A14 14 0 0 1 0 14H-14V0A14 14 0 0 1 0 -14",
  "M-13.5 -13.5H13.5V0Q13.5 11 0 17Q-13.5 11-13.5 0",
];

/** The factions whose figures are painted to go with a seat's colour. */
const MATCHING = [["lawmen", "cowboys"], ["outlaws", "desperados"]];

/** A figure is drawn smaller, to show more of its base, where its paint could be taken for another seat's. @param {Side[]} sides */
export const figureSize = (sides) => (sides.every(({ looks }, seat) => MATCHING[seat]?.includes(looks)) ? 27 : 20);

/** What a model of this seat stands on. @param {number} seat */
export const base = (seat) => svg("path", { class: "base upright", d: `${BASES[seat]}z` });

/** The seat's colour and shape, beside a gang's name or round a figure. @param {number} seat @param {number} [figure] */
export const emblem = (seat, figure) => el("span", { class: `emblem side-${seat}` }, figure);

/** A faction may have its own names for the ranks. @param {Terms} table @param {string} gang @param {string} rank @returns {string} */
export const rankName = (table, gang, rank) => table.term("gangs", gang).facts.rank_names?.[rank] ?? table.term("ranks", rank).name;
