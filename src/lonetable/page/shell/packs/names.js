import { say } from "../words.js";

/** @import {ListedPack} from "../protocol.js" */

/** @param {ListedPack} pack */
export const packName = ({ name }) => name ?? say("pack-standard");

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
