// Declaring by hand, with places and targets picked as each comes: the usual plans, and a palette for any other.

import { el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { send } from "./choices.js";
import { offerPlaque, plaque } from "./plaque.js";

/** @import {Moment} from "./view.js" */

const PALETTE = ["move", "aim", "shoot", "reload", "recover", "free", "take", "brawl"];

/** @type {Record<string, string>} */
const MARKS = { free: "key", take: "loot", leave: "move", "both-barrels": "shotgun" };

/** @param {string} kind */
export const actionMark = (kind) => mark(MARKS[kind] ?? kind);

/** @param {string[]} plan */
const marks = (plan) => el("span", { class: "plan-marks" }, plan.map(actionMark));

/** @param {Moment} moment */
export function usualPlans(moment) {
  const { guide, offers, table } = moment;
  const plans = (guide.plans ?? []).flatMap((wanted) => offers.find(({ action }) => action === wanted) ?? []);
  // On a phone these wait out of sight, and the digits are for the targets.
  const plaques = plans.map((offer, index) => {
    const terms = [...new Set(/** @type {string[]} */ (offer.facts.plan))].map((kind) => table.term("actions", kind));
    const key = moment.manual ? index + 1 : undefined;
    const node = offerPlaque(moment, offer, { icon: marks(offer.facts.plan), key, kind: "plan" });
    return explain(node, { hint: terms.map(({ name, hint }) => `${name}. ${hint}`).join("\n"), rule: offer.rule });
  });
  const hasMore = (guide.workable ?? []).length > plans.length;
  const compose = () => moment.change({ draft: [] });
  const another = hasMore && plaque({ label: say("dm-compose"), key: "C", kind: "quiet" }, { onclick: compose });
  return [...plaques, another];
}

/** @param {Moment} moment @param {string[]} draft */
export function palette(moment, draft) {
  const plans = moment.offers.filter(({ verb }) => verb === "declare");
  const workable = plans.filter(({ action }) => moment.guide.workable?.includes(action));
  /** @param {string[]} start */
  const going = (start) => workable.filter(({ facts }) => start.every((kind, index) => facts.plan[index] === kind));
  const kinds = PALETTE.filter((kind) => plans.some(({ facts }) => facts.plan.includes(kind)));
  const keys = kinds.map((kind, index) => {
    const longer = [...draft, kind];
    const whole = going(longer).find(({ facts }) => facts.plan.length === longer.length);
    const onclick = () => (whole ? send(moment, whole) : moment.change({ draft: longer }));
    const term = moment.table.term("actions", kind);
    const props = { disabled: !going(longer).length, "data-kind": kind, "data-focus": kind, onclick };
    return explain(plaque({ icon: actionMark(kind), label: term.name, key: index + 1, kind: "deed" }, props), term);
  });
  const slots = Array.from(plans.at(-1)?.facts.plan ?? [], (_, index) =>
    el("span", {}, draft[index] && actionMark(draft[index])),
  );
  const back = () => moment.change({ draft: draft.length ? draft.slice(0, -1) : null });
  const leaving = { "data-keys": "Escape Backspace", "data-focus": "back", onclick: back };
  const leave = plaque({ label: say("dm-back"), kind: "quiet" }, leaving);
  return [el("div", { class: "plaques palette" }, el("div", { class: "draft" }, slots), keys, leave)];
}
