// The town editor as a game's set-up step. The town that is laid out is the answer to "choose the town".

import { request } from "../../../shell/transport.js";
import { openEditor } from "./editor.js";
import { showScenes } from "./reports.js";

/** @import {Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Sound} from "./editor.js" */
/** @import {Ask} from "./facts.js" */

/** @param {Table} table @param {Offer} like Any of the listed towns. @param {() => void} leave */
export function editorAtTable(table, like, leave) {
  const game_id = decodeURIComponent(location.hash.split("/")[2]);
  /** @type {Ask} */
  const ask = (question, more) =>
    request("ask_editor_in_game", { game_id, body: { ask: question, about: "this-game", ...more } });
  const explain = (/** @type {Sound} */ { judge }) => showScenes(judge, () => null);
  /** @param {Sound} town */
  async function play(town) {
    if ((await town.judge.suitability()).some(({ fault }) => fault)) explain(town);
    else table.act({ ...like, action: town.verdict.action ?? "" });
  }
  return openEditor({ ask, signal: table.signal, play, explain, leave });
}
