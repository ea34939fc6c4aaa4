// An order as it is shown: in words under the map, and in chalk on it.

import { sentence } from "../../../shell/packs/names.js";
import { el, svg } from "../../../shell/ui/dom.js";
import { say } from "../../../shell/words.js";
import { face, modelOf } from "../figures.js";
import { ghost, ray, tape } from "../guides.js";
import { wordsOf } from "./order-book.js";

/** @import {Moment} from "../view.js" */
/** @import {TapeOrder} from "./order-book.js" */

const RING = 22;
const ROUND_LANDMARK = 4;

/** @param {string[]} texts */
const lines = (texts) => texts.length > 0 && el("ul", {}, texts.map((text) => el("li", {}, text)));

/** The rank and the weapon tell which miniature has this name. @param {Moment} moment @param {TapeOrder} order */
export function orderWords({ view, table }, order) {
  const model = modelOf(view, order.model);
  const about = model
    ? [table.term("gangs", view.sides[model.seat].gang).facts.rank_names[model.rank], table.term("weapons", model.weapon).name, model.mounted && say("dm-tape-mounted")]
    : [];
  const caption = [...about, order.isDone && say("dm-tape-old")].filter(Boolean).join(" · ");
  return el(
    "div",
    { class: "tape-words", id: "tape-words", tabindex: 0 },
    lines(order.before),
    caption && el("small", { class: model && `side-${model.seat}` }, model && face(view, model), caption),
    el("p", {}, order.model ? [el("b", {}, `${sentence(order.name)}: `), `${wordsOf(order)}.`] : wordsOf(order)),
    lines(order.results),
  );
}

/** @param {Moment} moment @param {TapeOrder} order @returns The marks, and the spots that must be in sight. */
export function orderMarks({ view }, { model: number, deeds }) {
  const model = modelOf(view, number);
  const { spot, landmark } = deeds.findLast((deed) => deed.spot) ?? {};
  const [left, top, right, bottom] = landmark?.map((side, index) => side + (index < 2 ? -ROUND_LANDMARK : ROUND_LANDMARK)) ?? [];
  const [cx, cy] = spot ?? deeds[0]?.shot?.[0] ?? model?.spot ?? [];
  const marks = [
    landmark && svg("rect", { class: "landmark", x: left, y: top, width: right - left, height: bottom - top }),
    ...deeds.flatMap(({ path, shot }) => [path && tape(path), shot && ray(shot[0], shot[1], "called")]),
    model && spot && String(model.spot) !== String(spot) && ghost(view, model, spot),
    ...(model && cx !== undefined ? ["edge", "band"].map((part) => svg("circle", { class: part, cx, cy, r: RING })) : []),
  ];
  const spots = [...deeds.flatMap(({ path, shot }) => path ?? shot ?? []), ...(cx === undefined ? [] : [[cx, cy]])];
  const wholeTable = view.town ? [[0, 0], view.town.size] : [];
  return { marks, spots: spots.length ? spots : wholeTable };
}
