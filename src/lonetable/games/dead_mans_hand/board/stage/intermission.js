// Between two scenes of a story: how the last one ended, and what carries over.

import { el } from "../../../shell/ui/dom.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { playingCard } from "../card.js";
import { portraitOf } from "../figures.js";
import { billing, closingWords, endingArt, onward, sheet, storyTrail } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Carried, StageView} from "./facts.js" */

/** @param {StageView} view @param {Carried} carried */
function carriedLine(view, { kind, seat, role, text }) {
  const { looks, suit } = view.sides[seat];
  const gain = kind === "card" ? playingCard(null, suit) : mark("star");
  const token = role ? portraitOf(looks, { rank: "dude", role }) : gain;
  return el("li", { "data-carried": kind }, el("span", { "aria-hidden": "true" }, token), text);
}

/** @param {Table} table @param {StageView} view @param {Offer} offer */
export function intermission(table, view, offer) {
  const winner = view.story.verdicts.at(-1)?.winner ?? null;
  const side = view.sides[winner ?? -1];
  const title = side ? say("stage-scene-won", { gang: table.term("gangs", side.gang).name }) : say("stage-drawn");
  /** @type {Carried[]} */
  const carried = offer.facts.carried;
  return sheet(
    "stage-tale stage-intermission",
    title,
    el("img", { src: endingArt(view, winner), alt: "" }),
    el(
      "div",
      { class: "tale-text", tabindex: 0 },
      el("header", {}, el("p", { class: "eyebrow" }, billing(table, view)), el("h2", {}, title)),
      el("p", { class: "tale-prose" }, `${offer.facts.why}. ${closingWords(table, view)}`),
      storyTrail(table, view),
      el("h3", {}, say("stage-carried")),
      carried.length > 0
        ? el("ul", { class: "stage-carried" }, ...carried.map((each) => carriedLine(view, each)))
        : el("p", {}, say("stage-carried-nothing")),
    ),
    el(
      "footer",
      {},
      ruleLink("stories"),
      onward(offer.label, { "data-action": offer.action, onclick: () => table.act(offer) }),
    ),
  );
}
