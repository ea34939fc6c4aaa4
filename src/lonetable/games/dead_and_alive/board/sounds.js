// What is heard in the city.

/** @import {Glossary} from "../../shell/board-interface.js" */
/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {SoundName} from "../../shell/table/sounds.js" */

/** @type {Record<string, SoundName>} */
const BY_KIND = {
  killed: "blow",
  missed: "miss",
  mauled: "wound",
  molotov: "fire",
  caught: "fire",
  found: "prize",
  survivor: "prize",
};

/** @param {Glossary} table @param {GameEvent} event @returns {SoundName | undefined} */
export function soundOf(table, { kind, facts }) {
  const isAttack = kind === "killed" || kind === "missed";
  if (isAttack && table.term("items", facts.weapon).facts.kind === "gun") return "shot";
  return isAttack && facts.wound ? "wound" : BY_KIND[kind];
}
