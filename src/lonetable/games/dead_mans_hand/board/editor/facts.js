// A town's data as a pack holds it, and what the rules tell the editor: see editor.py. Lengths are in millimetres.

/** @typedef {{wall: string, at: number, width?: number, kind?: string}} Part A door, a window or stairs. */
/**
 * @typedef {object} Plan
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} depth
 * @property {string} facing
 * @property {Part[]} doors
 * @property {Part[]} [windows]
 * @property {Part[]} [stairs]
 * @property {{depth: number, door: number, bars?: boolean}} [inner]
 * @property {string} [roof]
 */
/** @typedef {{kind: string, x: number, y: number, width?: number, length?: number, turned?: boolean, low?: boolean}} Obstacle */
/**
 * @typedef {object} Town
 * @property {Record<string, string>} name
 * @property {number} width
 * @property {number} length
 * @property {number[]} street
 * @property {Plan[]} buildings
 * @property {Obstacle[]} obstacles
 * @property {{x: number, y: number}[]} horses
 */

/** @typedef {any[]} Path To a piece or a building's part: ["buildings", 2, "doors", 0]. The table is ["table"]. */
/** @typedef {"doors" | "windows" | "stairs"} PartList */
/** @typedef {{path: Path, cause: string, facts: Record<string, any>}} Fault */
/** @typedef {{faults: Fault[], id: string, action: string | null}} Verdict */
/** @typedef {{id: string, name: string, fault: string | null}} Suitability Of one scene. */
/** @typedef {{id: string, town: Town, pack: string | null}} Shelved It has a `pack` if the player saved it. */
/** @typedef {(ask: string, more?: {draft?: Town, about?: string}) => Promise<any>} Ask */

/**
 * @typedef {object} Measures
 * @property {number} base
 * @property {number} door
 * @property {number} window
 * @property {number} balcony
 * @property {number} landing
 * @property {number} post The least wall beside an opening.
 * @property {number} room The least depth of one.
 * @property {number} street Its least width.
 * @property {Record<string, number[]>} buildings Each kind's usual width and depth.
 * @property {Record<string, number[]>} obstacles Each kind's usual width and length.
 * @property {string[]} tall
 * @property {Record<string, number>} most
 * @property {Record<string, number[]>} ranges
 */

/** The editor fills these in when it opens. */
export const measures = /** @type {Measures} */ ({});
/** @type {Record<string, string>} */
export const names = {};

/** @param {Town} town @param {Path} path @returns {any} Undefined if it is no longer there. */
export const pieceAt = (town, path) => (path[0] === "table" ? town : path.reduce((within, key) => within?.[key], town));

/** @param {Path} path */
export const isPart = (path) => path.length > 2;

/** @param {Path | null} one @param {Path | null} other */
export const isSame = (one, other) => String(one) === String(other);
