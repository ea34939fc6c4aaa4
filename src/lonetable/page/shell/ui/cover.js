import { hasBoard } from "../api.js";
import { cover } from "../boards.js";
import { el } from "./dom.js";
import { complain } from "./toast.js";

/** It takes itself away for a game that plays only in the terminal, which has no cover. @param {string} game */
export function coverPicture(game) {
  const picture = el("img", { alt: "", "data-game": game });
  hasBoard(game).then((has) => (has ? (picture.src = cover(game)) : picture.remove()), complain);
  return picture;
}
