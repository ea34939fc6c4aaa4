// What the editor says of the town: a line that is always in sight, its faults, and the scenes that it suits.

import { openDialog } from "../../../shell/ui/dialog.js";
import { button, dots, el, fill } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { wording } from "../../../shell/ui/toast.js";
import { say } from "../../../shell/words.js";
import { isSame } from "./facts.js";
import { culprits, faultText } from "./labels.js";

/** @import {Child} from "../../../shell/ui/dom.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Suitability} from "./facts.js" */
/** @import {Judge} from "./judge.js" */

/** A fault of the selected piece comes first. @param {Draft} draft @param {Judge} judge */
function headline({ town, selected }, { faults, scenes, error, isSound }) {
  if (error) return wording(error);
  const own = faults.find((fault) => culprits(town, fault).some((path) => isSame(path, selected?.slice(0, 2) ?? null)));
  if (faults.length) return faultText(town, own ?? faults[0]);
  if (!scenes) return isSound ? say("editor-sound") : "";
  const count = scenes.filter(({ fault }) => !fault).length;
  return scenes.length === 1
    ? (scenes[0].fault ?? say("editor-suits-this"))
    : say("editor-suits", { count, all: scenes.length });
}

/** @param {Draft} draft @param {Judge} judge @param {() => void} onclick */
export function statusLine(draft, judge, onclick) {
  const root = button({ class: "editor-status", "aria-live": "polite", onclick });
  const redraw = redrawing(root);
  const refresh = () => {
    const [text, count] = [headline(draft, judge), judge.faults.length];
    const isFaulty = count > 0 || Boolean(judge.error) || Boolean(judge.scenes?.every(({ fault }) => fault));
    root.classList.toggle("is-faulty", isFaulty);
    redraw([text, count, isFaulty], () => [
      icon(isFaulty ? "warning" : "tick"),
      el("span", {}, text || say("editor-checking")),
      count > 1 && el("b", {}, `+${count - 1}`),
    ]);
  };
  for (const source of [draft, judge]) source.addEventListener("change", refresh);
  refresh();
  return root;
}

/** Each leads to its piece. @param {Draft} draft @param {Judge} judge */
export function showFaults(draft, judge) {
  const rows = judge.faults.map((fault) => {
    const onclick = () => {
      dialog.close();
      draft.select(culprits(draft.town, fault)[0]);
    };
    return el("li", {}, button({ onclick }, icon("warning"), faultText(draft.town, fault)));
  });
  const dialog = openDialog(
    { title: say("editor-faults-title"), kind: "editor-dialog" },
    el("ul", { class: "editor-faults" }, rows),
  );
}

/** @param {Judge} judge @param {(scene: Suitability) => Child} offer What a scene that suits has beside it. @param {...Child} more */
export function showScenes(judge, offer, ...more) {
  const list = el("ul", { class: "editor-scenes" }, el("li", {}, dots(), say("editor-checking")));
  /** @param {Suitability} scene */
  const row = (scene) => {
    const words = el("span", {}, el("strong", {}, scene.name), el("small", {}, scene.fault));
    return el("li", {}, icon(scene.fault ? "close" : "tick"), words, !scene.fault && offer(scene));
  };
  judge.suitability().then(
    (scenes) => fill(list, scenes.map(row)),
    (error) => fill(list, el("li", {}, wording(error))),
  );
  openDialog({ title: say("editor-scenes-title"), kind: "editor-dialog" }, ...more, list);
}
