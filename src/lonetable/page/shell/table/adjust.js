// Corrections by hand: a form of whatever the game lets a player set now.

import { closing, openDialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { dialRow } from "./adjust-fields.js";
import { allHereAgree } from "./consent.js";

/** @import {Form, Trial} from "../protocol.js" */
/** @import {Match} from "./match.js" */
/** @import {Stage} from "./stage.js" */

/** @typedef {{actions: string[], changes: string[]}} Corrections */

const ALL_OPEN = 2; // more groups than this fold up
const FIRST_OPEN = 5; // and with more than this, the first one too

/** @param {Match} match @param {Stage} stage */
export async function adjust(match, stage) {
  if (match.busy) stage.clock.hurry();
  await match.halt();
  if (match.seatView.outcome) return;
  const { dials, tryOut } = match.requests;
  const wanted = await dials().then((form) => ask(form, tryOut), complain);
  if (wanted && (await allHereAgree(match, wanted.changes.join(" ")))) match.adjust(wanted.actions);
  else match.resume();
}

/**
 * A figure at 0 may take its owner away and renumber those after it, so such changes go last, and backwards.
 * @param {Map<string, string>} values
 */
function inOrder(values) {
  const actions = [...values].filter(([, value]) => value).map((words) => words.join(" "));
  const zeros = actions.filter((action) => action.endsWith(" 0"));
  return [...actions.filter((action) => !zeros.includes(action)), ...zeros.reverse()];
}

/**
 * @param {Form} form @param {(actions: string[]) => Promise<Trial>} tryOut
 * @returns {Promise<Corrections | null>}
 */
async function ask({ groups, notes }, tryOut) {
  /** The changed dials, in the form's order: a card goes out before another comes in. @type {Map<string, string>} */
  const values = new Map(groups.flatMap(({ fields }) => fields.map(({ head }) => [head, ""])));
  /** @type {Promise<Corrections | null>} */
  let checked = Promise.resolve(null);
  const summary = el("div", { class: "adjust-summary", role: "status" }, el("small", {}, say("adjust-note")));
  const apply = el("button", { class: "button primary", disabled: true }, say("adjust-apply"));

  /** @param {string[]} actions @param {Trial} trial */
  const show = (actions, { changes, refusal }) => {
    const note = actions.length === 0 && el("small", {}, say("adjust-note"));
    fill(summary, refusal ? el("p", { class: "adjust-refusal" }, refusal) : changes.join(" "), note);
    apply.disabled = Boolean(refusal) || actions.length === 0;
    return apply.disabled ? null : { actions, changes };
  };
  /** @param {string} head @param {string} value */
  const change = (head, value) => {
    values.set(head, value);
    const actions = inOrder(values);
    apply.disabled = false;
    // One after another, so that the last answer shown is the last one asked for.
    checked = checked
      .then(() => tryOut(actions))
      .catch((error) => ({ changes: [], refusal: error.message }))
      .then((trial) => show(actions, trial));
  };
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    if (await checked) dialog.close("yes");
  };

  const sections = groups.map(({ title, fields }, place) => {
    const rows = fields.map((field) => dialRow(field, (value) => change(field.head, value)));
    if (groups.length === 1) return el("div", { class: "dials" }, rows);
    const isOpen = place === 0 && groups.length <= FIRST_OPEN;
    const folding = groups.length > ALL_OPEN ? { name: "dials", open: isOpen } : { open: true };
    // A group that is opened low in the list would have its dials under the footer.
    const onclick = () => requestAnimationFrame(() => section.open && section.scrollIntoView({ block: "nearest" }));
    const section = el("details", folding, el("summary", { onclick }, title), el("div", { class: "dials" }, rows));
    return section;
  });
  const cancel = button({ class: "button", onclick: () => dialog.close() }, say("cancel"));
  const dialog = openDialog(
    { title: say("adjust-title"), kind: "adjust" },
    el(
      "form",
      { onsubmit: submit, novalidate: true },
      sections,
      notes.map((note) => el("p", { class: "adjust-barred" }, note)),
      groups.length > 0 && el("footer", {}, summary, el("div", { class: "buttons" }, cancel, apply)),
    ),
  );
  return (await closing(dialog)) === "yes" ? checked : null;
}
