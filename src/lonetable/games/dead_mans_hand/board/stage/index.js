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

export { ownFields, portrait, seatName } from "./set-up.js";
export { tally } from "./tally.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {GameEvent, Offer, SeatView} from "../../../shell/protocol.js" */
/** @import {Muster, StageView} from "./facts.js" */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} overlay Covers the map, and hides itself when not needed.
 * @property {HTMLElement} panel The scene's goal and rules, for the side column.
 * @property {(view: any, offers: Offer[]) => boolean} draw True while the overlay has the player's attention.
 * @property {(sight: SeatView) => boolean} asksAnyway
 * @property {(event: GameEvent) => void} animate
 * @property {(events: GameEvent[]) => void} recall
 * @property {(event: GameEvent) => number | undefined} pace Undefined outside the duel.
 */

/** @type {Record<string, number>} */
const DUEL_BEATS = { hole: 0.3, shown: 0.7, hit: 0.3, stood: 0.9, total: 2, bust: 2, shot: 2.6 };
/**
 * A card that came unasked would tell the other person that the total was under 12. A lone ready gang is still a
 * choice, unless there is nobody else to hire.
 * @param {Offer} offer
 */
function isAskedAlone({ verb, facts }) {
  if (verb !== "gang") return verb === "hit" || verb === "continue";
  return /** @type {Muster} */ (facts.muster).recruits.filter(({ allowed }) => allowed).length > 1;
}

await loadSheet(new URL("stage.css", import.meta.url).pathname);

export const stageShortcuts = () => [
  { keys: ["Enter"], label: say("stage-key-onward") },
  { keys: ["A", "S"], label: say("stage-key-duel") },
];

/**
 * @param {Table} table
 * @param {(isStaged: boolean) => void} onchange Told what `draw` would answer, when an opening is dismissed.
 * @returns {Stage}
 */
export function mountStage(table, onchange) {
  const overlay = el("div", { class: "stage", hidden: true });
  const panel = el("section", { class: "stage-panel", "aria-label": say("stage-scene") });
  const rules = el("details", { open: matchMedia("(width >= 900px)").matches });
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
    if (first?.verb === "town") return [offers, () => townPicker(table, offers)];
    if (first?.verb === "continue") return [[view.scene, offers], () => intermission(table, view, first)];
    if (isOpening(view)) return [[view.scene, view.seat], () => opening(table, view, dismiss)];
    if (first?.verb === "gang") return [offers, () => new GangBuilder(table, offers).root];
    return view.duel && view.models.length > 1 ? ["duel", () => duel.root] : null;
  }

  function dismiss() {
    read.add(shown.scene);
    onchange(draw(shown, offered));
    // A forced step has waited for the reader. Between people, skipping the question might betray a hand.
    const [only] = offered;
    if (offered.length === 1 && !isAskedAlone(only) && !table.veil.isUsed) table.act(only);
  }

  /** @param {StageView} view @param {Offer[]} offers */
  function draw(view, offers) {
    [shown, offered] = [view, offers];
    isDuel = view.duel !== null;
    drawRules(view.scene, () => specialRules(table, view.scene));
    drawPanel(standing(view), () => goalPanel(table, view, rules));
    const screen = screenFor(view, offers);
    overlay.hidden = !screen;
    const before = overlay.firstChild;
    drawOverlay(screen?.[0] ?? null, () => [screen?.[1]()]);
    const after = overlay.firstChild;
    if (after !== before && after instanceof HTMLElement) after.focus({ preventScroll: true });
    if (view.duel && duel.root.isConnected) duel.draw(view, view.duel, offers);
    return screen !== null;
  }

  return {
    overlay,
    panel,
    draw,
    asksAnyway({ view, offers }) {
      isPlayed = true;
      return isOpening(view) || offers.some(isAskedAlone);
    },
    animate: (event) => void (isDuel && duel.animate(event)),
    recall: (events) => duel.recall(events),
    pace: (event) => (isDuel ? DUEL_BEATS[event.kind] : undefined),
  };
}
