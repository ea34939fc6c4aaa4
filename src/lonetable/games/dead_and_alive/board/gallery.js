// A pack's tables, items and characters, as pages of the notebook.

import { sentence } from "../../shell/packs/names.js";
import { classes, el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { itemSketch, sketch } from "./sketch.js";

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

/** @param {Glossary} table @param {string} cell @returns {Line} */
function inside(table, cell) {
  const [what, count] = cell.split(":");
  if (count)
    return { picture: sketch("faces", "zombie"), name: say("pack-zombies", { count: Number(count) }), isDanger: true };
  if (what === "survivor") return { picture: sketch("faces", what), name: say("pack-survivor") };
  return { picture: itemSketch(table, what), name: table.term("items", what).name };
}

/** @param {Glossary} table @param {PackContents} contents */
export function groups(table, { data }) {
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
    return { id, name, draw: () => diceTable(picture, name, rolls, cells.map(inside.bind(null, table))) };
  });
  /** @param {"items" | "characters"} group @param {(id: string) => Element} picture */
  const things = (group, picture) => ({
    title: say("pack-group", { group }),
    exhibits: Object.keys(data[group]).map((id) => {
      const { name, hint } = table.term(group, id);
      const head = () => el("header", {}, picture(id), el("strong", {}, sentence(name)));
      const draw = () => el("div", { class: "jotting" }, head(), el("small", {}, hint));
      return { id, name, draw };
    }),
  });
  return [
    { title: say("pack-group", { group: "tables" }), exhibits: [streets, ...insides] },
    things("items", (id) => itemSketch(table, id)),
    things("characters", (id) => sketch("faces", id)),
  ];
}
