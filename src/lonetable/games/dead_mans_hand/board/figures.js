// A model in words and as a portrait.

import { el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { picture, symbol } from "./art.js";

/** @import {Model, Moment, Odds, View} from "./view.js" */

/** @param {View} view @param {number} number */
export const modelOf = (view, number) => view.models[number - 1];

/** @param {Moment} moment @param {Model} model */
export const nameOf = ({ table }, { alias, rank, number }) =>
  table.term("names", alias).name || `${table.term("ranks", rank).name} ${number}`;

/** @param {string} gang @param {{rank: string, legend?: string | null, role?: string | null}} who */
export const portraitOf = (gang, { rank, legend = null, role = null }, kind = "stage-face") =>
  picture(symbol("faces", role, legend, `${gang}-${rank}`), kind);

/** A portrait in its side's frame. @param {View} view @param {Model} model */
export const face = (view, model) => portraitOf(view.sides[model.seat].gang, model, `face side-${model.seat}`);

/** With the number that its counter bears. @param {View} view @param {Model} model */
export const numberedFace = (view, model) =>
  el("span", { class: `numbered side-${model.seat}` }, face(view, model), el("b", { "aria-hidden": "true" }, model.number));

/** The marks for whatever is unusual about it. @param {View} view @param {Model} model */
export const conditions = (view, model) =>
  [
    model.gun !== "loaded" && model.gun,
    model.aims > 0 && "aim",
    model.surprised && "surprised",
    model.apart && "waiting",
    model.spot?.[2] && "climb",
    view.sides[model.seat].drunk && "drunk",
    view.brawls.flat().includes(model.number) && "brawl",
  ].flatMap((id) => id || []);

/** @param {Moment} moment @param {Model} model */
export function description(moment, model) {
  const { table, view } = moment;
  const gang = table.term("gangs", view.sides[model.seat].gang);
  const weapon = table.term("weapons", model.weapon);
  const kind = model.legend ? table.term("legends", model.legend) : table.term("ranks", model.rank);
  const { nerve, shoot, brawl } = gang.facts.ranks[model.rank];
  const figures = { markers: model.markers, hits: model.hits, nerve, shoot: signed(shoot), brawl: signed(brawl) };
  const states = model.status === "in" ? conditions(view, model) : [model.status];
  const lines = [
    ...states.map((state) => say("dm-condition", { state })),
    say("dm-figures", figures),
    model.moves > 0 && say("dm-moves-made", { count: model.moves }),
    `${weapon.name}: ${weapon.hint}`,
    kind.hint,
  ];
  const name = [nameOf(moment, model), table.term("ranks", model.rank).name, gang.name].join(" · ");
  return { name, hint: lines.filter(Boolean).join("\n"), rule: "gangs" };
}

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @param {Odds} odds */
export const hitChance = ({ miss }) => `${100 - miss}%`;

/** @param {Odds} odds */
export const oddsLine = (odds) => say("dm-odds", { hit: 100 - odds.miss, out: odds.out });

/** @param {number} millimetres */
export const centimetres = (millimetres) => say("dm-cm", { cm: Math.round(millimetres) / 10 });
