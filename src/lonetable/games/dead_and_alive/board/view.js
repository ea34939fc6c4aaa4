// What the server shows of a game of Dead & Alive.

/** @typedef {[row: number, column: number]} Position */
/** @typedef {{lives: number, weapon: string | null, number: number}} Companion `number` is stable from joining. */

/**
 * A building that the hero has entered.
 * @typedef {object} Stop
 * @property {Position} position
 * @property {string | null} building Also "start", "burnt" or "exit". Null until it is rolled.
 * @property {string | null} found An item, "zombies", "survivor" or "nothing". Null until it is rolled.
 * @property {number} zombies
 * @property {string} [foe] Their kind, unless it is "zombies".
 */

/**
 * @typedef {object} Fight
 * @property {number} round
 * @property {number} attacker 0 for the hero, else a companion's place.
 * @property {number} unattacked
 * @property {number} missed
 * @property {number} coming
 */

/**
 * @typedef {object} View
 * @property {string} character
 * @property {number} lives
 * @property {Position} position
 * @property {string[]} items
 * @property {Companion[]} companions
 * @property {number} zombies Standing and coming.
 * @property {string} foe Their kind.
 * @property {string[]} rules The pack's house rules that are in force.
 * @property {number} size
 * @property {number} bag How much it holds.
 * @property {number} diagonals
 * @property {number} kills
 * @property {Stop[]} route
 * @property {Position[]} burnt
 * @property {{position: Position, building: string}[]} scouted
 * @property {{origin: Position, towards: Position} | null} fire
 * @property {Fight | null} fight
 */

/** @param {View} view */
export const here = ({ route }) => route[route.length - 1];

/** @param {Position} a @param {Position} b */
export const samePlace = (a, b) => a[0] === b[0] && a[1] === b[1];

/** The rules leave a burnt hero's lives as they were. Ruins that the hero walked into don't count. @param {View} view */
export function livesLeft(view) {
  const { position, building } = here(view);
  return building !== "burnt" && view.burnt.some((place) => samePlace(place, position)) ? 0 : view.lives;
}
