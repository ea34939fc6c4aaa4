// The town editor on its own screen. "Play here" saves the town, and starts a game in it.

import * as api from "../../../shell/api.js";
import { loadSheet, loadTheme } from "../../../shell/boards.js";
import { begin, to } from "../../../shell/routes.js";
import { usualBot } from "../../../shell/screens/seating.js";
import { draftName } from "../../../shell/screens/set-up-draft.js";
import { remember } from "../../../shell/tab-memory.js";
import { request } from "../../../shell/transport.js";
import { bar } from "../../../shell/ui/bar.js";
import { button, el } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { say } from "../../../shell/words.js";
import { GAME } from "../view.js";
import { openEditor } from "./editor.js";
import { showScenes } from "./reports.js";

/** @import {Sound} from "./editor.js" */
/** @import {Ask, Suitability} from "./facts.js" */
/** @import {Saved} from "./shelf.js" */

/** @type {Ask} */
const ask = (question, more) => request("ask_editor", { game: GAME, body: { ask: question, ...more } });

/** @param {Sound} town @param {string} bot */
function offerScenes({ judge, shelf }, bot) {
  const seating = { seats: ["human", bot], dice: /** @type {const} */ ("computer") };
  /** @param {Suitability} scene */
  const offer = ({ id: scene, name }) => {
    const onclick = shelf.afterSaving(({ options }) =>
      begin({ game: GAME, options: { ...options, scene, setup: "quick" }, ...seating }),
    );
    return button(
      { class: "button small", "aria-label": say("editor-play-scene", { name }), onclick },
      say("editor-play"),
    );
  };
  /** @param {Saved} saved */
  const setUp = ({ options }) => {
    remember(draftName(GAME, options.pack), { options: { town: options.town }, ...seating });
    location.hash = to.newGame(GAME, "", options.pack);
  };
  const form = button({ class: "link", onclick: shelf.afterSaving(setUp) }, icon("settings"), say("editor-set-up"));
  showScenes(judge, offer, shelf.nameField(), el("div", {}, el("small", {}, say("editor-play-help")), form));
}

/** @param {import("../../../shell/routes.js").Visit} visit */
export async function editorScreen({ show, signal }) {
  const sheets = ["css/cards.css", "stage/stage.css"].map((sheet) => loadSheet(`boards/${GAME}/${sheet}`));
  const [{ bots, editor: title }] = await Promise.all([api.box(GAME), loadTheme(GAME), ...sheets]);
  const play = (/** @type {Sound} */ town) => offerScenes(town, usualBot(bots));
  const { root, greet } = await openEditor({ ask, signal, play, explain: play });
  show({ title, game: GAME }, bar({ title }), el("main", { class: "editor-screen" }, root));
  greet();
}
