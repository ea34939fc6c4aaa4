// A draft as a whole: its name, its cards, and what can be done with it.

import { request } from "../transport.js";
import { reopen, to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { confirm } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { language, say } from "../words.js";
import { addCard } from "./adding.js";
import { withValue } from "./paths.js";
import { sendButton, tryButtons, undoButtons } from "./uses.js";

/** @import {CardKind, DraftReport} from "../protocol.js" */
/** @import {Draft} from "./drafts.js" */

const RULES = "rules";
const MOST_UNFOLDED = 30; // cards. A whole box is shown by its kinds.

/** @param {Draft} draft @param {CardKind} kind @param {DraftReport} report @param {boolean} isLarge */
function cardList(draft, { section, name, own }, { faults, notes }, isLarge) {
  const rows = own.map(({ id, name }) => {
    const [fault, note] = [faults, notes].map((all) => all.find((each) => each.section === section && each.card === id));
    const about = (fault ?? note) && el("small", { class: fault && "faulty" }, (fault ?? note)?.text);
    const link = el("a", { href: to.workshop(draft.game, draft.id, section, id) }, el("span", {}, el("strong", {}, name), about), icon("next"));
    return el("li", {}, link);
  });
  const open = !isLarge || faults.some((fault) => fault.section === section);
  return el("details", { open }, el("summary", {}, name, " ", el("small", {}, own.length)), el("ul", { class: "card-list" }, rows));
}

/** @param {Draft} draft @param {() => void} onchange */
function nameField(draft, onchange) {
  const input = el("input", { type: "text", value: draft.name, maxlength: 40, autocomplete: "off" });
  input.addEventListener("input", () => {
    draft.change(withValue(draft.data, ["name", language()], input.value.trim() || say("workshop-unnamed")), "name");
    onchange();
  });
  return el("label", { class: "card-field" }, el("strong", {}, say("workshop-draft-name")), input);
}

/** @param {Draft} draft */
async function remove(draft) {
  const question = { title: say("workshop-delete-title"), text: say("workshop-delete-text", { name: draft.name }) };
  if (!(await confirm({ ...question, yes: say("delete") }))) return;
  draft.remove();
  location.replace(to.workshop());
}

/** Returns the screen's parts. @param {Draft} draft @param {string} title The game's. */
export async function overview(draft, title) {
  const report = await request("check_draft", { game: draft.game, body: { data: draft.data } });
  const { kinds, faults } = report;
  const filled = kinds.filter(({ own }) => own.length);
  const count = filled.reduce((sum, { own }) => sum + own.length, 0);
  const unplaced = faults.filter((fault) => !filled.some(({ section, own }) => section === fault.section && own.some(({ id }) => id === fault.card)));
  const undoing = undoButtons(draft, reopen);
  /** @param {string} label @param {boolean} isRule */
  const adder = (label, isRule) =>
    busyButton("button", () => addCard(draft, kinds.filter(({ section }) => (section === RULES) === isRule)), icon("plus"), label);
  const toPack = async () => (location.hash = to.pack(draft.game, (await draft.keep()).split("+").at(-1) ?? ""));
  const uses = el("fieldset", { class: "card-uses", disabled: faults.length > 0 }, tryButtons(draft, () => ({})), sendButton(draft));
  const sheet = el(
    "main",
    { class: "sheet workshop draft" },
    el("header", {}, el("a", { class: "link", href: to.workshop() }, icon("back"), say("workshop")), el("h1", {}, title)),
    nameField(draft, undoing.update),
    el("div", { class: "card-uses" }, adder(say("workshop-add-rule"), true), adder(say("workshop-add-card"), false)),
    count ? filled.map((kind) => cardList(draft, kind, report, count > MOST_UNFOLDED)) : el("p", {}, say("workshop-empty")),
    unplaced.map(({ text }) => el("p", { class: "faulty" }, icon("warning"), text)),
    count > 0 && uses,
    el(
      "div",
      { class: "buttons" },
      count > 0 && !faults.length && busyButton("link", toPack, icon("printer"), say("workshop-to-pack")),
      busyButton("link", () => remove(draft), icon("bin"), say("workshop-delete")),
    ),
    el("small", {}, say("workshop-saved")),
  );
  return [bar({}, undoing.buttons), sheet];
}
