// A pack's tables, items and characters, as pages of the notebook.

import { sentence } from "../../shell/packs/names.js";
import { classes, el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { drawFrom, enemyFace, itemSketch, sketch, trapSketch } from "./sketch.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {PackContents} from "../../shell/protocol.js" */
/** @typedef {{picture: Element, name: string, isDanger?: boolean}} Line */

export const kind = "jottings";

/** @param {Element} picture @param {string} title @param {number[]} rolls @param {Line[]} lines */
function diceTable(picture, title, rolls, lines) {
  const rows = lines.map(({ picture, name, isDanger }, place) =>
    el(
      "li",
      { class: classes(isDanger && "danger") },
      el("b", {}, rolls[place]),
      picture,
      el("span", {}, sentence(name)),
    ),
  );
  return el(
    "div",
    { class: "jotting dice-table" },
    el("header", {}, picture, el("strong", {}, sentence(title))),
    el("ol", {}, rows),
  );
}

/** @param {Glossary} table @param {string} cell @param {string} name @returns {Line} */
function inside(table, cell, name) {
  const [what, count] = cell.split(":");
  if (count) return { picture: sketch("faces", enemyFace(what)), name, isDanger: true };
  if (table.term("traps", what).name) return { picture: trapSketch(what), name, isDanger: true };
  return { picture: what === "survivor" ? sketch("faces", what) : itemSketch(table, what), name };
}

/** @param {Glossary} table @param {PackContents} contents */
export function groups(table, { data }) {
  drawFrom(table);
  const { rolls } = table.term("buildings", data.buildings[0]).facts;
  /** @param {string} id @returns {Line} */
  const building = (id) => ({ picture: sketch("buildings", id), name: table.term("buildings", id).name });
  const streets = {
    id: "buildings",
    name: say("pack-streets"),
    draw: () => diceTable(sketch("buildings", "start"), say("pack-streets"), rolls, data.buildings.map(building)),
  };
  const insides = Object.entries(data.contents).map(([id, /** @type {string[]} */ cells]) => {
    const { picture, name } = building(id);
    const { lines } = table.term("buildings", id).facts;
    const rows = () => cells.map((/** @type {string} */ cell, /** @type {number} */ row) => inside(table, cell, lines[row]));
    return { id, name, draw: () => diceTable(picture, name, rolls, rows()) };
  });
  /** @param {string} group @param {(id: string) => Element} picture */
  const things = (group, picture) => ({
    title: say("pack-group", { group }),
    exhibits: Object.keys(data[group] ?? {}).map((id) => {
      const { name, hint } = table.term(group, id);
      const head = () => el("header", {}, picture(id), el("strong", {}, sentence(name)));
      const draw = () => el("div", { class: "jotting" }, head(), el("small", {}, hint));
      return { id, name, draw };
    }),
  });
  return [
    things("rules", () => sketch("marks", "tape")),
    things("enemies", (id) => sketch("faces", enemyFace(id))),
    things("traps", trapSketch),
    { title: say("pack-group", { group: "tables" }), exhibits: [streets, ...insides] },
    things("items", (id) => itemSketch(table, id)),
    things("characters", (id) => sketch("faces", id)),
  ];
}
