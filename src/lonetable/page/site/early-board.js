// Loads a saved game's board while Python is still starting, and can't yet say which game that is.

import { changeSettings, settings } from "../shell/settings.js";

const MOST_KEPT = 10;

/** @param {string} id */
export function preloadBoard(id) {
  const game = settings.lastOpened.find((each) => each.id === id)?.game;
  // The table asks for it again, and tells of a failure then.
  if (game) import("../shell/boards.js").then(({ loadBoard }) => loadBoard(game)).catch(() => {});
}

/** @param {string} id @param {string} game */
export function noteOpened(id, game) {
  const others = settings.lastOpened.filter((each) => each.id !== id);
  changeSettings({ lastOpened: [{ id, game }, ...others].slice(0, MOST_KEPT) });
}
