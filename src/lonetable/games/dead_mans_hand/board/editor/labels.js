// The editor's words for pieces, places and faults.

import { language, say } from "../../../shell/words.js";
import { isPart, names, pieceAt } from "./facts.js";
import { boxOf, sizeOf } from "./geometry.js";

/** @import {Fault, Path, Town} from "./facts.js" */

/** @param {number} millimetres */
export const cm = (millimetres) => millimetres / 10;

/** @param {Town} town */
export const titleOf = ({ name }) => name[language()] ?? name.en ?? name.ru ?? "";

/** @param {string} kind */
export const kindName = (kind) => names[kind] ?? say("editor-piece", { kind });

/** One of several of its kind is numbered. @param {Town} town @param {Path} path */
export function nameOf(town, path) {
  const last = path.at(-1);
  if (typeof last === "string") return say("editor-piece", { kind: last === "table" ? "board" : last });
  const kindOf = (/** @type {{kind?: string}} */ piece) => (!isPart(path) && piece.kind) || path.at(-2);
  const kinds = pieceAt(town, path.slice(0, -1)).map(kindOf);
  const count = (/** @type {string[]} */ some) => some.filter((kind) => kind === kinds[last]).length;
  return count(kinds) > 1 ? `${kindName(kinds[last])} ${count(kinds.slice(0, last + 1))}` : kindName(kinds[last]);
}

/** For a screen reader. @param {Town} town @param {Path} path */
export function whereabouts(town, path) {
  const box = boxOf(town, path);
  const [west, north, across, along] = [box[0], box[1], ...sizeOf(box)].map(cm);
  return say("editor-whereabouts", { name: nameOf(town, path), west, north, across, along });
}

/** The pieces at fault, the chief one first. @param {Town} town @param {Fault} fault @returns {Path[]} */
export function culprits(town, { path, facts }) {
  if (path.length < 2) return [["table"]];
  const other = facts.section ? [[facts.section, facts.number - 1]] : [];
  // The verdict may be on the town as it was a moment ago.
  const found = [path.slice(0, 2), ...other];
  return found.every((each) => pieceAt(town, each)) ? found : [];
}

/** @param {Town} town @param {Fault} fault */
export function faultText(town, fault) {
  const [name, other = ""] = culprits(town, fault).map((path) => nameOf(town, path));
  return say("editor-fault", { name, other, cause: fault.cause, limit: cm(fault.facts.limit ?? 0) });
}
