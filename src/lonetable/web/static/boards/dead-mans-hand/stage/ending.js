// The picture and the figures of the end screen.

import { say } from "../../../shell/words.js";
import { art } from "../art.js";
import { sideWord } from "./pieces.js";

/** @import {Outcome} from "../../../shell/protocol.js" */
/** @import {StageView} from "./facts.js" */

/** @param {Outcome} outcome */
export const ending = ({ winners }) => art(`end-${sideWord(winners.at(0))}`);

/** Each score is the viewer's side first. @param {StageView} view */
export function tally({ seat, sides, story, round, duel, models }) {
  /** @param {(seat: number) => number} figure */
  const score = (figure) => `${figure(seat)} : ${figure(1 - seat)}`;
  const won = (/** @type {number} */ side) => story.verdicts.filter(({ winner }) => winner === side).length;
  if (duel) {
    return [
      { label: say("stage-tally-rounds"), value: String(round) },
      { label: say("stage-tally-markers"), value: score((side) => models[1 - side].markers) },
    ];
  }
  return [
    story.scenes.length > 1
      ? { label: say("stage-tally-scenes"), value: score(won) }
      : { label: say("stage-tally-turns"), value: String(round) },
    { label: say("stage-tally-out"), value: score((side) => sides[1 - side].losses) },
    { label: say("stage-tally-rep"), value: score((side) => sides[1 - side].rep_lost) },
  ];
}
