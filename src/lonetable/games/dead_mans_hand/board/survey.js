// The point being weighed, in words: why not there, or each shot to and from it.

import { el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { centimetres, face, modelOf, nameOf, oddsLine } from "./figures.js";

/** @import {Proposal} from "./pointing.js" */
/** @import {Enemy, Moment} from "./view.js" */

const MOST_SHOWN = 3;

/** @param {Moment} moment @param {boolean} isTooFar */
function noShot({ guide, table, view }, isTooFar) {
  if (!isTooFar || !guide.model) return say("dm-no-shot");
  const { name, facts } = table.term("weapons", modelOf(view, guide.model).weapon);
  return say("dm-range", { weapon: name, cm: facts.long / 10 });
}

/** @param {Moment} moment @param {Enemy} enemy */
function entry(moment, { model, gap, too_far, shot, threat, quick, gives_cover }) {
  const enemy = modelOf(moment.view, model);
  const name = `${nameOf(moment, enemy)} · ${centimetres(gap)}`;
  const back = threat && say("dm-threat", { hit: 100 - threat.miss, cover: gives_cover ? "yes" : "no" });
  const danger = [back, quick && say("dm-may-quick")].filter(Boolean).join(" · ");
  const node = el(
    "div",
    { class: "sighted" },
    face(moment.view, enemy),
    el(
      "p",
      {},
      el("b", {}, name),
      el("em", {}, shot ? oddsLine(shot) : noShot(moment, too_far)),
      shot && el("small", {}, shot.why),
      danger && el("small", { class: "danger" }, danger),
      !shot && el("small", {}, threat?.why),
    ),
  );
  const lines = [shot && `${oddsLine(shot)}. ${shot.why}`, danger, threat?.why];
  return explain(node, { name, hint: lines.filter(Boolean).join("\n"), rule: "shooting" });
}

/** @param {Moment} moment @param {Proposal | null} proposal */
export function survey(moment, proposal) {
  if (!proposal) {
    const how = matchMedia("(hover: none)").matches ? say("dm-point-touch") : say("dm-point");
    return [el("p", { class: "advice" }, how, moment.guide.reach && ` ${say("dm-point-key")}`)];
  }
  /** @type {Enemy[] | undefined} */
  const enemies = proposal.offer?.facts.enemies?.filter(
    (/** @type {Enemy} */ { shot, threat, quick }) => shot || threat || quick,
  );
  const refusal = proposal.refusal && el("p", { class: "advice refusal" }, proposal.refusal);
  if (!enemies?.length)
    return [refusal || el("p", { class: "advice" }, enemies ? say("dm-no-shots") : say("dm-fine-here"))];
  return [...enemies.slice(0, MOST_SHOWN - (refusal ? 1 : 0)).map((enemy) => entry(moment, enemy)), refusal];
}
