// The quests with how far each has come, and what guards the way out.

import { classes, el } from "../../shell/ui/dom.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { cardBack, cardPicture } from "./art.js";
import { exhibit, figure, heading, thumb } from "./figures.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Term} from "../../shell/protocol.js" */
/** @import {Child} from "../../shell/ui/dom.js" */
/** @import {Quest, View} from "./view.js" */

/** A rival's own quest. @param {View} view @param {Quest} quest */
const isForeign = ({ seat }, { owner }) => owner !== null && owner !== seat;

/** @typedef {{quest: Quest, number: number, foreign: boolean}} Errand */

/** The quests that lead to a location. @param {View} view @param {string} id @returns {Errand[]} */
export const errandsAt = (view, id) =>
  view.quests.flatMap((quest, index) =>
    quest.sites.includes(id) ? { quest, number: index + 1, foreign: isForeign(view, quest) } : [],
  );

/** @param {Term} term @param {string} kind @param {Child[]} picture @param {...Child} details */
const entry = (term, kind, picture, ...details) =>
  el(
    "div",
    { class: `entry ${kind}` },
    exhibit(term, { class: "thumb" }, ...picture),
    explain(el("strong", {}, term.name), term),
    explain(el("div", { class: "entry-text" }, ...details), term),
  );

/** @param {Table} table @param {View} view @param {Quest} quest */
function stages(table, { map }, { rooms, sites, escort }) {
  const waiting = escort ? sites.filter((site) => !rooms.includes(site)) : [];
  return [...waiting, ...rooms].map((id) => {
    const done = !sites.includes(id) && (!escort || id === rooms[0]);
    const state = done ? "done" : map.some((place) => place.id === id) ? "found" : "unfound";
    const term = table.term("cards", id);
    return explain(el("small", { class: `stage ${state}` }, say("dn-stage", { name: term.name, state })), term);
  });
}

/** @param {Table} table @param {View} view @param {number | null} seat @param {(name: string) => string} words */
const whose = (table, { heroes }, seat, words) =>
  seat !== null && el("small", { class: "owner", "data-seat": seat }, words(table.term("cards", heroes[seat].id).name));

/** @param {Table} table @param {View} view @param {Quest} quest @param {number} number */
function openQuest(table, view, quest, number) {
  const { id, owner, escort, monster } = quest;
  const term = table.term("cards", id);
  const foreign = isForeign(view, quest);
  return entry(
    term,
    classes("quest", foreign && "foreign"),
    [cardPicture(table, id), el("b", { class: "seal" }, number)],
    whose(table, view, owner, (name) => name),
    !foreign && el("small", { class: "task" }, term.facts.lines.join(" ")),
    ...stages(table, view, quest),
    whose(table, view, escort?.leader ?? null, (name) => say("dn-led-by", { name })),
    monster &&
      !foreign &&
      el("span", { class: "quarry" }, thumb(table, monster.id), figure(table, "life", monster.life)),
    escort?.leader != null && escort.life > 0 && el("span", { class: "quarry" }, figure(table, "escort", escort.life)),
  );
}

/** Those that count for the hero whose turn it is. @param {View} view */
export const questsDone = ({ rivals, heroes, seat, finished }) => (rivals ? (heroes[seat]?.quests ?? 0) : finished.length);

/** The ones that the hero may do come first. @param {Table} table @param {View} view */
export function questList(table, view) {
  const { quests, finished, heroes, finale } = view;
  const open = quests.map((quest, index) => openQuest(table, view, quest, index + 1));
  const hidden = table.term("marks", "hidden-quest");
  const title = { name: say("dn-quests"), hint: say("dn-quests-hint"), rule: "quests" };
  return [
    heading(title, el("small", {}, say("dn-of", { count: questsDone(view), total: view.quests_needed }))),
    ...open.toSorted((a, b) => Number(a.matches(".foreign")) - Number(b.matches(".foreign"))),
    ...Array.from({ length: view.quests_hidden }, () =>
      entry(hidden, "face-down", [cardBack("quest")], el("small", {}, hidden.hint)),
    ),
    ...finished.map(({ id, seat: finisher }) =>
      entry(
        table.term("cards", id),
        "finished",
        [cardPicture(table, id)],
        heroes.length > 1 && whose(table, view, finisher, (name) => name),
      ),
    ),
    finale.length > 0 && heading(table.term("marks", "finale")),
    finale.length > 0 &&
      el(
        "div",
        { class: "finale" },
        finale.map(({ id, life }) =>
          el("span", { class: classes("quarry", !life && "slain") }, thumb(table, id), figure(table, "life", life)),
        ),
      ),
  ];
}
