// What the server shows a seat: see games/dead_mans_hand/view.py. Lengths are in millimetres.

/** @typedef {number[]} Spot x, y, and the level: 1 on a roof or a balcony. */
/** @typedef {{kind: string, box: number[]}} Piece A box is left, top, right, bottom. */

/**
 * @typedef {object} Building
 * @property {string} kind
 * @property {number[]} box
 * @property {string} facing
 * @property {Piece[]} walls
 * @property {Piece[]} openings
 * @property {Piece | null} deck
 * @property {Piece[]} parapets
 * @property {{kind: string, foot: Spot, top: Spot}[]} stairs
 */

/**
 * @typedef {object} Picture
 * @property {Record<string, string>} name
 * @property {number[]} size
 * @property {number} base
 * @property {number[]} street
 * @property {Building[]} buildings
 * @property {Piece[]} obstacles
 * @property {Spot[]} horses
 */

/**
 * @typedef {object} Model
 * @property {number} number
 * @property {number} seat
 * @property {string} rank
 * @property {string | null} legend
 * @property {string} weapon
 * @property {string | null} role
 * @property {string} status
 * @property {Spot | null} spot
 * @property {boolean} apart
 * @property {boolean} mounted
 * @property {number} markers
 * @property {number} hits
 * @property {string} gun
 * @property {string | null} card
 * @property {number} initiative
 * @property {boolean} ready
 * @property {boolean} surprised
 * @property {number} moves
 * @property {number} aims
 */

/** @typedef {{gang: string, suit: string, end: string, hand: number, deck: number, drunk: boolean}} Side */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {string} scene
 * @property {number} round
 * @property {number} initiative
 * @property {number[]} order The models that have yet to act, the next one first.
 * @property {string | null} town_id
 * @property {Picture | null} town
 * @property {string | null} road
 * @property {Spot[]} horses
 * @property {Side[]} sides
 * @property {{card: string, trick: string}[]} hand
 * @property {Model[]} models
 * @property {number[][]} brawls
 * @property {{model: number, plan: string[], path: Spot[] | null, target: number | null} | null} activation
 */

export {};
