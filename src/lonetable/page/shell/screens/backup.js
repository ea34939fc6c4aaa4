// Says where the games are kept, saves a backup, and brings one in.

import { IS_SITE, request } from "../transport.js";
import { discountMerged, putOffBackup } from "../backup-offer.js";
import { loadSheet } from "../boards.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button, dots, el, fill } from "../ui/dom.js";
import { saveFile } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { wording } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {MergeReport, Tally} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */
/** @import {Child} from "../ui/dom.js" */

/** @type {(keyof Tally)[]} */
const OUTCOMES = ["added", "moved_on", "kept_twice", "further_here", "already_here", "damaged", "unsupported"];

const finishedGames = async () => (await request("store_summary", {})).finished;

/** @param {string} text */
const fault = (text) => el("p", { class: "backup-fault", role: "alert" }, icon("warning"), el("span", {}, text));

/** @param {string} text */
const done = (text) => el("p", { class: "backup-done" }, icon("tick"), el("span", {}, text));

async function whereKept() {
  if (!IS_SITE) return [el("p", {}, say("backup-on-computer"))];
  const isPersisted = await navigator.storage?.persisted?.().catch(() => false);
  return [
    el("p", {}, el("strong", {}, say("backup-in-browser"))),
    el("p", {}, say("backup-may-be-cleared")),
    el("p", {}, isPersisted ? say("backup-persisted") : say("backup-not-persisted")),
  ];
}

/**
 * Make the place that shows how a piece of work goes, and a function that does the work.
 * @param {HTMLButtonElement} control Is off meanwhile. @param {string} busy
 */
function progress(control, busy) {
  const status = el("div", { class: "backup-status", "aria-live": "polite" });
  /** @param {() => Promise<Child[]>} work */
  const run = async (work) => {
    control.disabled = true;
    fill(status, el("p", {}, busy, " ", dots()));
    fill(status, ...(await work().catch((error) => [fault(wording(error))])));
    control.disabled = false;
    if (document.activeElement === document.body) control.focus({ preventScroll: true });
    status.scrollIntoView({ block: "nearest" });
  };
  return { status, run };
}

/** The share sheet opens only straight after a tap, so the file is made first. */
async function makeBackup() {
  const [file, finished] = await Promise.all([request("download_backup", {}), finishedGames()]);
  const result = el("div");
  const download = () => {
    saveFile(file);
    putOffBackup(finished);
    fill(result, done(say("backup-saved", { file: file.name })));
  };
  const share = async () => {
    try {
      await navigator.share({ files: [file] });
      putOffBackup(finished);
      fill(result, done(say("backup-shared")));
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      fill(result, !isCancelled && fault(say("backup-not-shared")));
    }
  };
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) {
    download();
    return [result];
  }
  const ways = el(
    "div",
    { class: "buttons" },
    button({ class: "button", onclick: share }, icon("upload"), say("backup-share")),
    button({ class: "button", onclick: download }, icon("download"), say("backup-download")),
  );
  return [el("p", {}, say("backup-ready", { file: file.name })), ways, result];
}

function saving() {
  const save = button({ class: "button primary", onclick: () => run(makeBackup) }, icon("download"), say("backup-save"));
  const { status, run } = progress(save, say("backup-saving"));
  return el("section", {}, el("h2", {}, say("backup-save-title")), el("p", {}, say("backup-save-text")), save, status);
}

/** @param {MergeReport} report */
function reported(report) {
  const lines = OUTCOMES.flatMap((outcome) => {
    const kinds = Object.entries(report).filter(([, tally]) => tally[outcome] > 0);
    const things = kinds.map(([kind, tally]) => say("backup-things", { kind, count: tally[outcome] })).join(", ");
    return things ? [el("dt", {}, say("backup-outcome", { outcome })), el("dd", {}, things)] : [];
  });
  const hasChanged = Object.values(report).some((tally) => tally.added + tally.moved_on + tally.kept_twice > 0);
  return [
    done(hasChanged ? say("backup-merged") : say("backup-nothing-new")),
    lines.length > 0 && el("dl", {}, lines),
    el("a", { class: "link", href: to.home }, say("to-home"), icon("next")),
  ];
}

/** @param {File} file */
async function mergeBackup(file) {
  const before = await finishedGames();
  const report = await request("merge_backup", { content: file, file: file.name });
  finishedGames().then(
    (after) => discountMerged(after - before),
    () => {}, // the offer of a backup then only comes early
  );
  return reported(report);
}

function merging() {
  const input = el("input", { type: "file", accept: ".zip,application/zip", hidden: true });
  const pick = button({ class: "button", onclick: () => input.click() }, icon("upload"), say("backup-merge"));
  const { status, run } = progress(pick, say("backup-merging"));
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await run(() => mergeBackup(file));
    input.value = "";
  });
  const texts = [say("backup-merge-text"), IS_SITE && say("backup-home-screen")].map((text) => text && el("p", {}, text));
  return el("section", {}, el("h2", {}, say("backup-merge-title")), texts, pick, input, status);
}

/** @param {Visit} visit */
export async function backupScreen({ show }) {
  const [kept] = await Promise.all([whereKept(), loadSheet("shell/css/backup.css")]);
  const head = el("header", {}, el("h1", {}, say("backup")), kept);
  show({ title: say("backup") }, bar({}), el("main", { class: "sheet backup" }, head, saving(), merging()));
}
