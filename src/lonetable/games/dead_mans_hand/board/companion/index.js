// The companion for play with miniatures: the list of games, or one of them.

import { loadSheet, loadTheme } from "../../../shell/boards.js";
import { GAME } from "../view.js";
import { deskScreen } from "./desk.js";
import { lobbyScreen } from "./lobby.js";

/** @param {import("../../../shell/routes.js").Visit} visit */
export async function companionScreen(visit) {
  await Promise.all([loadTheme(GAME), loadSheet(`boards/${GAME}/companion/companion.css`)]);
  await (visit.path[0] ? deskScreen : lobbyScreen)(visit);
}
