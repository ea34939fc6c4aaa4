// What can be done with a draft: play it, compare it and send it. Each first keeps it among the packs.

import * as api from "../api.js";
import { request } from "../transport.js";
import { sendRules } from "../packs/sending.js";
import { to } from "../routes.js";
import { beginAgainstBots } from "../screens/seating.js";
import { barButton } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Facts} from "../protocol.js" */
/** @import {Draft} from "./drafts.js" */

/** The first game's rules, with the draft's pack. @param {Draft} draft @returns {Promise<Facts>} */
async function optionsWith(draft) {
  const box = await api.packedBox(draft.game, await draft.keep());
  return { ...box.needs, ...box.presets.at(0)?.options, pack: box.pack };
}

/** @param {Draft} draft @param {() => Facts} trial Gives the options that bring the open card at once. */
export function tryButtons(draft, trial) {
  const play = async () => {
    const { game } = draft;
    const options = { ...(await optionsWith(draft)), ...trial() };
    await beginAgainstBots(await api.box(game), options, (await request("setup", { body: { game, options } })).seats);
  };
  const compare = async () => (location.hash = to.comparison(draft.game, await optionsWith(draft), trial()));
  return [
    busyButton("button primary", play, icon("play"), say("workshop-try")),
    busyButton("button", compare, icon("chart"), say("workshop-compare")),
  ];
}

/** @param {Draft} draft */
export const sendButton = (draft) =>
  busyButton("button", async () => sendRules(draft.game, await optionsWith(draft)), icon("people"), say("send"));

/** Undo and redo, for the bar. `update` follows each change. @param {Draft} draft @param {() => void} onstep */
export function undoButtons(draft, onstep) {
  const buttons = /** @type {const} */ (["undo", "redo"]).map((step) => {
    const onclick = () => {
      draft[step]();
      onstep();
    };
    return barButton(step, step === "undo" ? say("undo") : say("workshop-redo"), { onclick });
  });
  const update = () => ([buttons[0].disabled, buttons[1].disabled] = [!draft.canUndo, !draft.canRedo]);
  update();
  return { buttons, update };
}
