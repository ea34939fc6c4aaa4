// The companion's requests.

import { request } from "../../../shell/api.js";

/** @import {Preview} from "../../../shell/board-interface.js" */
/** @import {Facts, Legend} from "../../../shell/protocol.js" */
/** @import {View} from "./facts.js" */
/** @typedef {{id: string, summary: string, updated: string, over: boolean}} Listed */

export const GAME = "dead-mans-hand";
const ROOT = "/page/companions";

/** @returns {Promise<Listed[]>} */
export const sessions = () => request("GET", ROOT);

/** @param {Facts} options @param {boolean} realCards @returns {Promise<{id: string}>} */
export const start = (options, realCards) => request("POST", ROOT, { body: { options, real_cards: realCards } });

/** @param {string} id */
export function session(id) {
  const path = `${ROOT}/${encodeURIComponent(id)}`;
  return {
    /** @returns {Promise<View & {terms: Legend}>} */
    look: () => request("GET", path),
    /** @param {number} revision @param {string} tap @returns {Promise<View>} */
    tap: (revision, tap) => request("POST", `${path}/taps`, { body: { revision, tap } }),
    /** @param {number} revision @returns {Promise<View>} */
    undo: (revision) => request("POST", `${path}/undo`, { body: { revision } }),
    /** @param {string} action @returns {Promise<Preview>} */
    preview: (action) => request("POST", `${path}/preview`, { body: { action } }),
    remove: () => request("DELETE", path),
  };
}
