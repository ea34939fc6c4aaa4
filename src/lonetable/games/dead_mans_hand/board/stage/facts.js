// What the stage reads of a view and of its offers: see rules/view.py and narration/stage.py.

/** @import {Side, View} from "../view.js" */

/**
 * @typedef {object} Losses
 * @property {number} models
 * @property {number} losses
 * @property {number} losses_to_lose
 * @property {number} rep_lost
 * @property {number} rep_removed
 * @property {boolean} tests_nerve
 */

/** @typedef {{scenes: string[], verdicts: {winner: number | null, reason: string, closing: string}[]}} Story */

/**
 * @typedef {object} DuelHand
 * @property {boolean} has_hole
 * @property {string | null} hole Null while it is the other seat's secret, as is the total.
 * @property {string[]} shown
 * @property {number | null} total
 * @property {boolean} stood
 * @property {boolean} bust
 */

/** @typedef {Omit<View, "sides"> & {sides: (Side & Losses)[], story: Story, duel: DuelHand[] | null}} StageView */

/**
 * @typedef {object} Recruit
 * @property {string} word Its place in a `gang` action.
 * @property {string} rank
 * @property {string} weapon
 * @property {string | null} legend
 * @property {number} rep
 * @property {boolean} allowed By the scene.
 */

/** @typedef {{gang: string, looks: string, scene: string, limit: number, recruits: Recruit[]}} Muster */
/** @typedef {{kind: string, seat: number, role: string | null, text: string}} Carried */
/** @typedef {Pick<import("../../../shell/board-interface.js").Table, "term">} Terms */
/** @typedef {{scene: string, story: Story, sides: {gang: string, suit: string}[]}} Telling */

export {};
