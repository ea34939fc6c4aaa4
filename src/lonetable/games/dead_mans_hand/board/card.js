// A playing card. It is as wide as its `--card-width`.

import { svg } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { stamp, symbol } from "./art.js";

/** @param {string} value */
export const cardIndex = (value) => (value === "joker" ? "★" : say("dm-card-index", { value: value.toUpperCase() }));

/** @param {string} suit */
export const isRed = (suit) => suit === "hearts" || suit === "diamonds";

/** @param {string | null} value Null for one that lies face down. @param {string} suit */
export function playingCard(value, suit) {
  const label = value === null ? say("dm-card-down") : value === "joker" ? say("dm-joker") : cardIndex(value);
  const props = { class: "playing-card", viewBox: "0 0 70 100", role: "img", "aria-label": label };
  if (value === null) return svg("svg", props, svg("use", { href: symbol("cards", "back"), width: 70, height: 100 }));
  const ink = isRed(suit) ? "red-ink" : "black-ink";
  return svg(
    "svg",
    props,
    svg("rect", { x: 1, y: 1, width: 68, height: 98, rx: 7, fill: "#fffaea", stroke: "#33221a", "stroke-width": 2 }),
    svg("text", { x: 35, y: 43, class: ink }, cardIndex(value)),
    stamp(symbol("marks", value === "joker" ? "joker" : suit), 40, { x: 35, y: 73, class: value !== "joker" && ink }),
  );
}
