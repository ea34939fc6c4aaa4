// Dead Man's Hand as a street from above: the order of play over it, the question under it, the cards beside it.

import { el } from "../../shell/ui/dom.js";
import { Frame } from "../../shell/ui/frame.js";
import { icon } from "../../shell/ui/icons.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { playingCard } from "./card.js";
import { Chalk } from "./chalk.js";
import { BY_CARD, isOrdering } from "./choices.js";
import { Dock } from "./dock.js";
import { Effects, pace } from "./effects.js";
import { modelOf } from "./figures.js";
import { hand } from "./hand.js";
import { lineup } from "./lineup.js";
import { News } from "./news.js";
import { Ordering } from "./ordering.js";
import { Orders } from "./orders.js";
import { Pointing } from "./pointing.js";
import { soundOf } from "./sounds.js";
import { endingArt, mountStage, stageShortcuts, tally } from "./stage/index.js";
import { mountStanding, standingShortcuts } from "./standing.js";
import { Street } from "./street.js";
import { withTape } from "./tape/index.js";
import { publicOffers, publicView } from "./veil.js";

export { ownFields, portrait, seatName } from "./stage/index.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */
/** @import {Outcome} from "../../shell/protocol.js" */
/** @import {Telling} from "./stage/facts.js" */
/** @import {Moment} from "./view.js" */

/** About nine seconds at the normal speed. */
const MOST_BEATS = 12;

/** An element that is rebuilt only when what it shows has changed. @param {HTMLElement} node */
const part = (node) => ({ node, redraw: redrawing(node) });

