// The town editor: the map, the selected piece and the tools. It stands on its own screen, or over a game's table.

import { loadSheet } from "../../../shell/boards.js";
import { door } from "../../../shell/passes.js";
import { button, el, fill, spoken } from "../../../shell/ui/dom.js";
import { icon, iconButton } from "../../../shell/ui/icons.js";
import { complain } from "../../../shell/ui/toast.js";
import { say } from "../../../shell/words.js";
import { GAME } from "../view.js";
import { Canvas } from "./canvas.js";
import { Draft } from "./draft.js";
import { measures, names } from "./facts.js";
import { listenForDrags, listenForKeys } from "./handling.js";
import { inspector } from "./inspector.js";
import { Judge } from "./judge.js";
import { whereabouts } from "./labels.js";
import { showPalette } from "./palette.js";
import { showFaults, statusLine } from "./reports.js";
import { Shelf } from "./shelf.js";

/** @import {IconName} from "../../../shell/ui/icons.js" */
/** @import {Ask, Verdict} from "./facts.js" */
/** @typedef {{judge: Judge, shelf: Shelf, verdict: Verdict}} Sound A town that has no faults. */

/**
 * @typedef {object} Host
 * @property {Ask} ask
 * @property {AbortSignal} signal
 * @property {(town: Sound) => unknown} play
 * @property {(town: Sound) => unknown} explain Tell which scenes it suits.
 * @property {() => void} [leave]
 */

/** @param {IconName} sign @param {string} label @param {() => unknown} onclick */
const tool = (sign, label, onclick, kind = "") => button({ class: `editor-tool ${kind}`, onclick }, icon(sign), label);

/** @param {Draft} draft */
function historyButtons(draft) {
  const ways = /** @type {const} */ ([
    [-1, "undo", say("editor-undo"), "Control+KeyZ"],
    [1, "redo", say("editor-redo"), "Control+KeyY"],
  ]);
  return ways.map(([steps, sign, label, keys]) => {
    const root = iconButton(sign, label, { "data-keys": keys, "data-repeats": true, onclick: () => draft.step(steps) });
    const refresh = () => (root.disabled = !draft.canStep(steps));
    draft.addEventListener("change", refresh);
    refresh();
    return root;
  });
}

/** Tells a screen reader where the selected piece is. @param {Draft} draft */
function announcer(draft) {
  const root = spoken("");
  root.setAttribute("role", "status");
  draft.addEventListener(
    "change",
    () => draft.isDragged || fill(root, draft.selected && whereabouts(draft.town, draft.selected)),
  );
  return root;
}

/** `greet` is to be called once it is on the screen. @param {Host} host */
export async function openEditor({ ask, signal, play, explain, leave }) {
  const [told] = await Promise.all([ask("shelf"), loadSheet(`boards/${GAME}/editor/editor.css`)]);
  Object.assign(measures, told.measures);
  Object.assign(names, told.names);
  const root = el("div", { class: "town-editor" });
  const draft = new Draft(told.blank);
  const judge = new Judge(draft, ask, () => root.isConnected);
  const canvas = new Canvas(draft, judge, signal);
  const shelf = new Shelf(draft, judge, ask);

  /** A town with faults has them listed instead. @param {(town: Sound) => unknown} action */
  const ifSound = (action) => () =>
    judge
      .verdict()
      .then((verdict) => (verdict.faults.length ? showFaults(draft, judge) : action({ judge, shelf, verdict })))
      .catch(complain);
  /** @param {string} title @param {string[]} kinds */
  const palette = (title, kinds) => tool("plus", title, () => showPalette(draft, canvas, title, kinds));
  const showTowns = () => shelf.showTowns().catch(complain);
  const back = leave && iconButton("back", say("editor-back"), { onclick: leave });
  fill(
    root,
    el("div", { class: "editor-top" }, back, statusLine(draft, judge, ifSound(explain)), historyButtons(draft)),
    el("div", { class: "editor-map" }, canvas.root, canvas.controls),
    inspector(draft, canvas),
    el(
      "div",
      { class: "editor-tools" },
      palette(say("editor-building"), Object.keys(measures.buildings)),
      palette(say("editor-obstacle"), [...Object.keys(measures.obstacles), "horse"]),
      tool("fit", say("editor-table"), () => draft.select(["table"])),
      tool("cards", say("editor-open"), showTowns),
      door.host &&
        tool(
          "download",
          say("stage-save"),
          ifSound(() => shelf.showSaving()),
        ),
      tool("play", say("editor-play"), ifSound(play), "primary"),
    ),
    announcer(draft),
  );
  listenForDrags(canvas, draft);
  listenForKeys(root, draft);
  function greet() {
    canvas.map.focus({ preventScroll: true });
    if (draft.isNew) showTowns();
  }
  return { root, greet };
}
