// The two ends of the street: lit while one is to be picked, and signposted when one is the way out.

import { svg } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { rect } from "./shapes.js";

/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Moment} from "./view.js" */

const DEPTH = 330;

/** @param {Moment} moment @param {Offer[]} offers */
export function ends({ view: { town, road }, table }, offers) {
  if (!town) return [];
  const [width, length] = town.size;
  /** @param {string} end @param {number} depth @param {string} text */
  const caption = (end, depth, text) =>
    svg(
      "g",
      { transform: `translate(${width / 2} ${end === "north" ? depth : length - depth})` },
      svg("text", { class: "upright" }, text),
    );
  /** @param {string} end @param {number} depth @param {number[]} box Gives its left and right. */
  const band = (end, depth, [left, , right] = [0, 0, width]) =>
    rect(end === "north" ? [left, 0, right, depth] : [left, length - depth, right, length], {});
  return [
    road !== null && svg("g", { class: `way-out ${road}` }, band(road, 16, town.street), caption(road, 36, say("dm-way-out"))),
    ...offers.map((offer) =>
      svg(
        "g",
        {
          class: "street-end",
          role: "button",
          tabindex: 0,
          "data-end": offer.subject,
          onclick: () => table.act(offer),
        },
        band(offer.subject, DEPTH),
        caption(offer.subject, DEPTH / 2, offer.label),
      ),
    ),
  ];
}