/** @param {Table} table @returns {Board} */
export function mount(table) {
  const { dice, prompt, tip, log } = table.parts;
  const moment = /** @type {Moment} */ ({ table, orders: new Orders(), hinted: null, change });
  const standing = mountStanding(table);
  const stage = mountStage(table, uncover);
  const street = new Street(moment, () => chalk.label());
  const effects = new Effects(moment, street);
  const news = new News(moment);
  const pointing = new Pointing(moment, street, drawProposal);
  const ordering = new Ordering(moment, street, drawProposal);
  const chalk = new Chalk(moment, street, pointing, ordering);
  const dock = new Dock(moment, pointing, ordering);
  const parts = {
    lineup: part(el("div", { class: "lineup", role: "group", "aria-label": say("dm-order") })),
    hand: part(el("div", { class: "hand" })),
  };
  const frame = new Frame(table, {
    kind: "showdown",
    status: [parts.lineup.node, stage.duel.rounds],
    field: street.root,
    scene: stage.duel.root,
    choices: [dock.root, stage.duel.calls],
    panels: [
      { name: "hand", label: say("dm-cards"), sign: icon("cards"), content: parts.hand.node },
      { name: "goal", label: say("dm-goal"), sign: mark("star"), content: stage.panel },
      { name: "log", label: say("dm-log"), sign: icon("story"), content: log },
    ],
  });
  const { root } = frame;
  const floats = /** @type {HTMLElement} */ (tip.parentElement);
  frame.more.append(dock.more, standing.aside, standing.button);
  const notices = el("div", { class: "notices" }, news.root, effects.spotlight);
  frame.foot.append(notices, street.controls);
  root.append(stage.overlay);
  root.addEventListener("layout", () => moment.view && change({ manual: false }));

  /** A sheet covers the whole table, so the keys of what lies under it must rest. */
  function uncover() {
    const isCovered = !stage.overlay.hidden;
    const isPlace = Boolean(moment.guide.reach || moment.guide.levels || moment.guide.rings);
    const under = [...root.children].filter((node) => node !== stage.overlay);
    for (const node of isCovered ? [] : under) node.removeAttribute("inert");
    frame.show({ scene: stage.isDuelShown(), place: !isCovered && (isPlace || street.hasLit()) });
    for (const node of isCovered ? under : []) node.setAttribute("inert", "");
    root.classList.toggle("is-duel", stage.isDuelShown());
    const builder = stage.overlay.querySelector(".stage-builder");
    const home = builder ?? floats;
    if (tip.parentNode !== home) home.insertBefore(tip, builder?.children[1] ?? frame.foot);
  }

  /** @param {Partial<Moment>} changes */
  function change(changes) {
    if (changes.card || changes.draft) frame.open(null);
    Object.assign(moment, changes);
    keepingFocus(render);
  }

  /** @param {() => void} redraw */
  function keepingFocus(redraw) {
    const focus = document.activeElement?.getAttribute("data-focus");
    redraw();
    /** @type {HTMLElement | null} */ (root.querySelector(`[data-focus="${focus}"]`))?.focus({ preventScroll: true });
  }

  function drawProposal() {
    chalk.draw();
    keepingFocus(() => dock.draw());
  }

  function render() {
    const { view, offers, question, card, guide } = moment;
    const asked = [question, offers.map(({ action }) => action), card, frame.layout];
    moment.layout = frame.layout;
    root.classList.toggle("is-pointing", Boolean(guide.reach || guide.levels));
    root.classList.toggle("is-ordering", isOrdering(moment));
    // On a wide screen these float over the street by themselves.
    for (const node of [dice, effects.spotlight]) node.toggleAttribute("data-covers", frame.layout === "wide");
    // Between two shots a phone's dock is full, and the last roll is still wanted.
    const isAfloat = frame.layout === "upright" && question === "choose-target";
    if (isAfloat !== notices.contains(dice)) (isAfloat ? effects.spotlight : prompt).before(dice);
    street.draw();
    pointing.follow();
    ordering.follow();
    chalk.draw();
    dock.draw();
    const replies = question.startsWith("reply") ? dock.more.childElementCount : 0;
    frame.mark("more", { count: replies || "", lit: replies > 0 });
    parts.lineup.redraw([view.models, view.order, view.activation, view.round, view.objectives, view.loot, asked], () => lineup(moment, street));
    parts.hand.redraw([view.hand, view.sides, view.seat, view.models.length, table.veil, asked], () => hand(moment));
    const isLit = offers.some(({ verb }) => BY_CARD.includes(verb));
    frame.mark("hand", { count: view.seat === null ? "" : view.sides[view.seat].hand || "", lit: isLit });
    uncover();
  }

  return withTape(moment, street, frame, {
    root,
    mostBeats: MOST_BEATS,
    keepsLastRoll: true,
    draw(shown, offered, seatView) {
      const { isDown } = table.veil;
      const view = isDown ? publicView(shown) : shown;
      const offers = isDown ? publicOffers(offered) : offered;
      const [question, guide] = offers.length ? [seatView?.prompt?.kind ?? "", seatView?.guide ?? {}] : ["", {}];
      Object.assign(moment, { view, offers, question, guide, card: null, draft: null, manual: false, stance: "" });
      if (question === "choose-plan") moment.orders.forget();
      standing.draw(seatView);
      const unasked = seatView && (standing.answer(seatView)?.action ?? seatView.pace.automatic);
      stage.draw(view, offers, unasked ?? null);
      effects.follow();
      news.follow();
      render();
      stage.focusNew();
    },
    point(offer) {
      moment.hinted = offer;
      if (!moment.view) return;
      if (offer?.verb === "declare" && isOrdering(moment)) {
        // The order stands for it, so "more" need not open.
        dock.more.querySelector(".pointed")?.classList.remove("pointed");
        ordering.suggest(offer.action);
      }
      drawProposal();
      if (!offer) return;
      const { model, other, path, spot, card } = offer.facts;
      const spotOf = (/** @type {number} */ number) => modelOf(moment.view, number)?.spot;
      street.include(spotOf(model), spot ?? path?.at(-1) ?? spotOf(other));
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
    soundOf,
    pace: (event) => stage.pace(event) ?? pace(moment, event),
    drawn: ({ facts, seat }) =>
      facts.card && seat !== null ? playingCard(facts.card, moment.view.sides[seat].suit) : null,
    opensParagraph: ({ kind }) =>
      ["turn", "activated", "scene", "scene-over", "duel-round", "big-nerve", "over"].includes(kind),
    tally: (view) => tally(table, view),
  });
}

/** @param {Outcome} outcome @param {Telling} view */
export const ending = ({ winners }, view) => endingArt(view, winners[0] ?? null);

export const shortcuts = () => [
  { keys: ["1", "…", "9"], label: say("dm-key-number") },
  { keys: ["↑", "←", "↓", "→"], label: say("dm-key-point") },
  { keys: ["Enter"], label: say("dm-key-confirm") },
  { keys: ["N"], label: say("dm-key-next") },
  { keys: ["E"], label: say("dm-key-pass") },
  { keys: ["C"], label: say("dm-by-hand") },
  { keys: ["F"], label: say("dm-place-all") },
  { keys: ["Q"], label: say("dm-peek") },
  ...standingShortcuts(),
  ...stageShortcuts(),
  { keys: ["Esc"], label: say("dm-back") },
];
