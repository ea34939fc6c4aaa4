// A model in words and as a portrait.

import { el } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { picture, symbol } from "./art.js";
import { rankName } from "./sides.js";

/** @import {Terms} from "./stage/facts.js" */
/** @import {Model, Moment, Odds, View} from "./view.js" */

/** @param {View} view @param {number} number */
export const modelOf = (view, number) => view.models[number - 1];

/** @param {Pick<Moment, "table" | "view">} moment @param {Model} model */
export const nameOf = ({ table, view }, { alias, rank, number, seat }) =>
  table.term("names", alias).name || `${rankName(table, view.sides[seat].gang, rank)} ${number}`;

/** @param {Terms} table @param {{scene: string}} view @param {string | null} role @returns {string} */
export const roleName = (table, { scene }, role) => (role && table.term("scenes", scene).facts.roles[role]) || "";

/** @param {string} looks @param {{rank: string, legend?: string | null, role?: string | null}} who */
export const portraitOf = (looks, { rank, legend = null, role = null }, kind = "stage-face") =>
  picture(symbol("faces", role, legend, `${looks}-${rank}`), kind);

/** A portrait in its side's frame. @param {View} view @param {Model} model */
export const face = (view, model) => portraitOf(view.sides[model.seat].looks, model, `face side-${model.seat}`);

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
  const side = view.sides[model.seat];
  const gang = table.term("gangs", side.gang);
  const weapon = table.term("weapons", model.weapon);
  const kind = model.legend ? table.term("legends", model.legend) : table.term("ranks", model.rank);
  const { nerve, shoot, brawl } = gang.facts.ranks[model.rank];
  const figures = { markers: model.markers, hits: model.hits, nerve, shoot: signed(shoot), brawl: signed(brawl) };
  const states = model.status === "in" ? conditions(view, model) : [model.status];
  const lines = [
    ...states.map((state) => say("dm-condition", { state: state === "waiting" && model.held ? "held" : state })),
    view.loot?.carrier === model.number && say("dm-condition", { state: "loot" }),
    say("dm-figures", figures),
    model.moves > 0 && say("dm-moves-made", { count: model.moves }),
    `${weapon.name}: ${weapon.hint}`,
    kind.hint,
  ];
  const names = [nameOf(moment, model), roleName(table, view, model.role), rankName(table, side.gang, model.rank), gang.name];
  return { name: names.filter(Boolean).join(" · "), hint: lines.filter(Boolean).join("\n"), rule: "gangs" };
}

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @param {Odds} odds */
export const hitChance = ({ miss }) => `${100 - miss}%`;

/** @param {Odds} odds */
export const oddsLine = (odds) => say("dm-odds", { hit: 100 - odds.miss, out: odds.out });

/** @param {number} millimetres */
export const centimetres = (millimetres) => say("dm-cm", { cm: Math.round(millimetres) / 10 });
