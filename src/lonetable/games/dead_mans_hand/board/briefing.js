// The dock while an order is given: whom to point at, the plans for what was pointed at, and the button that confirms.

import { button, classes, el, keycap } from "../../shell/ui/dom.js";
import { iconButton } from "../../shell/ui/icons.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { likeliestTargets } from "./choices.js";
import { centimetres, modelOf, nameOf, numberedFace } from "./figures.js";
import { objectiveOf } from "./goal-marks.js";
import { actionMark } from "./planner.js";
import { plaque } from "./plaque.js";
import { sighted } from "./survey.js";

/** @import {Ordering} from "./ordering.js" */
/** @import {Moment, Order, Target} from "./view.js" */

/** @param {Order} order */
function deedsOf({ steps, brawl }) {
  const deeds = steps.map(({ deed }) => deed).filter((deed) => deed !== "skip");
  return deeds.length ? deeds : [brawl ? "brawl" : "waiting"];
}

/** @param {Order} order */
const marks = (order) => el("span", { class: "plan-marks" }, deedsOf(order).map(actionMark));

/** "Move, shoot twice". @param {Order} order */
function title(order) {
  const deeds = deedsOf(order);
  const runs = deeds.flatMap((deed, start) => {
    const end = deeds.findIndex((other, index) => index > start && other !== deed);
    return deed === deeds[start - 1] ? [] : say("dm-deed", { deed, count: (end < 0 ? deeds.length : end) - start });
  });
  const words = runs.join(", ");
  return words[0].toUpperCase() + words.slice(1);
}

/** @param {Moment} moment @param {number} number */
const named = (moment, number) => nameOf(moment, modelOf(moment.view, number));

/** What the order may bring, a line to each thing. @param {Moment} moment @param {Order} order */
function prospects(moment, { target, odds, brawl, breaks_off }) {
  return [
    target && odds && say("dm-volley", { name: named(moment, target), hit: odds.hit, out: odds.out }),
    odds?.gamble && say("dm-gamble"),
    brawl && say("dm-brawl-odds", { win: brawl.win, lose: brawl.lose }),
    breaks_off && say("dm-breaks-off"),
  ].flatMap((line) => line || []);
}

/** @param {Moment} moment @param {Ordering} ordering */
function snagLine(moment, { plans }) {
  if (!plans?.snag) return "";
  return say("dm-snag", { snag: plans.snag, name: plans.wish.piece ? named(moment, plans.wish.piece) : "" });
}

/** @param {Moment} moment @param {Ordering} ordering @param {Target} target @param {number} index */
function targetPlaque(moment, ordering, { model: number, odds }, index) {
  const model = modelOf(moment.view, number);
  const actor = modelOf(moment.view, moment.guide.model ?? 0);
  const { place, piece } = (ordering.isTouched && ordering.plans?.wish) || {};
  const chance = odds && !place && `${odds.hit}%`;
  const note = model.seat === actor.seat ? mark("key") : chance && el("em", {}, chance);
  const look = { icon: numberedFace(moment.view, model), label: nameOf(moment, model), detail: note, key: index + 1 };
  const props = {
    "data-target": number,
    "data-focus": `target-${number}`,
    "aria-pressed": String(piece === number),
    onclick: () => moment.touch(number),
  };
  const hint = odds ? say("dm-volley", { name: look.label, hit: odds.hit, out: odds.out }) : null;
  return explain(plaque({ ...look, kind: "target" }, props), { name: look.label, hint, rule: "shooting" });
}

/** @param {Ordering} ordering @param {NonNullable<ReturnType<typeof objectiveOf>>} objective @param {number} index */
function objectivePlaque(ordering, { spot, label, mark: id }, index) {
  const props = { "data-head-for": id, "data-focus": "objective", onclick: () => ordering.headFor(spot) };
  const node = plaque({ icon: mark(id), label, key: index + 1, kind: "target objective" }, props);
  return explain(node, { name: label, hint: say("dm-objective-hint"), rule: "objectives" });
}

