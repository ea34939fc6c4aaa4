// A location's doors: each is half a walkway, with a sign if it asks something.

import { classes, svg } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { markSymbol, stamp } from "./art.js";
import { box, CARD, GAP, SIDES } from "./grid.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Door} from "./view.js" */

const EDGE = CARD / 2;
/** How far a free door's arrowhead moves out from under its sign. */
const SIGN_LIFT = 15;
const REACH = GAP / 2 + 0.5;

/** Drawn for the north side. A free door ends in an arrowhead, a blocked one in a cross. */
const SHAPES = {
  joined: [`M-22 ${-EDGE}v${-REACH}h44v${REACH}z`, `M-22 ${-EDGE - 8}h44M-22 ${-EDGE - 16}h44M-22 ${-EDGE - 24}h44`],
  free: [`M-22 ${-EDGE}v-14l22-16 22 16v14z`, `M-9 ${-EDGE - 10}l9-7 9 7`],
  blocked: [`M-22 ${-EDGE}v-18h44v18z`, `M-9 ${-EDGE - 15}l18 12m0-12l-18 12`],
};

/** @param {Door} door @param {number} side */
function sign({ kind, target, opened }, side) {
  const { x, y } = SIDES[side];
  const offset = EDGE + 9;
  const [dx, dy] = x ? [0, 12] : [12, 0];
  return svg(
    "g",
    { class: classes("door-sign", opened && "opened"), transform: `translate(${x * offset} ${y * offset})` },
    svg("rect", x ? box(28, 54, { rx: 8 }) : box(54, 28, { rx: 8 })),
    stamp(markSymbol(`door-${kind}`), 24, { x: -dx, y: -dy }),
    svg("text", { x: dx, y: dy + 7 }, target),
  );
}

/** @param {Table} table @param {Door} door @param {number} side */
function doorway(table, door, side) {
  const state = door.to ? "joined" : door.free ? "free" : "blocked";
  const asks = door.target && state !== "blocked";
  const lift = asks && door.free ? SIGN_LIFT : 0;
  const terms = [(asks || door.to) && `door-${door.kind}`, !door.to && `door-${state}`].flatMap((id) =>
    id ? table.term("marks", id) : [],
  );
  const node = svg(
    "g",
    { class: `door ${state} ${door.kind}` },
    SHAPES[state].map((d) => svg("path", { d, transform: `rotate(${90 * side}) translate(0 ${-lift})` })),
    asks && sign(door, side),
  );
  const name = asks ? `${terms[0].name}: ${door.target}` : terms[0].name;
  return explain(node, { name, hint: terms.map(({ hint }) => hint).join(" "), rule: terms[0].rule });
}

/** @param {Table} table @param {Door[]} doors */
export const doorways = (table, doors) =>
  doors.flatMap((door, side) => (door.kind === "wall" ? [] : doorway(table, door, side)));
