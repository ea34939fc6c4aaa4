// The view that rules/view.py sends.

/** @typedef {"melee" | "magic" | "speed"} Score */
/** @typedef {{id: string, life: number}} Monster */

/**
 * @typedef {object} Hero
 * @property {string} id
 * @property {string} location
 * @property {number} life
 * @property {number} full_life
 * @property {number} glory
 * @property {number} peril
 * @property {number} level
 * @property {number} points
 * @property {number} wards
 * @property {number} quests How many they have finished.
 * @property {number} melee
 * @property {number} magic
 * @property {number} speed
 * @property {string[]} treasures
 * @property {string[]} boons
 * @property {{treasures: number, boons: number}} free_slots
 * @property {{id: string, turns: number | null}[]} curses
 * @property {Record<string, number>} charges Those left, on each of their cards that has any.
 * @property {number} shield Wounds that will be prevented this turn.
 * @property {boolean} in_pit
 * @property {boolean} homeward Only the way out is left.
 * @property {boolean} dead
 */

/**
 * A door with no `to` that isn't `free` is blocked. `opened` is one got past this turn.
 * @typedef {{kind: string, target?: number | null, to?: string | null, free?: boolean, opened?: boolean}} Door
 */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {Door[]} doors North, east, south, west.
 * @property {boolean} ward
 * @property {boolean} visited
 * @property {Monster | null} monster
 * @property {string[]} treasures
 * @property {string[]} attached The cards that lie on it or on its monster.
 */

/**
 * @typedef {object} Quest
 * @property {string} id
 * @property {number | null} owner
 * @property {string[]} rooms
 * @property {string[]} sites Where it can be taken further now.
 * @property {{leader: number | null, life: number} | null} escort
 * @property {Monster | null} monster
 */

/** @typedef {{id: string, price: number, fits: boolean}} Stock */
/**
 * @typedef {object} Fight
 * @property {string} monster
 * @property {number} life
 * @property {number} full_life
 * @property {string[]} attached
 * @property {Partial<Record<Score, number>>} scores
 * @property {Score} attack
 */
/** @typedef {{card: string, price: number, giver: number, receiver: number}} Trade */

/**
 * @typedef {object} View
 * @property {number} round 0 during set-up.
 * @property {number} turn_limit
 * @property {number} seat Whose turn it is.
 * @property {string[]} rules The pack's house rules that are in force.
 * @property {boolean} rivals
 * @property {Hero[]} heroes Fewer than the seats while they are still being drawn.
 * @property {Place[]} map
 * @property {Quest[]} quests
 * @property {{id: string, seat: number}[]} finished
 * @property {number} quests_hidden
 * @property {number} quests_needed
 * @property {Stock[]} shop
 * @property {Record<string, number>} decks
 * @property {Monster[]} finale
 * @property {string | null} drawn A location to be placed, or a trap to be passed.
 * @property {Fight | null} fight
 * @property {{defender: number, score: Score} | null} duel
 * @property {Trade | null} trade
 */

export {};
