// Choosing a piece to add.

import { openDialog } from "../../../shell/ui/dialog.js";
import { button, el, svg } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { picture, symbol } from "../art.js";
import { grown } from "../shapes.js";
import { horse, obstacle } from "../town.js";
import { add, listOf } from "./edits.js";
import { measures } from "./facts.js";
import { drawnObstacle, isLow } from "./geometry.js";
import { isFull } from "./inspector.js";
import { kindName } from "./labels.js";

/** @import {Canvas} from "./canvas.js" */
/** @import {Draft} from "./draft.js" */

const SMALLEST_FRAME = 44;

/** @param {string} kind */
function sample(kind) {
  if (listOf(kind) === "buildings") return picture(symbol("props", `sign-${kind}`));
  const side = Math.max(SMALLEST_FRAME, ...(measures.obstacles[kind] ?? [2 * measures.base]));
  const [left, top] = grown([0, 0, 0, 0], side / 2 + 3);
  const drawn = kind === "horse" ? horse([0, 0]) : obstacle(drawnObstacle({ kind, x: 0, y: 0 }));
  return svg(
    "svg",
    { class: "picture", viewBox: `${left} ${top} ${-2 * left} ${-2 * top}`, "aria-hidden": "true" },
    drawn,
  );
}

/** @param {Draft} draft @param {Canvas} canvas @param {string} title @param {string[]} kinds */
export function showPalette(draft, canvas, title, kinds) {
  /** @param {string} kind */
  const entry = (kind) => {
    const list = listOf(kind);
    const onclick = () => {
      dialog.close();
      draft.change((town) => add(town, kind, canvas.centre));
      canvas.closeUp(false);
      canvas.map.focus({ preventScroll: true });
    };
    const disabled = isFull(draft.town, [list]);
    const height =
      list === "obstacles" && say("editor-height", { height: isLow({ kind, x: 0, y: 0 }) ? "low" : "tall" });
    const note = disabled ? say("editor-most", { most: measures.most[list] }) : height;
    return button(
      { class: "editor-sample", disabled, onclick },
      sample(kind),
      el("strong", {}, kindName(kind)),
      note && el("small", {}, note),
    );
  };
  const dialog = openDialog({ title, kind: "editor-dialog" }, el("div", { class: "editor-samples" }, kinds.map(entry)));
}
