import { el } from "../../shell/ui/dom.js";

/** @param {import("../../shell/board-interface.js").Table} table */
export const mount = (table) => ({ root: el("div", {}, Object.values(table.parts)), draw() {} });
