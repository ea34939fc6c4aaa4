// What can be done with the selected piece.

import { button, disclosure, el, fill } from "../../../shell/ui/dom.js";
import { icon, iconButton } from "../../../shell/ui/icons.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { say } from "../../../shell/words.js";
import { addInnerWall, addPart, copy, remove, turn } from "./edits.js";
import { isPart, measures, pieceAt } from "./facts.js";
import { fieldsFor } from "./fields.js";
import { selectable } from "./handling.js";
import { kindName, nameOf } from "./labels.js";

/** @import {Canvas} from "./canvas.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Field} from "./fields.js" */
/** @import {PartList, Path, Town} from "./facts.js" */

/** @param {Town} town @param {Path} list The path to it. */
export const isFull = (town, list) => (pieceAt(town, list)?.length ?? 0) >= measures.most[list.at(-1)];

/** The list of pieces, which is also the selected one's heading. @param {Draft} draft @param {Canvas} canvas @returns {Field} */
function pieceList(draft, canvas) {
  const root = el("select", { "aria-label": say("editor-selected") });
  const redraw = redrawing(root);
  root.addEventListener("change", () => {
    draft.select(JSON.parse(root.value));
    canvas.closeUp();
  });
  const refresh = () => {
    const listed = selectable(draft).map((path) => [
      JSON.stringify(path),
      `${isPart(path) ? "· " : ""}${nameOf(draft.town, path)}`,
    ]);
    redraw(listed, () =>
      [["null", say("editor-nothing")], ...listed].map(([value, name]) => el("option", { value }, name)),
    );
    root.value = JSON.stringify(draft.selected);
  };
  return { root, refresh };
}

/** @param {Draft} draft @param {HTMLButtonElement} root @param {(town: Town, path: Path) => boolean} applies @returns {Field} */
const control = (draft, root, applies) => ({
  root,
  refresh: () =>
    (root.disabled = !draft.selected || draft.selected[0] === "table" || !applies(draft.town, draft.selected)),
});

/** @param {Draft} draft @param {(town: Town, path: Path) => Path | null | void} edit */
const onSelected = (draft, edit) => () => draft.change((town) => edit(town, draft.selected ?? []));

/** @param {Draft} draft */
function commands(draft) {
  const turning = { "data-keys": "KeyT", "data-repeats": true, onclick: onSelected(draft, turn) };
  const copying = { "data-keys": "KeyC", onclick: onSelected(draft, copy) };
  const removing = { "data-keys": "Delete Backspace", onclick: onSelected(draft, remove) };
  return [
    control(
      draft,
      iconButton("turn", say("editor-turn"), turning),
      (_, [list, , part]) => list !== "horses" && part !== "inner",
    ),
    control(
      draft,
      iconButton("cards", say("editor-copy"), copying),
      (town, path) => !isPart(path) && !isFull(town, [path[0]]),
    ),
    control(
      draft,
      iconButton("bin", say("delete"), removing),
      (town, [, index, part]) => part !== "doors" || town.buildings[index].doors.length > 1,
    ),
  ];
}

/** Buttons that add a part to the selected building. @param {Draft} draft @param {Canvas} canvas */
function partButtons(draft, canvas) {
  /** @param {string} kind @param {(town: Town, index: number) => Path} edit */
  const adder = (kind, edit) => {
    const onclick = () => {
      onSelected(draft, (town, [, index]) => edit(town, index))();
      canvas.closeUp();
    };
    return button(
      { class: "editor-tool", "aria-label": say("editor-add", { name: kindName(kind) }), onclick },
      icon("plus"),
      kindName(kind),
    );
  };
  return [
    .../** @type {PartList[]} */ (["doors", "windows", "stairs"]).map((list) =>
      control(
        draft,
        adder(list, (town, index) => addPart(town, index, list)),
        (town, path) => !isFull(town, [...path.slice(0, 2), list]),
      ),
    ),
    control(draft, adder("inner", addInnerWall), (town, [, index]) => !town.buildings[index]?.inner),
  ];
}

/** On an upright phone its fields wait behind "more", so that the map keeps its room. @param {Draft} draft @param {Canvas} canvas */
export function inspector(draft, canvas) {
  const [head, parts] = [[pieceList(draft, canvas), ...commands(draft)], partButtons(draft, canvas)];
  const partRow = el(
    "div",
    { class: "editor-parts" },
    parts.map(({ root }) => root),
  );
  const form = el("div", { class: "editor-fields" });
  const help = el("p", { class: "editor-help" }, say("editor-help"), el("small", {}, say("editor-keys")));
  const more = disclosure({ class: "editor-tool editor-more" }, icon("more"), say("more"));
  /** @type {Field[]} */
  let fields = [];
  let shown = "";
  function refresh() {
    const path = draft.selected;
    if (String(path) !== shown) {
      [shown, fields] = [String(path), path ? fieldsFor(draft, path) : []];
      fill(
        form,
        fields.map(({ root }) => root),
      );
    }
    partRow.hidden = path?.[0] !== "buildings";
    help.hidden = Boolean(path);
    more.hidden = !path || path[0] === "horses";
    for (const each of [...head, ...parts, ...fields]) each.refresh();
  }
  draft.addEventListener("change", refresh);
  refresh();
  const heading = el(
    "div",
    { class: "editor-head" },
    head.map(({ root }) => root),
  );
  return el(
    "section",
    { class: "editor-inspector", "aria-label": say("editor-selected") },
    heading,
    partRow,
    more,
    form,
    help,
  );
}