/** @param {Moment} moment @param {Ordering} ordering @param {Order} order @param {number} index */
function option(moment, ordering, order, index) {
  const isNext = index === (ordering.chosen + 1) % (ordering.plans?.orders.length ?? 1);
  const chance = order.brawl?.win ?? order.odds?.hit;
  const props = {
    class: "plaque option",
    "aria-label": [title(order), ...prospects(moment, order)].join(". "),
    "aria-pressed": String(index === ordering.chosen),
    "data-keys": isNext && "KeyN",
    "data-focus": `option-${index}`,
    "data-option": order.action,
    onclick: () => ordering.choose(index),
  };
  const node = button(props, marks(order), chance && el("em", {}, `${chance}%`), isNext && keycap("N"));
  return explain(node, { name: title(order), hint: prospects(moment, order).join("\n"), rule: "turn" });
}

/** @param {Moment} moment @param {Ordering} ordering @param {Order} order */
function confirming(moment, ordering, order) {
  const lines = prospects(moment, order);
  const snag = snagLine(moment, ordering);
  // A phone has room for two lines, and the street shows how far a move falls short.
  const told = lines.length && ordering.plans?.snag === "short" ? lines : [snag, ...lines].filter(Boolean);
  const why = order.odds ? say("dm-first-shot", { why: order.why || say("dm-no-modifiers").toLowerCase() }) : "";
  const props = {
    class: classes("plaque main confirm order", ordering.plans?.wish.like && moment.hinted && "pointed"),
    "data-keys": "Enter NumpadEnter",
    "data-focus": "confirm",
    "data-order": order.action,
    "data-target": order.target,
    onclick: () => ordering.confirm(),
  };
  const details = (told.length ? told : [order.length ? centimetres(order.length) : ""]).map((line) => el("em", {}, line));
  const words = el("span", { class: "wording" }, el("b", {}, title(order)), details, why && el("small", {}, why));
  const hint = [...lines, why, order.odds && say("dm-unless-answered")].filter(Boolean).join("\n");
  return explain(button(props, marks(order), words, keycap("↵")), { name: title(order), hint, rule: "turn" });
}

/** @param {Moment} moment */
function advice({ guide }) {
  const how = matchMedia("(hover: none)").matches ? "touch" : "mouse";
  const hasShot = guide.targets?.some(({ odds }) => odds) ? "yes" : "no";
  return say("dm-order-how", { how, shot: hasShot });
}

/** What a screen reader is told when the proposal changes. @param {Moment} moment @param {Ordering} ordering */
export function announcement(moment, ordering) {
  const { order, isTouched } = ordering;
  const parts = order ? [title(order), order.length > 0 && centimetres(order.length), ...prospects(moment, order)] : [];
  return isTouched ? [...parts, snagLine(moment, ordering)].filter(Boolean).join(". ") : "";
}

/** @param {Moment} moment @param {Ordering} ordering */
export function briefing(moment, ordering) {
  const { order, plans, isTouched } = ordering;
  const isWide = moment.layout === "wide";
  const targets = likeliestTargets(moment).map((target, index) => targetPlaque(moment, ordering, target, index));
  const objective = objectiveOf(moment);
  if (objective) targets.push(objectivePlaque(ordering, objective, targets.length));
  const row = (/** @type {string} */ kind, /** @type {(Element | false)[]} */ nodes) =>
    el("div", { class: `plaque-row ${kind}` }, nodes);
  if (!order) {
    const words = el("p", { class: classes("advice", plans && "refusal") }, snagLine(moment, ordering) || advice(moment));
    return [words, targets.length > 0 && row("targets", targets)];
  }
  const orders = plans?.orders ?? [];
  const [nearest] = order.enemies.filter(({ threat }) => threat);
  const clear = iconButton("close", say("dm-clear"), { "data-keys": "Escape", onclick: () => ordering.clear() });
  const options = orders.length > 1 ? orders.map((each, index) => option(moment, ordering, each, index)) : [];
  const danger = !options.length && el("p", { class: "advice" }, nearest ? sighted(moment, nearest) : say("dm-no-threat"));
  return [
    isWide && targets.length > 0 && row("targets", targets),
    row("options", [...options, danger, isTouched && clear]),
    confirming(moment, ordering, order),
  ];
}
