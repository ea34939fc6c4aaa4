// The figures and settings of the selected piece, as fields. Each shows its value afresh after every change.

import { el } from "../../../shell/ui/dom.js";
import { toggle } from "../../../shell/ui/pickers.js";
import { say } from "../../../shell/words.js";
import { moveStreetSide, nudge, place, resize, resizeTable, seat, seatInnerWall, setRoof, sized } from "./edits.js";
import { isPart, measures, pieceAt } from "./facts.js";
import { boxOf, isFlank, isLow, isSideways, middleOf, sizeOf, widthOf } from "./geometry.js";
import { cm, kindName } from "./labels.js";

/** @import {Draft} from "./draft.js" */
/** @import {Path, Town} from "./facts.js" */
/** @typedef {{root: HTMLElement, refresh: () => void}} Field */

/** @param {string} field @param {HTMLElement} control @param {() => void} refresh @returns {Field} */
function labelled(field, control, refresh) {
  return {
    root: el("label", { class: "editor-field" }, el("span", {}, say("editor-field", { field })), control),
    refresh,
  };
}

/** @param {Draft} draft @param {string} field @param {(town: Town) => number} get @param {(town: Town, millimetres: number) => void} set */
function length(draft, field, get, set) {
  const input = el("input", { type: "number", inputmode: "decimal", step: "any", min: 0 });
  input.addEventListener("change", () => {
    const millimetres = Math.round(input.valueAsNumber * 10);
    draft.change((town) => void (Number.isFinite(millimetres) && set(town, millimetres)));
  });
  return labelled(field, input, () => (input.value = String(cm(get(draft.town)))));
}

/**
 * @param {Draft} draft @param {string} field @param {string[]} kinds
 * @param {(town: Town) => string} get @param {(town: Town, kind: string) => void} set
 */
function choice(draft, field, kinds, get, set) {
  const select = el(
    "select",
    {},
    kinds.map((value) => el("option", { value }, kindName(value))),
  );
  select.addEventListener("change", () => draft.change((town) => void set(town, select.value)));
  return labelled(field, select, () => (select.value = get(draft.town)));
}

/** A switch for one property of the piece. @param {Draft} draft @param {Path} path @param {string} field @param {(piece: any) => boolean} get */
function flag(draft, path, field, get) {
  const input = toggle(false, (isOn) => draft.change((town) => void (pieceAt(town, path)[field] = isOn)));
  return labelled(field, input, () => (input.checked = get(pieceAt(draft.town, path))));
}

/**
 * A field for each of a pair of lengths.
 * @param {Draft} draft @param {string[]} fields @param {(town: Town) => number[]} get @param {(town: Town, pair: number[]) => void} set
 */
const pair = (draft, fields, get, set) =>
  fields.map((field, axis) =>
    length(
      draft,
      field,
      (town) => get(town)[axis],
      (town, value) => set(town, get(town).with(axis, value)),
    ),
  );

/** @param {Draft} draft @param {Path} path @param {string[]} kinds */
const kindField = (draft, path, kinds) =>
  choice(
    draft,
    "kind",
    kinds,
    (town) => pieceAt(town, path).kind ?? kinds[0],
    (town, kind) => (pieceAt(town, path).kind = kind),
  );

/** @param {Draft} draft @returns {Field[]} */
const tableFields = (draft) => [
  ...pair(draft, ["across", "along"], (town) => [town.width, town.length], resizeTable),
  length(
    draft,
    "street",
    (town) => town.street[0],
    (town, west) => {
      const span = town.street[1] - town.street[0];
      town.street = [0, span].map((side) => Math.max(0, Math.min(west, town.width - span)) + side);
    },
  ),
  length(
    draft,
    "street-width",
    (town) => town.street[1] - town.street[0],
    (town, span) => moveStreetSide(town, 1, town.street[0] + span),
  ),
];

/** @param {Draft} draft @param {Path} path @returns {Field[]} */
function pieceFields(draft, path) {
  const [list, index] = path;
  const corner = pair(
    draft,
    ["west", "north"],
    (town) => boxOf(town, path),
    (town, to) => place(town, path, to),
  );
  if (list === "horses") return corner;
  const size = pair(
    draft,
    ["across", "along"],
    (town) => sizeOf(boxOf(town, path)),
    (town, to) => resize(town, path, to),
  );
  if (list === "obstacles")
    return [
      flag(draft, path, "low", isLow),
      kindField(draft, path, Object.keys(measures.obstacles)),
      ...size,
      ...corner,
    ];
  const roofOf = (/** @type {Town} */ town) => town.buildings[index].roof ?? "pitched";
  const roof = choice(draft, "roof", ["pitched", "flat", "balcony"], roofOf, (town, kind) =>
    setRoof(town, index, kind),
  );
  return [roof, kindField(draft, path, Object.keys(measures.buildings)), ...size, ...corner];
}

/** A part is measured as on the printout: to its middle, from the north or west end of its wall. @param {Draft} draft @param {Path} path @returns {Field[]} */
function partFields(draft, path) {
  const [, index, list] = path;
  const axis = (/** @type {Town} */ town) =>
    Number(isSideways(town.buildings[index]) !== isFlank(pieceAt(town, path).wall));
  const offset = (/** @type {Town} */ town) =>
    middleOf(boxOf(town, path))[axis(town)] - boxOf(town, path.slice(0, 2))[axis(town)];
  const at = length(draft, "at", offset, (town, to) => nudge(town, path, [0, 0].with(axis(town), to - offset(town))));
  if (list === "stairs") return [kindField(draft, path, ["ladder", "stairs"]), at];
  if (list === "inner") {
    const depth = length(
      draft,
      "depth",
      (town) => pieceAt(town, path).depth,
      (town, deep) => {
        seatInnerWall(town.buildings[index], [pieceAt(town, path).door, deep]);
      },
    );
    return [flag(draft, path, "bars", ({ bars }) => Boolean(bars)), depth, at];
  }
  const width = length(
    draft,
    "width",
    (town) => widthOf(list, pieceAt(town, path)),
    (town, wanted) => {
      const part = Object.assign(pieceAt(town, path), { width: sized(wanted, list) });
      seat(town.buildings[index], list, part, part.at);
    },
  );
  return [width, at];
}

/** @param {Draft} draft @param {Path} path */
export const fieldsFor = (draft, path) =>
  (path[0] === "table" ? tableFields : isPart(path) ? partFields : pieceFields)(draft, path);
