// What the server says of a game with miniatures: see companion/view.py.

/** @import {Offer, Term} from "../../../shell/protocol.js" */
/** @import {Leaf} from "../../../shell/ui/dom.js" */
/** @import {Model as StreetModel, Objective} from "../view.js" */
/** @import {Losses, Story} from "../stage/facts.js" */

/** @typedef {StreetModel & {name: string, nerve_needs: number, remembered: boolean}} Model */
/** @typedef {Losses & {gang: string, looks: string, suit: string, drunk: boolean, finished: boolean}} Side */
/** @typedef {{value: string, choices: string[], free: boolean}} Dial */
/** @typedef {Record<string, number>} Odds In percent, by result. */
/** @typedef {{parts: {name: string, amount: number}[], total: number, odds: Odds, faces: string[]}} Sum */
/** @typedef {{winner: number | null, why: string}} Verdict */

/**
 * @typedef {object} Calculator
 * @property {Sum} shot
 * @property {string | null} hindrance What forbids the shot.
 * @property {Record<string, number | null>} reaches By band, in centimetres.
 * @property {{modifiers: number[], odds: Odds, hindrance: string | null}} brawl
 */

/**
 * @typedef {object} Question
 * @property {string} kind The step of the rules that asks.
 * @property {string} text
 * @property {number} seat
 * @property {string} chance The die's name, "card", or nothing for a choice.
 * @property {number | null} model
 * @property {Offer[]} offers
 * @property {string[]} [cards]
 * @property {Sum} [shot]
 * @property {number} [needs]
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {boolean} can_undo
 * @property {"muster" | "set-up" | "asked" | "play" | "duel" | "between" | "over"} phase
 * @property {string} scene
 * @property {boolean} is_duel
 * @property {Story} story
 * @property {number} round
 * @property {number} initiative
 * @property {Side[]} sides
 * @property {Objective[]} objectives
 * @property {{carrier: number | null} | null} loot
 * @property {Model[]} models
 * @property {number[]} order
 * @property {number[]} next
 * @property {string[]} checklist
 * @property {Record<string, Record<string, Dial>>} dials By owner and name.
 * @property {string[]} taps
 * @property {string[]} totals Those that a duellist may end on.
 * @property {Calculator | null} calculator
 * @property {Question | null} question
 * @property {Verdict | null} due
 * @property {(Verdict & {carried: string[]}) | null} ending
 * @property {string[]} log
 * @property {number} news
 */

/**
 * What is open on this screen alone.
 * @typedef {object} Glance
 * @property {string} tab
 * @property {number} model The one whose card is unfolded.
 * @property {boolean} isBrawl
 * @property {boolean} isPicking Another shooter.
 * @property {boolean} isEntering The shot's own d20.
 * @property {boolean} isEnding
 * @property {string[]} totals
 */

/**
 * What every panel is given.
 * @typedef {object} Desk
 * @property {View} view
 * @property {Glance} glance
 * @property {(group: string, id: string) => Term} term
 * @property {(tap: string) => Promise<void>} tap
 * @property {(change: Partial<Glance>) => void} look
 */

/** @typedef {{body: Leaf[], foot?: Leaf[]}} Panel */

export {};
