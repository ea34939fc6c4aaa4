// Dungeon as cards on a dark table: the map in the middle, the quests and the shop to its left, the hero to its right.

import { Frame } from "../../shell/ui/frame.js";
import { say } from "../../shell/words.js";
import { art, drawing, framed, picture, symbol } from "./art.js";
import { blameAfter } from "./killer.js";
import { DungeonMap } from "./map.js";
import { Panels } from "./panels.js";
import { Plaques } from "./plaques.js";
import { Scene } from "./scene.js";
import { soundOf } from "./sounds.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */
/** @import {Facts, Offer, Outcome} from "../../shell/protocol.js" */
/** @import {Hand} from "./actions.js" */
/** @import {Blame} from "./killer.js" */
/** @import {View} from "./view.js" */

const ON_THE_MAP = ["move", "place", "explore"];

/** Routine steps pass quickly; a card that has to be read stays on show. @type {Record<string, number>} */
const PACE = {
  turn: 0.5,
  moved: 0.5,
  "location-drawn": 0.4,
  "location-unfit": 0.3,
  placed: 0.7,
  stocked: 0.3,
  picked: 0.3,
  bought: 0.3,
  warded: 0.6,
  "put-under": 0.2,
  "foe-attacks": 0.7,
  "foe-parries": 0.7,
  clash: 1.4,
  fight: 2,
  slain: 2.2,
  "duel-won": 2.2,
  "duel-tied": 1.6,
  "trap-drawn": 2.4,
  "curse-drawn": 3.2,
  "attachment-drawn": 3.2,
  "shift-drawn": 2.6,
  "warp-drawn": 2.6,
  found: 3,
  "quest-shown": 2.6,
  "quest-done": 3,
  over: 2,
};

