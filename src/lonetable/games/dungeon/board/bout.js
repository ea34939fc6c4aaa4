// The latest opposed roll of a fight or a duel, gathered from events: a view holds no dice.

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {Score} from "./view.js" */
/** @typedef {{roll: number, bonus: number, total: number, score: Score}} Throw */

/**
 * `ours` is the roll of the hero whose turn it is. `verdict` is told from their side.
 * @typedef {{ours?: Throw, theirs?: Throw, verdict?: string}} Bout
 */

/** @param {Bout} bout @param {GameEvent} event @returns {Bout} */
export function boutAfter(bout, { kind, facts }) {
  const thrown = /** @type {Throw} */ (facts);
  switch (kind) {
    case "fight":
    case "duel":
      return {};
    case "foe-attacks":
    case "foe-parries":
      return { theirs: thrown };
    case "clash":
      return { ...bout, ours: thrown, verdict: facts.result };
    case "slain":
      return { ...bout, verdict: "slain" };
    case "duel-roll":
      return bout.ours ? { ...bout, theirs: thrown } : { ours: thrown };
    case "duel-tied":
      return { ...bout, verdict: "tie" };
    case "duel-won":
      return { ...bout, verdict: (bout.ours?.total ?? 0) > (bout.theirs?.total ?? 0) ? "won" : "lost" };
    default:
      return bout;
  }
}
