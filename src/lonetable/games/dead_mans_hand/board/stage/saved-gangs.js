// A faction's gangs that the player has saved by name.

import { request } from "../../../shell/transport.js";
import { door } from "../../../shell/passes.js";
import { confirm } from "../../../shell/ui/dialog.js";
import { button, el, fill } from "../../../shell/ui/dom.js";
import { iconButton } from "../../../shell/ui/icons.js";
import { wording } from "../../../shell/ui/toast.js";
import { say } from "../../../shell/words.js";
import { GAME } from "../view.js";

/** @import {SavedGang, SavedGangs} from "../../../shell/protocol.js" */


/**
 * @param {string} faction
 * @param {{members: () => string, isLegal: () => Promise<boolean>, load: (members: string) => void}} builder
 */
export function savedGangs(faction, { members, isLegal, load }) {
  if (!door.host) return null; // they are kept on the host's machine
  /** @type {SavedGang[]} */
  let gangs = [];
  const list = el("ul", { class: "saved-gangs" });
  const name = el("input", { type: "text", autocomplete: "off", "aria-label": say("stage-gang-name") });
  const note = el("small", { role: "status" });

  /** A saved gang's row pushes the note down, and on a phone out of sight. @param {string} [text] */
  function tell(text) {
    fill(note, text);
    if (text) note.scrollIntoView({ block: "nearest" });
  }

  /** @param {Promise<SavedGangs>} request @param {string} [done] */
  async function show(request, done) {
    try {
      const answer = await request;
      gangs = answer.gangs.filter((gang) => gang.faction === faction);
      name.maxLength = answer.longest_name;
      name.placeholder = say("stage-gang-name-limit", { most: answer.longest_name });
      fill(list, gangs.map(row));
      tell(done);
    } catch (error) {
      tell(wording(error));
    }
  }

  /** @param {SavedGang} gang */
  async function forget(gang) {
    const question = { title: say("stage-delete-title"), text: gang.name, yes: say("delete") };
    if (await confirm(question)) {
      await show(request("delete_gang", { game: GAME, faction: gang.faction, name: gang.name }));
    }
  }

  /** @param {SavedGang} gang */
  function row(gang) {
    const onclick = () => {
      name.value = gang.name;
      load(gang.members);
    };
    const bin = iconButton("bin", say("stage-delete", { name: gang.name }), { onclick: () => forget(gang) });
    return el("li", {}, button({ class: "saved-gang", onclick }, gang.name), bin);
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const gang = { faction, name: name.value.trim(), members: members() };
    if (!gang.members) return tell(say("stage-save-empty"));
    // One that this scene refuses may suit another, or be finished later.
    const done = (await isLegal()) ? say("stage-saved") : say("stage-saved-illegal");
    const replaces = gangs.some((each) => each.name === gang.name && each.members !== gang.members);
    const question = { title: say("stage-replace-title"), text: gang.name, yes: say("stage-replace") };
    if (!replaces || (await confirm(question)))
      await show(request("save_gang", { game: GAME, body: gang }), done);
  }

  show(request("saved_gangs", { game: GAME }));
  const form = el("form", { onsubmit: save }, name, el("button", { class: "button small" }, say("stage-save")));
  const root = el("div", { class: "gang-store" }, el("h3", {}, say("stage-your-gangs")), list, form, note);
  return { root, dropNote: () => fill(note) };
}
