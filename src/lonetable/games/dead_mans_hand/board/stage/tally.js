// The figures of the end screen.

import { say } from "../../../shell/words.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {StageView} from "./facts.js" */

/**
 * A story is told by its scenes, a duel that both survive by its markers, and any other scene by its losses.
 * Among several rivals those don't tell who put whom out, so the reputation removed is given instead.
 * @param {Table} table @param {StageView} view
 */
export function tally(table, { sides, story, round, duel, models }) {
  /** @param {string} figure @param {(seat: number) => number} count */
  const bySide = (figure, count) =>
    sides.map(({ gang }, seat) => ({
      label: say("stage-tally-side", { figure, gang: table.term("gangs", gang).name }),
      value: String(count(seat)),
    }));
  if (story.scenes.length > 1) {
    return bySide("scenes", (seat) => story.verdicts.filter(({ winner }) => winner === seat).length);
  }
  const length = { label: duel ? say("stage-tally-rounds") : say("stage-tally-turns"), value: String(round) };
  const bothStand = duel && sides.every(({ losses }) => losses === 0);
  if (bothStand) return [length, ...bySide("markers", (seat) => models[seat].markers)];
  if (sides.length > 2) return [length, ...bySide("reputation", (seat) => sides[seat].rep_removed)];
  return [length, ...bySide("losses", (seat) => sides[seat].losses)];
}
