import { say } from "../words.js";
import { button, el } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import {Child} from "./dom.js" */

/**
 * Open a modal that a click outside or Escape closes.
 * @param {{title: string, kind: string}} look @param {...Child} content
 */
export function openDialog({ title, kind }, ...content) {
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: `dialog ${kind}`, "aria-label": title },
    el(
      "div",
      { class: "dialog-body" },
      el("div", { class: "dialog-head" }, el("h2", {}, title), iconButton("close", say("close"), { onclick: close })),
      ...content,
    ),
  );
  // A drag that merely ends outside, as when selecting text, must not close it.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog @returns {Promise<string>} */
export const closing = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The safe answer has the focus, so a stray Enter does no harm.
 * @param {{title: string, text: string, yes: string}} q
 */
export async function confirm({ title, text, yes }) {
  const dialog = openDialog(
    { title, kind: "question" },
    el("p", {}, text),
    el(
      "div",
      { class: "buttons" },
      button({ class: "button", autofocus: true, onclick: () => dialog.close() }, say("cancel")),
      button({ class: "button primary", "data-keys": "KeyY", onclick: () => dialog.close("yes") }, yes),
    ),
  );
  return (await closing(dialog)) === "yes";
}
