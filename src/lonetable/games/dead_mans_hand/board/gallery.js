// A pack's cards, legends and towns, laid out to be looked through.

import { el } from "../../shell/ui/dom.js";
import { language, say } from "../../shell/words.js";
import { picture, symbol } from "./art.js";
import { playingCard } from "./card.js";
import { portraitOf } from "./figures.js";
import { rankName } from "./sides.js";
import { plan } from "./stage/towns.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {PackContents, Term} from "../../shell/protocol.js" */
/** @import {Child} from "../../shell/ui/dom.js" */

export const kind = "handbills";

/** @param {Term} term @param {string} about @param {...Child} art */
const handbill = ({ name, hint, facts }, about, ...art) =>
  el(
    "div",
    { class: "handbill" },
    ...art,
    el("strong", {}, name),
    el("small", {}, about),
    hint && el("p", {}, hint),
    facts.flavour && el("em", {}, facts.flavour),
  );

/** @param {Record<string, string>} [texts] */
const inLanguage = (texts = {}) => texts[language()] ?? Object.values(texts)[0] ?? "";

/** @param {Glossary} table @param {PackContents} contents */
export function groups(table, { data, legend }) {
  /** @param {string} group @param {(id: string, term: Term) => Element} draw */
  const shown = (group, draw) => ({
    title: say("pack-group", { group }),
    exhibits: Object.entries(legend[group]).map(([id, term]) => ({ id, name: term.name, draw: () => draw(id, term) })),
  });
  /** The legend has only the scenes of one game. @param {string} group */
  const written = (group) => ({
    title: say("pack-group", { group }),
    exhibits: Object.entries(data[group] ?? {}).map(([id, { name, flavour }]) => {
      const term = { name: inLanguage(name), hint: null, rule: null, facts: { flavour: inLanguage(flavour) } };
      return { id, name: term.name, draw: () => handbill(term, "") };
    }),
  });
  return [
    shown("tricks", (id, term) => {
      const { value, gang } = data.cards[id];
      const { name, facts } = table.term("gangs", gang);
      const index = playingCard(String(value), facts.suit ?? "star");
      return handbill(term, name || say("pack-all-gangs"), picture(symbol("cards", id)), index);
    }),
    shown("legends", (id, term) => {
      const { gang, rank, weapon, rep } = term.facts;
      const { name, facts } = table.term("gangs", gang);
      const about = [name, rankName(table, gang, rank), table.term("weapons", weapon).name, `${say("stage-reputation")} ${rep}`];
      return handbill(term, about.join(" · "), portraitOf(facts.looks, { rank, legend: id }));
    }),
    shown("gangs", (_, term) => handbill(term, "", portraitOf(term.facts.looks, { rank: "boss" }))),
    written("scenes"),
    written("stories"),
    shown("towns", (_, term) => {
      const { picture: town } = term.facts;
      return handbill(term, say("stage-town-buildings", { count: town.buildings.length }), plan(town));
    }),
  ];
}
