// Companions' lasting names. Their place in line changes when one ahead of them is lost.

import { say } from "../../shell/words.js";

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {Companion} from "./view.js" */

/** @param {Glossary} table @param {Companion} companion @returns {string} */
export const companionLetter = (table, { number }) =>
  table.term("figures", "companion").facts.letters[number - 1] ?? String(number);

/** @param {Glossary} table @param {Companion} companion */
export const companionTerm = (table, companion) => ({
  ...table.term("figures", "companion"),
  name: say("da-companion", { name: companionLetter(table, companion) }),
});
