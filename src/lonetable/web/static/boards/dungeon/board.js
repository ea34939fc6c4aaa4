// Dungeon as cards on a dark table.

import { el } from "../../shell/ui/dom.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */

/** @param {Table} table @returns {Board} */
export function mount({ parts }) {
  return { root: el("div", { class: "delve" }, Object.values(parts)), draw() {} };
}
