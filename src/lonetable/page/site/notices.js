// The strip that tells how far Python has started, what to do if it can’t, and that an update is waiting.

import { button, el, fill } from "../shell/ui/dom.js";
import { hasWords, say } from "../shell/words.js";
import { offline } from "./offline.js";

/** @import {Trouble} from "./site.js" */
/** @import {Child} from "../shell/ui/dom.js" */

const root = el("aside", { class: "site-notice", hidden: true });
document.body.append(root);

/** @type {(() => Child[]) | null} */
let content = null;

/** @param {string} kind @param {typeof content} drawing */
function showNotice(kind, drawing) {
  content = drawing;
  root.dataset.kind = kind;
  root.setAttribute("role", kind === "trouble" ? "alert" : "status");
  draw();
}

const hideNotice = () => showNotice("", null);

function draw() {
  root.hidden = !content || !hasWords();
  if (content && hasWords()) fill(root, ...content());
}
addEventListener("words", draw);

/** @param {Trouble} trouble */
export const troubleText = ({ kind }) => say("site-trouble", { kind });

let shownPercent = -1;

/** @param {number} share Of the download. After it, Python starts, and there is nothing to count. */
export function showProgress(share) {
  const percent = Math.floor(100 * share);
  if (percent === shownPercent) return;
  shownPercent = percent;
  const text = () => (share < 1 ? say("site-loading", { percent }) : say("site-starting"));
  showNotice("progress", () => [
    el("p", { "aria-hidden": share < 1 && "true" }, text()),
    el("progress", { value: share < 1 ? String(share) : undefined, "aria-label": say("site-starting") }),
  ]);
}

/** Whether games are being kept. It is not known until Python has started. */
export const storage = { isMissing: false };

/** @param {boolean} hasStorage */
export function showReady(hasStorage) {
  shownPercent = -1;
  storage.isMissing = !hasStorage;
  document.documentElement.dataset.site = "ready";
  if (hasStorage) return offline.update ? showUpdate() : hideNotice();
  const playOn = () => button({ class: "button primary", onclick: hideNotice }, say("site-play-unsaved"));
  const again = () => button({ class: "button", onclick: () => location.reload() }, say("try-again"));
  showNotice("trouble", () => [el("p", {}, say("site-no-storage")), el("div", { class: "buttons" }, again(), playOn())]);
}

/** @param {Trouble} trouble */
export function showFailure(trouble) {
  shownPercent = -1;
  document.documentElement.dataset.site = "failed";
  const again = () => button({ class: "button primary", onclick: () => offline.loadAfresh() }, say("try-again"));
  showNotice("trouble", () => [el("p", {}, troubleText(trouble)), el("div", { class: "buttons" }, again())]);
}

function showUpdate() {
  const later = () => button({ class: "button", onclick: hideNotice }, say("site-update-later"));
  showNotice("update", () => [el("p", {}, say("site-update")), el("div", { class: "buttons" }, later(), updateButton())]);
}
offline.addEventListener("update", () => root.hidden && showUpdate());

export function updateButton() {
  const update = button({ class: "button primary" }, say("site-update-now"));
  update.addEventListener("click", () => {
    update.disabled = true;
    offline.takeUpdate().catch(() => showFailure(/** @type {Trouble} */ ({ kind: "download" })));
  });
  return update;
}
