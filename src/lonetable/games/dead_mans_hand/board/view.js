// What the server shows a seat: see rules/view.py. Lengths are in millimetres.

/** @typedef {number[]} Spot x, y, and the level: 1 on a roof or a balcony. */
/** @typedef {{kind: string, box: number[]}} Piece A box is left, top, right, bottom. */
/** @typedef {Piece & {low: boolean}} Obstacle A low one is crossed for free. */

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
 * @property {Obstacle[]} obstacles
 * @property {Spot[]} horses
 */

/**
 * @typedef {object} Model
 * @property {number} number
 * @property {number} seat
 * @property {string} alias The id of its name.
 * @property {string} rank
 * @property {string | null} legend
 * @property {string} weapon
 * @property {string | null} role
 * @property {string} status
 * @property {Spot | null} spot
 * @property {boolean} apart
 * @property {boolean} held It waits for a friend to free it.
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

/**
 * @typedef {object} Side
 * @property {string} gang
 * @property {string} looks The faction whose pictures it has.
 * @property {string} suit
 * @property {string} end
 * @property {number} hand
 * @property {number} deck
 * @property {boolean} drunk
 * @property {boolean} finished It has nobody left.
 */

/**
 * What a side must do to win. See rules/scenes/objectives.py.
 * @typedef {object} Objective
 * @property {"escape" | "get-away" | "carry" | "reach-building" | "reach-end" | "hold" | "last"} kind
 * @property {number} seat
 * @property {string | null} building
 * @property {string | null} role
 * @property {number[]} models Those that have the role, which may be a rank.
 * @property {number} done Models away or in place, or turns.
 * @property {number} needed
 */

/**
 * @typedef {object} View
 * @property {number | null} seat Null for a spectator.
 * @property {string} scene
 * @property {number} round
 * @property {number} initiative
 * @property {number[]} order The models that have yet to act, the next one first.
 * @property {string | null} town_id
 * @property {Picture | null} town
 * @property {string | null} road
 * @property {{spot: Spot, carrier: number | null} | null} loot
 * @property {Objective[]} objectives
 * @property {Spot[]} horses
 * @property {Side[]} sides
 * @property {{card: string, trick: string}[]} hand
 * @property {Model[]} models
 * @property {number[][]} brawls
 * @property {{hole: string | null, total: number | null, stood: boolean, bust: boolean}[] | null} duel
 * @property {{model: number, plan: string[], path: Spot[] | null, target: number | null} | null} activation
 */

/**
 * Chances are in percent, with the nerve test.
 * @typedef {object} Odds
 * @property {number} miss
 * @property {number} one_marker
 * @property {number} two_markers
 * @property {number} out
 * @property {number} modifier
 * @property {string} why Each modifier, in words.
 */

/**
 * An enemy as it looks from a spot: see narration/survey.py.
 * @typedef {object} Enemy
 * @property {number} model
 * @property {number} gap
 * @property {boolean} too_far It is beyond the weapon's range.
 * @property {boolean} seen
 * @property {boolean} in_cover
 * @property {boolean} gives_cover The spot is in cover from it.
 * @property {boolean} quick It could answer the move with a quick shot.
 * @property {Odds | null} shot
 * @property {Odds | null} threat
 */

/** @typedef {{hit: number, out: number, gamble: boolean}} Volley Of all of an order's shots together, in percent. */
/** @typedef {{model: number, odds: Volley | null}} Target A model worth pointing at, and the odds without moving. */

/**
 * A declaration with its places and its target: see narration/orders/facts.py.
 * @typedef {object} Order
 * @property {string} action
 * @property {number} declared How many actions it declares. A charge leaves those after it out of `steps`.
 * @property {{deed: string, action: string | null, from: Spot}[]} steps
 * @property {Spot[] | null} path
 * @property {Spot[]} stops Where each move ends.
 * @property {number} length
 * @property {boolean} breaks_off
 * @property {number | null} target
 * @property {Volley | null} odds
 * @property {string} why The first shot's modifiers, in words.
 * @property {{other: number, win: number, lose: number} | null} brawl
 * @property {number[][]} sight From where it ends.
 * @property {Enemy[]} enemies
 */

/**
 * See narration/guide.py. The preview of a move has `sight` and `enemies` too.
 * @typedef {object} Guide
 * @property {number} [model]
 * @property {number[][][]} [reach]
 * @property {{areas: number[][][], edges: number[][][]}[]} [levels] Legal ground, and legal roofs.
 * @property {boolean} [may_ride]
 * @property {number[][]} [sight]
 * @property {Enemy[]} [enemies]
 * @property {string[]} [plans] The usual ones.
 * @property {string[]} [workable] All the plans that can work from here.
 * @property {number[][][][]} [rings] The ground within one move, two and three.
 * @property {Target[]} [targets]
 * @property {Spot | null} [loot] Where it lies, if the model could take it now.
 * @property {Odds & {other: number}} [incoming] The shot that awaits an answer.
 */

/**
 * What the board's parts share.
 * @typedef {object} Moment
 * @property {import("../../shell/board-interface.js").Table} table
 * @property {import("./orders.js").Orders} orders
 * @property {View} view
 * @property {import("../../shell/protocol.js").Offer[]} offers Without those that a veil hides.
 * @property {string} question The prompt's kind; empty when nothing is asked.
 * @property {Guide} guide
 * @property {string | null} card The hand card that has been picked up.
 * @property {string[] | null} draft The plan that is being composed.
 * @property {boolean} manual A plan is to be declared by hand, and not by pointing.
 * @property {string} stance How a model is to be placed: "", "roof" or "mounted".
 * @property {import("../../shell/ui/frame.js").Layout} layout
 * @property {(model: number) => void} touch Point at a model, for an order.
 * @property {import("../../shell/protocol.js").Offer | null} hinted The choice that a hint or a review points at.
 * @property {(changes: Partial<Moment>) => void} change
 */

export const GAME = "dead-mans-hand";

/** Names the present turn, as a key. @param {View} view */
export const turnOf = ({ scene, round }) => `${scene} ${round}`;

/** Names the present activation, as a key. @param {View} view */
export const activationOf = (view) => `${turnOf(view)} ${view.activation?.model}`;
