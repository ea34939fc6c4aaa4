// What a step would risk, written on the card that it leads to.

import { classes, svg } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { markSymbol, stamp } from "./art.js";
import { box } from "./grid.js";

/** @import {Facts} from "../../shell/protocol.js" */
/** @typedef {{kind: string, mark: string, chance?: number}} Risk `chance` is that of the bad result. */

const ROW = 28;
/** A longer word is narrowed on a phone, to leave room for its chance. */
const SHORT_WORD = 6;

/** @param {Facts} move @returns {Risk[]} */
function risksOf({ door, hazard, monster, finale, encounter }) {
  /** @type {Risk[]} */
  const risks = [];
  if (door) risks.push({ kind: door.kind, mark: `door-${door.kind}`, chance: 100 - door.chance });
  if (hazard && !hazard.monster) risks.push({ kind: hazard.kind, mark: hazard.kind, chance: 100 - hazard.chance });
  if (hazard?.monster || monster || finale) risks.push({ kind: "fight", mark: "fight" });
  if (encounter) risks.push({ kind: "encounter", mark: "peril", chance: encounter });
  const real = risks.filter(({ chance }) => chance !== 0);
  return real.length ? real : [{ kind: "safe", mark: "torch" }];
}

/** @param {string} word @param {number | undefined} chance */
function riskWord(word, chance) {
  const look = chance === undefined ? "risk-alone" : classes("risk-name", word.length > SHORT_WORD && "long");
  return svg("text", { class: look, x: -48, y: 5 }, word);
}

/** @param {Facts} move */
export const riskRows = (move) =>
  risksOf(move).map(({ kind, mark, chance }, row, { length }) =>
    svg(
      "g",
      { class: `risk ${kind}`, "data-risk": true, transform: `translate(0 ${33 - (length - 1 - row) * (ROW + 1)})` },
      svg("rect", box(150, ROW, { rx: 0 })),
      svg("rect", { class: "risk-bar", x: -75, y: -ROW / 2, width: 1.5 * (chance ?? 100), height: ROW }),
      stamp(markSymbol(mark), 22, { x: -62, class: "risk-mark" }),
      riskWord(say("dn-risk", { kind }), chance),
      chance !== undefined && svg("text", { class: "risk-chance", x: 71, y: 6 }, `${chance}%`),
    ),
  );
