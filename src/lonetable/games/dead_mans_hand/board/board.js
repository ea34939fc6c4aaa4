// Dead Man's Hand as a street from above: the order of play over it, the question under it, the cards beside it.

import { button, el, fill, keycap } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { art } from "./art.js";
import { playingCard } from "./card.js";
import { chalk } from "./chalk.js";
import { BY_CARD } from "./choices.js";
import { plaques, preparing } from "./dock.js";
import { Effects, pace } from "./effects.js";
import { modelOf } from "./figures.js";
import { hand } from "./hand.js";
import { News } from "./news.js";
import { order } from "./order.js";
import { Orders } from "./orders.js";
import { Pointing } from "./pointing.js";
import { mountStage, stageShortcuts, tally } from "./stage/index.js";
import { mountStanding, standingShortcuts } from "./standing.js";
import { Street } from "./street.js";
import { survey } from "./survey.js";
import { publicOffers, publicView } from "./veil.js";

export { ownFields, portrait, seatName } from "./stage/index.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */
/** @import {Outcome} from "../../shell/protocol.js" */
/** @import {Moment} from "./view.js" */

/** About nine seconds at the normal speed. */
const MOST_BEATS = 12;

/** An element that is rebuilt only when what it shows has changed. @param {HTMLElement} node */
const part = (node) => ({ node, redraw: redrawing(node) });

