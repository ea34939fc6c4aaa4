// Everything that happens off the map: towns, gangs, the story and the duel.

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} overlay Covers the map, and hides itself when not needed.
 * @property {HTMLElement} panel The scene's goal and rules, for the side column.
 * @property {(view: any, offers: Offer[]) => boolean} draw True while the overlay has the player's attention.
 */

/**
 * @param {Table} _table
 * @returns {Stage}
 */
export function mountStage(_table) {
  const overlay = document.createElement("div");
  overlay.hidden = true;
  return { overlay, panel: document.createElement("section"), draw: () => false };
}
