// Finds a game's board by the game's id alone.

import { hasBoard } from "./api.js";
import { el } from "./ui/dom.js";
import { staticFile } from "./ui/static.js";
import { say } from "./words.js";

/** @import {BoardModule, GalleryModule} from "./board-interface.js" */
/** @import {Visit} from "./routes.js" */

/** @type {Map<string, Promise<boolean>>} */
const sheets = new Map();

/** @param {string} game @param {string} file */
const address = (game, file) => staticFile(`boards/${encodeURIComponent(game)}/${file}`);

/** @param {string} path Among the page's files. @returns {Promise<boolean>} */
export function loadSheet(path) {
  const href = staticFile(path);
  const loading =
    sheets.get(href) ??
    new Promise((resolve) => {
      const onerror = () => {
        sheets.delete(href);
        resolve(false);
      };
      document.head.append(el("link", { rel: "stylesheet", href, onload: () => resolve(true), onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/** @param {string} game */
export const cover = (game) => address(game, "art/cover.svg");

/** False for a game that has no board and plays only in the terminal. @param {string} game */
export const loadTheme = async (game) => (await hasBoard(game)) && loadSheet(`boards/${game}/theme.css`);

/** Boards use the same class names for different things, so only one's styles may apply. @param {string} game */
export function wearBoard(game) {
  for (const link of document.querySelectorAll(`link[href^="${staticFile("boards/")}"]:not([href$="/theme.css"])`)) {
    link.setAttribute("media", link.getAttribute("href")?.startsWith(address(game, "")) ? "all" : "not all");
  }
}

/** @param {string} game @returns {Promise<GalleryModule>} */
export async function loadGallery(game) {
  const [module] = await Promise.all([import(address(game, "gallery.js")), loadBoard(game)]);
  return module;
}

/** @param {string} game @returns {Promise<{companionScreen: (visit: Visit) => Promise<void>}>} */
export const loadCompanion = (game) => import(address(game, "companion/index.js"));

/** @param {string} game @returns {Promise<{editorScreen: (visit: Visit) => Promise<void>}>} */
export const loadEditor = (game) => import(address(game, "editor/index.js"));

/** @param {string} game @returns {Promise<BoardModule>} */
export async function loadBoard(game) {
  if (!(await loadTheme(game))) throw new Error(say("no-board", { game }));
  const [module] = await Promise.all([import(address(game, "board.js")), loadSheet(`boards/${game}/board.css`)]);
  return module;
}