/** @param {Table} table @returns {Board} */
export function mount(table) {
  const { prompt, dice, pad, tip, log } = table.parts;
  const moment = /** @type {Moment} */ ({ table, orders: new Orders(), hinted: null, change });
  const stage = mountStage(table, uncover);
  const standing = mountStanding(table);
  const street = new Street(moment, drawProposal);
  const effects = new Effects(moment, street);
  const news = new News(moment);
  street.root.append(news.root);
  const pointing = new Pointing(moment, street, drawProposal);
  const parts = {
    order: part(el("div", { class: "order", role: "group", "aria-label": say("dm-order") })),
    hand: part(el("section", { class: "hand", "aria-label": say("dm-hand") })),
    plaques: part(el("div", { class: "plaques" })),
  };
  const outlook = el("div", { class: "survey", role: "status" });
  const confirming = {
    class: "plaque main confirm",
    "data-keys": "Enter NumpadEnter",
    onclick: () => pointing.commit(),
  };
  const confirm = button(confirming, el("b", {}, say("dm-here")), keycap("↵"));
  const drawer = button(
    { class: "button small drawer", "aria-expanded": "false", onclick: toggleDrawer },
    say("dm-drawer"),
  );
  const ways = el("p", { class: "advice ways" });
  const answers = el("div", { class: "answers" }, outlook, confirm, parts.plaques.node);
  const dock = el("div", { class: "dock" }, prompt, ways, answers, standing.aside, pad);
  const field = el("div", { class: "field-of-play" }, street.root, effects.spotlight, dice);
  const root = el(
    "div",
    { class: "showdown" },
    dock,
    parts.hand.node,
    field,
    parts.order.node,
    el("div", { class: "staged" }, stage.overlay),
    drawer,
    el("aside", { class: "ledger" }, stage.panel, standing.button, log),
  );

  /** @param {boolean} isStaged */
  function uncover(isStaged) {
    root.classList.toggle("is-staged", isStaged);
    street.root.inert = parts.order.node.inert = isStaged;
    // A sheet covers the whole table, so the keys of what lies under it must rest.
    const isCovered = stage.overlay.querySelector(".stage-sheet") !== null;
    for (const node of root.querySelectorAll(".answers, .hushing, .hand, .ledger, .drawer"))
      node.toggleAttribute("inert", isCovered);
    // A tip goes where it can be read, and waits while a poster is up.
    const home = stage.overlay.querySelector(".stage-builder") ?? (isStaged ? dock : field);
    if (tip.parentNode !== home) home.insertBefore(tip, home.children[1]);
    tip.hidden = isCovered && home === dock;
  }

  function toggleDrawer() {
    drawer.setAttribute("aria-expanded", String(root.classList.toggle("drawer-open")));
  }

  /** @param {Partial<Moment>} changes */
  function change(changes) {
    const focus = document.activeElement?.getAttribute("data-focus");
    Object.assign(moment, changes);
    render();
    /** @type {HTMLElement | null} */ (root.querySelector(`[data-focus="${focus}"]`))?.focus({ preventScroll: true });
  }

  function drawProposal() {
    const isPointing = Boolean(moment.guide.reach || moment.guide.levels);
    root.classList.toggle("is-pointing", isPointing);
    chalk(moment, street, pointing);
    fill(outlook, isPointing && survey(moment, pointing.proposal));
    outlook.hidden = confirm.hidden = !isPointing;
    // Not disabled: Enter may come before the point has been judged.
    confirm.classList.toggle("idle", !pointing.proposal?.offer);
  }

  function render() {
    const { view, offers, question, card, draft } = moment;
    const asked = [question, offers, card];
    street.draw();
    pointing.follow();
    drawProposal();
    parts.order.redraw([view.models, view.order, view.activation, view.round, asked], () => order(moment, street));
    parts.hand.redraw([view.hand, view.sides, view.seat, view.models.length, table.veil, asked], () => hand(moment));
    parts.plaques.redraw([asked, draft, pointing.stance], () => {
      parts.plaques.node.scrollTo(0, 0);
      return plaques(moment, pointing).map((node) => node || null);
    });
    fill(ways, preparing(moment));
  }

  return {
    root,
    mostBeats: MOST_BEATS,
    keepsLastRoll: true,
    draw(shown, offered, seatView) {
      const { isDown } = table.veil;
      const view = isDown ? publicView(shown) : shown;
      const offers = isDown ? publicOffers(offered) : offered;
      const [question, guide] = offers.length ? [seatView?.prompt?.kind ?? "", seatView?.guide ?? {}] : ["", {}];
      Object.assign(moment, { view, offers, question, guide, card: null, draft: null });
      const unasked = seatView && (standing.answer(seatView)?.action ?? seatView.pace.automatic);
      uncover(stage.draw(view, offers, unasked ?? null));
      standing.draw(seatView);
      effects.follow();
      news.follow();
      render();
    },
    point(offer) {
      moment.hinted = offer;
      if (!moment.view) return;
      drawProposal();
      if (!offer) return;
      const { model, other, path, spot, card } = offer.facts;
      const spotOf = (/** @type {number} */ number) => modelOf(moment.view, number)?.spot;
      street.watch(spotOf(model), spot ?? path?.at(-1) ?? spotOf(other));
      if (BY_CARD.includes(offer.verb)) root.querySelector(`.hand [data-card="${card}"]`)?.classList.add("pointed");
    },
    holdsBack: stage.holdsBack,
    standing: (seatView) =>
      stage.holdsBack(seatView) ? undefined : (standing.answer(seatView) ?? moment.orders.answer(seatView)),
    animate(event) {
      effects.show(event);
      news.hear(event);
      stage.animate(event);
    },
    recall(events) {
      stage.recall(events);
      effects.clear();
      news.clear();
      // The card that may be cancelled has to stay on show when the screen changes hands.
      const last = events.at(-1);
      if (last?.kind === "played") queueMicrotask(() => effects.show(last));
    },
    pace: (event) => stage.pace(event) ?? pace(moment, event),
    drawn: ({ facts, seat }) =>
      facts.card && seat !== null ? playingCard(facts.card, moment.view.sides[seat].suit) : null,
    opensParagraph: ({ kind }) =>
      ["turn", "activated", "scene", "scene-over", "duel-round", "big-nerve", "over"].includes(kind),
    tally: (view) => tally(table, view),
  };
}

/** @param {Outcome} outcome */
export const ending = ({ winners }) => art(["end-good", "end-bad"][winners[0]] ?? "end-draw");

export const shortcuts = () => [
  { keys: ["1", "…", "9"], label: say("dm-key-number") },
  { keys: ["↑", "←", "↓", "→"], label: say("dm-key-point") },
  { keys: ["Enter"], label: say("dm-key-confirm") },
  { keys: ["E"], label: say("dm-key-pass") },
  ...standingShortcuts(),
  { keys: ["C"], label: say("dm-compose") },
  { keys: ["F"], label: say("dm-place-all") },
  { keys: ["Q"], label: say("dm-peek") },
  ...stageShortcuts(),
  { keys: ["Esc"], label: say("dm-back") },
];
