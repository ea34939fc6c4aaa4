import { say } from "../words.js";

/** @import {ListedPack} from "../protocol.js" */

/** @param {ListedPack} pack */
export const packName = ({ name }) => name ?? say("pack-standard");
