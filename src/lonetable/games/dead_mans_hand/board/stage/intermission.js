// Between two scenes of a story: how the last one ended, and what carries over.

import { el } from "../../../shell/ui/dom.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { say } from "../../../shell/words.js";
import { art } from "../art.js";
import { playingCard } from "../card.js";
import { portraitOf } from "../figures.js";
import { billing, onward, sheet, sideWord, storyTrail } from "./pieces.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Carried, StageView} from "./facts.js" */

/** @param {StageView} view @param {Carried} carried */
function carriedLine(view, { kind, seat, text }) {
  const { gang, suit } = view.sides[seat];
  const token = kind === "card" ? playingCard(null, suit) : portraitOf(gang, { rank: "dude", role: kind });
  return el("li", { "data-carried": kind }, el("span", { "aria-hidden": "true" }, token), text);
}

/** @param {Table} table @param {StageView} view @param {Offer} offer */
export function intermission(table, view, offer) {
  const winner = view.story.verdicts.at(-1)?.winner;
  const side = view.sides[winner ?? -1];
  const title = side ? say("stage-scene-won", { gang: table.term("gangs", side.gang).name }) : say("stage-drawn");
  /** @type {Carried[]} */
  const carried = offer.facts.carried;
  const ending = table.term("scenes", view.scene).facts[sideWord(winner)];
  return sheet(
    "stage-tale stage-intermission",
    title,
    el("img", { src: art(`end-${sideWord(winner)}`), alt: "" }),
    el(
      "div",
      { class: "tale-text", tabindex: 0 },
      el("header", {}, el("p", { class: "eyebrow" }, billing(table, view)), el("h2", {}, title)),
      el("p", { class: "tale-prose" }, `${offer.facts.why}. ${ending}`),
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
