import { STANDARD } from "../routes.js";
import { say } from "../words.js";

/** @import {ListedPack} from "../protocol.js" */

/** @param {ListedPack} pack */
export const packName = ({ name }) => name ?? say("pack-standard");

/** The value of the option `pack` that plays this one. @param {ListedPack} pack */
export const playable = ({ id, adds }) => (adds.length ? `${STANDARD}+${id}` : id);

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
