// One square of the city map.

import { svg } from "../../shell/ui/dom.js";
import { withOdds } from "../../shell/ui/odds.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { samePlace } from "./view.js";
import { use } from "./sketch.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Position, Stop} from "./view.js" */

/** A square's side in map units. */
export const BLOCK = 100;

/** Each direction's keys, and how far its arrow turns from "up". @type {Record<string, [string, number]>} */
const DIRECTIONS = {
  up: ["ArrowUp KeyW", 0],
  "up-right": ["KeyE", 45],
  right: ["ArrowRight KeyD", 90],
  "down-right": ["KeyC", 135],
  down: ["ArrowDown KeyS", 180],
  "down-left": ["KeyZ", 225],
  left: ["ArrowLeft KeyA", 270],
  "up-left": ["KeyQ", 315],
};

/** A centred square. @param {number} side */
export const square = (side) => ({ x: (BLOCK - side) / 2, y: (BLOCK - side) / 2, width: side, height: side });

/** @param {Position} position */
export const at = ([row, column]) => `translate(${column * BLOCK} ${row * BLOCK})`;

/** @param {Position} position */
export const centre = ([row, column]) => ({ x: (column + 0.5) * BLOCK, y: (row + 0.5) * BLOCK });

/** @param {Position} position */
export const isExit = (position) => samePlace(position, [0, 0]);

/** @param {Table} table @param {Stop} stop */
export function buildingTerm(table, { building }) {
  return building ? table.term("buildings", building) : { name: say("da-unknown"), hint: null, rule: null };
}

/** @param {Table} table @param {Stop} stop */
function memory(table, stop) {
  const { found, zombies, foe = "zombies" } = stop;
  const term = buildingTerm(table, stop);
  if (!found) return term;
  const [trap, { nouns }] = [table.term("traps", found).name, table.term("enemies", foe).facts];
  const item = trap || table.term("items", found).name;
  return { ...term, hint: say("da-found", { found: trap ? "trap" : found, count: zombies, item, ...nouns }) };
}

const CROWD = 3;

/** How often enemies are in a scouted building, and their usual number. @param {Table} table @param {string} building */
function menace(table, building) {
  const { percent, crowd } = table.term("buildings", building).facts;
  return svg(
    "g",
    { class: `menace ${crowd >= CROWD ? "crowded" : ""}` },
    svg("rect", { x: 10, y: 65, width: 80, height: 25, rx: 7 }),
    svg("text", { x: 50, y: 84 }, crowd ? `${percent}% ×${crowd}` : "0%"),
  );
}

/**
 * @param {Table} table
 * @param {{position: Position, stop: Stop | undefined, left: boolean, burnt: boolean, scouted?: string}} block
 *   `left` is true once the hero has moved on.
 */
export function drawBlock(table, { position, stop, left, burnt, scouted }) {
  const [row, column] = position;
  const hand = row * 7 + column * 5;
  const drawing = burnt ? "burnt" : (stop?.building ?? (isExit(position) ? "exit" : (scouted ?? "unknown")));
  const block = svg(
    "g",
    { transform: at(position), class: `block ${left ? "left" : ""}` },
    svg("rect", square(BLOCK)),
    use("buildings", drawing, {
      class: `building ${drawing}`,
      ...square(drawing === "unknown" ? 66 + (hand % 4) * 4 : 90),
    }),
    scouted && !stop && !burnt && menace(table, scouted),
    burnt && use("marks", `circle-${(hand % 2) + 1}`, square(104)),
    left && use("marks", `cross-${(hand % 3) + 1}`, { class: "cross", ...square(74) }),
  );
  if (burnt) return explain(block, table.term("figures", "burnt"));
  if (stop) return explain(block, memory(table, stop));
  if (scouted) return explain(block, table.term("buildings", scouted));
  return isExit(position) ? explain(block, table.term("figures", "exit")) : block;
}

/** @param {Offer} offer @param {boolean} large */
const sign = ({ verb, subject }, large) =>
  verb === "burn"
    ? use("marks", "flame-1", square(66))
    : use("marks", "arrow", { ...square(large ? 56 : 36), transform: `rotate(${DIRECTIONS[subject][1]} 50 50)` });

/**
 * A square that can be walked into or set alight.
 * @param {Table} table @param {Offer} offer @param {boolean} plain Nothing is drawn there yet.
 */
export function drawLit(table, offer, plain) {
  const { verb, subject, label, hint, warning, action, facts, rule, odds } = offer;
  const lit = svg(
    "g",
    {
      class: `lit ${verb} ${plain ? "plain" : ""} ${facts.building ? "scouted" : ""}`,
      transform: at(facts.position),
      role: "button",
      tabindex: 0,
      "aria-label": withOdds([label, facts.building && hint, warning].filter(Boolean).join(". "), offer),
      "data-keys": DIRECTIONS[subject][0],
      "data-action": action,
      "data-focus": action,
      "data-lit": true,
      onclick: () => table.act(offer),
    },
    svg("rect", { class: "reach", ...square(BLOCK) }),
    svg("rect", { class: "marker", rx: 10, ...square(88) }),
    !facts.building && sign(offer, plain),
    odds && svg("text", { class: "lit-odds", "data-risk": true, x: 50, y: 90 }, odds.short),
    warning && svg("path", { class: "caution", d: "M80 4l18 31H62z" }),
    warning && svg("path", { class: "caution-mark", d: "M80 15v8m0 6v.1" }),
  );
  const about = warning ?? (facts.building && hint);
  return about || odds ? explain(lit, { name: label, hint: about, rule, odds }) : lit;
}

/** A ring round the square that a hint names. @param {Offer} offer @param {boolean} isLit It has its sign already. */
export const drawPointer = (offer, isLit) =>
  svg(
    "g",
    { class: "pointer pointed", transform: at(offer.facts.position) },
    svg("rect", { class: isLit ? "ring" : "ring filled", rx: 14, ...square(96) }),
    !isLit && sign(offer, true),
  );
