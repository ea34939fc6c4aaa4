// What is heard in the street.

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {SoundName} from "../../shell/table/sounds.js" */

/** @type {Record<string, SoundName>} */
const BY_KIND = { shot: "shot", struck: "shot", "brawl-won": "blow", out: "wound", played: "card", turn: "card" };

/** @param {GameEvent} event @returns {SoundName | undefined} */
export const soundOf = ({ kind }) => BY_KIND[kind];
