// The page's addresses.

import { request } from "./transport.js";
import { oneAtATime } from "./ui/double-press.js";

/** @import {Order} from "./protocol.js" */

/**
 * What a screen is given. It calls `show` once it has all it needs, so the old screen stays until then.
 * @typedef {object} Visit
 * @property {string[]} path What follows the screen's name in the address.
 * @property {AbortSignal} signal Fires when the player leaves.
 * @property {(look: {title?: string, game?: string}, ...content: Element[]) => void} show
 */

/** @param {...(string | number)} parts */
const address = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

export const STANDARD = "standard";

/** @param {string | null} [pack] */
const unlessStandard = (pack) => (pack && pack !== STANDARD ? [pack] : []);

export const to = {
  home: address(),
  /** @param {string} game @param {string} [preset] @param {string | null} [pack] */
  newGame: (game, preset = "", pack) => address("new", game, preset, ...unlessStandard(pack)),
  /** @param {string} game @param {string} [pack] */
  rules: (game, pack) => address("rules", game, ...unlessStandard(pack)),
  backup: address("backup"),
  /** @param {string} game @param {string} [date] Without one, it is today's. */
  daily: (game, date = "") => address("daily", game, date),
  /** @param {string} game */
  ladder: (game) => address("ladder", game),
  packs: address("packs"),
  results: address("results"),
  /** @param {string} game @param {string} pack */
  pack: (game, pack) => address("packs", game, pack),
  /** The lab, which starts to play at once. @param {string} game @param {object} options */
  trial: (game, options) => address("lab", game, JSON.stringify(options), "run"),
  /**
   * The lab, which at once compares a pack with the standard one, and with itself under these changes.
   * @param {string} game @param {object} options @param {object} changes
   */
  comparison: (game, options, changes) => address("lab", game, JSON.stringify(options), "run", JSON.stringify(changes)),
  /** @param {string} game @param {object} [options] */
  lab: (game, options) => address("lab", game, options ? JSON.stringify(options) : ""),
  /** Play with real pieces. @param {string} [id] */
  companion: (id = "") => address("companion", id),
  /** A game's own editor, such as one for its maps. @param {string} game */
  editor: (game) => address("editor", game),
  /** @param {...string} place A game, one of its drafts, a section of that, and a card. */
  workshop: (...place) => address("workshop", ...place),
  /** @param {string} id */
  play: (id) => address("play", id),
  /** @param {string} id @param {number} [seat] */
  replay: (id, seat) => address("replay", id, seat ?? ""),
  /** @param {string} id @param {number} [seat] */
  review: (id, seat) => address("review", id, seat ?? ""),
};

/** This device's date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** Set the present screen out afresh. */
export const reopen = () => void dispatchEvent(new Event("hashchange"));

/** Start a game and go to its table. */
export const begin = oneAtATime(async (/** @type {Order} */ order) => {
  const { id } = await request("start_game", { body: order });
  location.hash = to.play(id);
  return id;
});
