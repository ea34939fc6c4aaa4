// The pictures in art/. A card or a legend that has none, from a user's own pack, gets a stand-in.

import { openArt, picture, stamp } from "../../shell/ui/sprites.js";

export { picture, stamp };
export const { art, symbol } = await openArt(import.meta.url, ["cards", "faces", "marks", "models", "props"]);

/** @param {string} id */
export const mark = (id) => picture(symbol("marks", id), "mark");
