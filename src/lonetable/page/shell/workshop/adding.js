// Adds a card to a draft: a new one, a copy, or one of the game's own to change.

import { request } from "../transport.js";
import { to } from "../routes.js";
import { dropdown } from "../screens/option-fields.js";
import { openDialog } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { radios } from "../ui/pickers.js";
import { complain } from "../ui/toast.js";
import { language, say } from "../words.js";

/** @import {CardChange, CardKind} from "../protocol.js" */
/** @import {Draft} from "./drafts.js" */

/** @param {CardKind} kind @returns {CardChange["change"][]} */
function waysFor({ has_id, own, others }) {
  if (!has_id) return ["change"];
  return /** @type {const} */ (["new", "copy", "change"]).filter(
    (way) => way === "new" || others.length > 0 || (way === "copy" && own.length > 0),
  );
}

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => el("label", { class: "card-field" }, el("strong", {}, label), control);

/** Ask what to add, and open it. @param {Draft} draft @param {CardKind[]} kinds @param {string} [original] A card to copy. */
export async function addCard(draft, kinds, original) {
  const offered = kinds.filter(({ has_id, own }) => has_id || !own.length);
  const name = el("input", { type: "text", required: true, maxlength: 40, autocomplete: "off" });
  const particulars = el("div", { class: "card-form" });
  let [kind] = offered;
  let change = original ? /** @type {const} */ ("copy") : waysFor(kind)[0];
  let card = original ?? "";

  const draw = () => {
    const ways = waysFor(kind).map((id) => ({ id, name: say("workshop-way", { way: id }) }));
    const onpick = (/** @type {string} */ way) => {
      change = /** @type {CardChange["change"]} */ (way);
      draw();
      particulars.querySelector("input:checked")?.closest("label")?.control?.focus();
    };
    const sources = [...(change === "copy" ? kind.own : []), ...kind.others].sort((a, b) => a.name.localeCompare(b.name, language()));
    card = original ?? sources[0]?.id ?? "";
    fill(
      particulars,
      !original && ways.length > 1 && radios({ label: say("workshop-start-from"), kind: "segments", choices: ways, value: change, onpick }),
      !original && kind.has_id && change !== "new" && labelled(say("workshop-which"), dropdown(sources, card, (id) => (card = id))),
      change !== "change" && labelled(say("workshop-name"), name),
    );
  };
  const kindPicker = dropdown(
    offered.map(({ section, name }) => ({ id: section, name })),
    kind.section,
    (section) => {
      kind = offered.find((each) => each.section === section) ?? kind;
      [change] = waysFor(kind);
      draw();
    },
  );
  const submit = el("button", { class: "button primary" }, say("workshop-add"));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      const body = { data: draft.data, section: kind.section, card, change, name: name.value };
      const changed = await request("change_cards", { game: draft.game, body });
      draft.change(changed.data);
      location.hash = to.workshop(draft.game, draft.id, kind.section, changed.card);
    } catch (error) {
      complain(error);
      submit.disabled = false;
    }
  };
  draw();
  const form = el("form", { class: "card-form", onsubmit }, offered.length > 1 && labelled(say("workshop-kind"), kindPicker), particulars, el("div", { class: "buttons" }, submit));
  const title = original ? say("workshop-copy") : offered.length > 1 ? say("workshop-add-card") : kind.name;
  openDialog({ title, kind: "question workshop" }, form);
  if (offered.length === 1 && name.isConnected) name.focus();
}