/** @param {Table} table @returns {Board} */
export function mount(table) {
  /** @type {View} */
  let view;
  /** @type {Offer[]} */
  let offers = [];
  /** Each seat's latest walk, from its start to its goal. @type {Map<number, string[]>} */
  const walks = new Map();
  /** @type {Blame} */
  let blame = {};

  /** @type {Hand} */
  const hand = {
    turned: false,
    browsing: false,
    runs: [],
    get goal() {
      return walks.get(view.seat)?.at(-1) ?? null;
    },
    turn() {
      const focus = document.activeElement?.getAttribute("data-focus");
      hand.turned = !hand.turned;
      render();
      /** @type {HTMLElement | null} */ (root.querySelector(`[data-focus="${focus}"]`))?.focus({ preventScroll: true });
    },
    browse(browsing) {
      hand.browsing = browsing && offers.length > 0;
      frame.open(null);
      render();
    },
    walk(run) {
      walks.set(view.seat, [view.heroes[view.seat].location, ...run.route]);
      table.run(run);
    },
  };

  const map = new DungeonMap(table, hand);
  const scene = new Scene(table, hand);
  const panels = new Panels(table, hand);
  const plaques = new Plaques(table, hand);
  const frame = new Frame(table, {
    kind: "delve",
    status: panels.status,
    field: map.root,
    scene: scene.root,
    choices: plaques.root,
    panels: panels.all,
  });
  const { root } = frame;
  frame.foot.append(map.controls);
  plaques.keepWithin(frame);
  placeTip();
  root.addEventListener("layout", placeTip);
  addEventListener("keydown", ({ code }) => code === "Escape" && hand.browsing && hand.browse(false), table);

  /** A wide screen has room for it above the log, where it takes none from the map or a fight. */
  function placeTip() {
    const { tip, log } = table.parts;
    (frame.layout === "wide" ? log.closest("[data-panel]") : frame.foot)?.before(tip);
  }

  function showScene() {
    frame.show({ scene: scene.isOpen, place: offers.some(({ verb }) => ON_THE_MAP.includes(verb)) });
    root.dataset.scene = scene.kind;
  }

  function render() {
    // A walk is over once the hero has arrived, or has gone another way.
    if (!walks.get(view.seat)?.slice(0, -1).includes(view.heroes[view.seat]?.location)) walks.delete(view.seat);
    scene.draw(view, offers, hand.browsing);
    showScene();
    panels.draw(view, offers, frame);
    plaques.draw(view, offers);
    map.draw(view, offers, hand.turned);
  }

  return {
    root,
    draw(shown, asked, seatView) {
      [view, offers] = [shown, asked];
      hand.runs = seatView?.pace.runs.filter(({ can_start }) => can_start) ?? [];
      // The shop stays laid out through a purchase, for as long as there is more to buy.
      if (offers.length && !offers.some(({ verb }) => verb === "buy")) hand.browsing = false;
      render();
    },
    point(offer) {
      if (!offer) return;
      if (hand.browsing && offer.verb !== "buy") hand.browse(false);
      // Only one way up of a drawn card is on show, and some choices sit behind a plaque or a held card.
      if (offer.verb === "place" && offer.facts.turned !== hand.turned) hand.turn();
      const tile = offer.verb === "move" ? root.querySelector(`[data-location="${offer.facts.location}"]`) : null;
      tile?.classList.add("pointed");
      for (const node of root.querySelectorAll("[data-action], [data-holds]")) {
        const actions = node.getAttribute("data-action") ?? node.getAttribute("data-holds") ?? "";
        if (actions.split(",").includes(offer.action)) node.classList.add("pointed");
      }
    },
    recall(events) {
      hand.browsing = false;
      blame = events.reduce(blameAfter, {});
      scene.recall(events);
    },
    animate(event) {
      if (hand.browsing && ["turn", "moved", "fight", "location-drawn"].includes(event.kind)) hand.browse(false);
      if (event.kind === "placed") hand.turned = false;
      blame = blameAfter(blame, event);
      map.animate(event);
      scene.animate(event, view);
      showScene();
      panels.animate(event, view);
    },
    soundOf,
    pace: ({ kind, text }) => (view.round === 0 ? 0.3 : (PACE[kind] ?? (text ? 1 : 0))),
    opensParagraph: ({ kind }) =>
      ["turn", "moved", "fight", "duel", "location-drawn", "quest-done", "over"].includes(kind),
    tally: (/** @type {View} */ { heroes, map: { length } }) => [
      ...(blame.killer && heroes.length === 1
        ? [{ value: table.term(...blame.killer).name, label: say("dn-tally-killer") }]
        : []),
      { value: String(length), label: say("dn-tally-locations", { count: length }) },
      { value: heroes.map(({ level }) => level).join(" / "), label: say("dn-figure", { id: "level" }) },
      { value: heroes.map(({ glory }) => glory).join(" / "), label: say("dn-figure", { id: "glory" }) },
    ],
  };
}

/** @param {string} option @param {string} choice @param {string} name @param {Facts} [facts] */
export function portrait(option, choice, name, facts) {
  if (facts?.picture) return framed(drawing(choice, { name, facts }));
  if (option !== "hero") return null;
  return choice === "random"
    ? picture(symbol("heroes", choice))
    : framed(drawing(choice, { name, facts: { picture: ["heroes", choice] } }));
}

/** @param {Outcome} outcome */
export const ending = ({ winners }) => art(winners.length ? "end-won" : "end-lost");

export const shortcuts = () => [
  { keys: ["↑", "←", "↓", "→"], label: say("dn-key-move") },
  { keys: ["T"], label: say("dn-turn-card") },
  { keys: ["X"], label: say("dn-key-explore") },
  { keys: ["G"], label: say("dn-walk-on") },
  { keys: ["F"], label: say("dn-fight-on") },
  { keys: ["B"], label: say("dn-tab", { tab: "shop" }) },
  { keys: ["E"], label: say("dn-key-end") },
  { keys: ["1", "…", "9"], label: say("dn-key-number") },
  { keys: ["Esc"], label: say("dn-key-stop") },
];
