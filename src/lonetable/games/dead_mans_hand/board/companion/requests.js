// The companion's requests.

import { request } from "../../../shell/transport.js";
import { GAME } from "../view.js";

/** @import {Facts, Legend} from "../../../shell/protocol.js" */
/** @import {View} from "./facts.js" */
/** @typedef {import("../../../shell/protocol.js").ListedCompanion} Listed */

export const sessions = () => request("companions", {});

/** @param {Facts} options @param {boolean} real_cards */
export const start = (options, real_cards) => request("start_companion", { body: { game: GAME, options, real_cards } });

/** @param {string} companion_id */
export const session = (companion_id) => ({
  /** @returns {Promise<View & {terms: Legend}>} */
  look: () => request("look_at_companion", { companion_id }),
  /** @param {number} revision @param {string} tap @returns {Promise<View>} */
  tap: (revision, tap) => request("tap_companion", { companion_id, body: { revision, tap } }),
  /** @param {number} revision @returns {Promise<View>} */
  undo: (revision) => request("undo_in_companion", { companion_id, body: { revision } }),
  /** @param {string} action */
  preview: (action) => request("preview_in_companion", { companion_id, body: { action } }),
  remove: () => request("delete_companion", { companion_id }),
});
