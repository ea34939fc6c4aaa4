// What is heard in the abbey.

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {SoundName} from "../../shell/table/sounds.js" */

/** @type {Record<string, SoundName>} */
const BY_KIND = {
  placed: "card",
  struck: "blow",
  slain: "blow",
  "duel-won": "blow",
  wounded: "wound",
  "escort-wounded": "wound",
  bought: "prize",
  found: "prize",
  "quest-done": "prize",
};

/** @param {GameEvent} event @returns {SoundName | undefined} */
export const soundOf = ({ kind }) => BY_KIND[kind];
