// Everything that happens off the map: towns, gangs, the story and the duel.

import { loadSheet } from "../../../shell/boards.js";
import { el } from "../../../shell/ui/dom.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { say } from "../../../shell/words.js";
import { Duel } from "./duel.js";
import { GangBuilder } from "./gang-builder.js";
import { goalPanel, specialRules, standing } from "./goal-panel.js";
import { intermission } from "./intermission.js";
import { opening, ReadOpenings } from "./opening.js";
import { townPicker } from "./towns.js";

export { endingArt } from "./pieces.js";
export { ownFields, portrait, seatName } from "./set-up.js";
export { tally } from "./tally.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {GameEvent, Offer, SeatView} from "../../../shell/protocol.js" */
/** @import {StageView} from "./facts.js" */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} overlay Covers the table with a sheet, and hides itself when not needed.
 * @property {Duel} duel
 * @property {() => boolean} isDuelShown
 * @property {() => void} focusNew Give the focus to a sheet that has just come up.
 * @property {HTMLElement} panel The scene's goal and rules, for the side column.
 * @property {(view: any, offers: Offer[], automatic: string | null) => void} draw
 * @property {(seatView: SeatView) => boolean} holdsBack
 * @property {(event: GameEvent) => void} animate
 * @property {(events: GameEvent[]) => void} recall
 * @property {(event: GameEvent) => number | undefined} pace Undefined outside the duel.
 */

/** @type {Record<string, number>} */
const DUEL_BEATS = { hole: 0.3, shown: 0.7, hit: 0.3, stood: 0.9, total: 2, bust: 2, shot: 2.6 };

await loadSheet("boards/dead-mans-hand/stage/stage.css");

export const stageShortcuts = () => [
  { keys: ["Enter"], label: say("stage-key-onward") },
  { keys: ["A", "S"], label: say("stage-key-duel") },
];

/**
 * @param {Table} table
 * @param {() => void} onchange Called when an opening is dismissed.
 * @returns {Stage}
 */
export function mountStage(table, onchange) {
  const overlay = el("div", { class: "stage", hidden: true });
  const panel = el("section", { class: "stage-panel", "aria-label": say("stage-scene") });
  const rules = el("details");
  const [drawOverlay, drawPanel, drawRules] = [overlay, panel, rules].map(redrawing);
  const duel = new Duel(table);
  const read = new ReadOpenings();
  // A replay asks nothing, and is not stopped by openings.
  let isPlayed = false;
  let isDuel = false;
  /** @type {StageView} */
  let shown;
  /** @type {Offer[]} */
  let offered = [];
  /** The automatic step, which waits while an opening is read. @type {Offer | undefined} */
  let held;
  /** @type {Node | null} */
  let focused = null;

  /** @param {StageView} view */
  function isOpening({ scene, story, town, round }) {
    const isOver = story.verdicts.length > story.scenes.indexOf(scene);
    return isPlayed && town !== null && round <= 1 && !isOver && !read.has(scene);
  }

  /**
   * The screen's name and how to build it, if one is due.
   * @param {StageView} view @param {Offer[]} offers @returns {[unknown, () => Element] | null}
   */
  function screenFor(view, offers) {
    const [first] = offers;
    if (first?.verb === "town") return [offers, () => townPicker(table, offers, view.town)];
    if (first?.verb === "continue") return [[view.scene, offers], () => intermission(table, view, first)];
    if (isOpening(view)) return [[view.scene, view.seat], () => opening(table, view, dismiss)];
    return first?.verb === "gang" ? [offers, () => new GangBuilder(table, offers).root] : null;
  }

  function dismiss() {
    read.add(shown.scene);
    draw(shown, offered, held?.action ?? null);
    onchange();
    focusNew();
    if (held) table.act(held);
  }

  /** @param {StageView} view @param {Offer[]} offers @param {string | null} automatic */
  function draw(view, offers, automatic) {
    [shown, offered, held] = [view, offers, offers.find(({ action }) => action === automatic)];
    isDuel = view.duel !== null;
    drawRules(view.scene, () => specialRules(table, view.scene));
    drawPanel(standing(view), () => goalPanel(table, view, rules));
    const screen = screenFor(view, offers);
    overlay.hidden = !screen;
    drawOverlay(screen?.[0] ?? null, () => [screen?.[1]()]);
    duel.calls.hidden = duel.rounds.hidden = !isDuelShown();
    if (view.duel && isDuelShown()) duel.draw(view, view.duel, offers);
  }

  const isDuelShown = () => isDuel && shown.models.length > 1;

  function focusNew() {
    const sheet = overlay.firstChild;
    if (sheet !== focused && sheet instanceof HTMLElement) sheet.focus({ preventScroll: true });
    focused = sheet;
  }

  return {
    overlay,
    panel,
    duel,
    isDuelShown,
    focusNew,
    draw,
    holdsBack({ view }) {
      isPlayed = true;
      return isOpening(view);
    },
    animate: (event) => void (isDuel && duel.animate(event)),
    recall: (events) => duel.recall(events),
    pace: (event) => (isDuel ? DUEL_BEATS[event.kind] : undefined),
  };
}
