// The point being weighed, in words: why not there, or each shot to and from it.

import { el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { centimetres, face, modelOf, nameOf, oddsLine } from "./figures.js";

/** @import {Proposal} from "./pointing.js" */
/** @import {Enemy, Moment} from "./view.js" */

const MOST_SHOWN = { wide: 2, upright: 1, sideways: 1 };

/** @param {Moment} moment @param {boolean} isTooFar */
function noShot({ guide, table, view }, isTooFar) {
  if (!isTooFar || !guide.model) return say("dm-no-shot");
  const { name, facts } = table.term("weapons", modelOf(view, guide.model).weapon);
  return say("dm-range", { weapon: name, cm: facts.long / 10 });
}

/** @param {Enemy} enemy */
function dangerFrom({ threat, quick, gives_cover }) {
  const back = threat && say("dm-threat", { hit: 100 - threat.miss, cover: gives_cover ? "yes" : "no" });
  return [back, quick && say("dm-may-quick")].filter(Boolean).join(" · ");
}

/** What an enemy could do about it, in a line. @param {Moment} moment @param {Enemy} enemy */
export const sighted = (moment, { model, threat, gives_cover }) =>
  say("dm-threat-from", {
    name: nameOf(moment, modelOf(moment.view, model)),
    hit: 100 - (threat?.miss ?? 100),
    cover: gives_cover ? "yes" : "no",
  });

/** @param {Moment} moment @param {Enemy} seen */
function entry(moment, seen) {
  const { model, gap, too_far, shot, threat } = seen;
  const enemy = modelOf(moment.view, model);
  const name = `${nameOf(moment, enemy)} · ${centimetres(gap)}`;
  const danger = dangerFrom(seen);
  const node = el(
    "div",
    { class: "sighted" },
    face(moment.view, enemy),
    el(
      "p",
      {},
      el("b", {}, name),
      " ",
      el("em", {}, shot ? oddsLine(shot) : noShot(moment, too_far)),
      shot && el("small", {}, shot.why),
      danger && el("small", { class: "danger" }, danger),
    ),
  );
  const lines = [shot && `${oddsLine(shot)}. ${shot.why}`, danger, threat?.why];
  return explain(node, { name, hint: lines.filter(Boolean).join("\n"), rule: "shooting" });
}

/** A refusal has the room to itself, so that all of it can be read. @param {Moment} moment @param {Proposal | null} proposal */
export function survey(moment, proposal) {
  if (!proposal) {
    const how = matchMedia("(hover: none)").matches ? say("dm-point-touch") : say("dm-point");
    return [el("p", { class: "advice" }, how, moment.guide.reach && moment.layout === "wide" && ` ${say("dm-point-key")}`)];
  }
  if (proposal.refusal) return [el("p", { class: "advice refusal" }, proposal.refusal)];
  /** @type {Enemy[] | undefined} */
  const enemies = proposal.offer?.facts.enemies?.filter(
    (/** @type {Enemy} */ { shot, threat, quick }) => shot || threat || quick,
  );
  if (!enemies?.length) return [el("p", { class: "advice" }, enemies ? say("dm-no-shots") : say("dm-fine-here"))];
  return enemies.slice(0, MOST_SHOWN[moment.layout]).map((enemy) => entry(moment, enemy));
}
