// An experiment as it runs, and what can be done with its result.

import { request } from "../transport.js";
import { begin } from "../routes.js";
import { openDialog } from "../ui/dialog.js";
import { button, dots, el, fill, svg } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { redrawing } from "../ui/redrawing.js";
import { complain, wording } from "../ui/toast.js";
import { say } from "../words.js";
import { idle } from "./idle.js";

/** @import {LabProgress, LabView, Markup, Question, SavedPreset} from "../protocol.js" */
/** `ended` outlasts the application, which on the static site goes with a reload.
 * @typedef {{id: string, question: Question, savedAs?: string, ended?: LabProgress}} Run */

const POLL_MS = 300;

/** @param {Markup} markup @param {boolean} [inPicture] @returns {Element} */
function built([tag, attributes, children], inPicture = false) {
  const isPicture = inPicture || tag === "svg";
  const content = children.map((child) => (typeof child === "string" ? child : built(child, isPicture)));
  const name = /** @type {"a"} */ (tag);
  return isPicture ? svg(name, attributes, content) : el(name, attributes, content);
}

/** The player takes the seat whose wins were counted. @param {Question} question @param {LabView} view */
function play({ game, bots, seat, options: { pack } = {} }, { options, seats: count }) {
  const seats = Array.from({ length: count }, (_, place) =>
    place === seat ? "human" : (bots?.[place] ?? bots?.[0] ?? "steady"),
  );
  return begin({ game, options: { ...options, pack }, seats, dice: "computer" }).catch(complain);
}

export class Results {
  /** @type {Run | undefined} */
  #run;
  #title = el("h2", { tabindex: -1 });
  #status = el("p", { role: "status" });
  #meter = el("progress", { max: 1, "aria-label": say("lab-state", { state: "running" }) });
  #actions = el("div", { class: "buttons" });
  #findings = el("div");
  #drawActions = redrawing(this.#actions);
  #drawFindings = redrawing(this.#findings);
  #signal;
  #shelf;

  /** @param {AbortSignal} signal @param {{longest: number, onsave: (saved: SavedPreset[]) => void}} shelf */
  constructor(signal, shelf) {
    this.#signal = signal;
    this.#shelf = shelf;
    this.root = el("section", { class: "lab-results" }, idle());
  }

  /** @param {Run} run */
  async watch(run) {
    this.#run = run;
    const isWatched = () => this.#run === run && !this.#signal.aborted;
    fill(this.#title, say("lab-kind", { kind: run.question.kind }));
    const head = el("div", { class: "lab-head" }, el("div", {}, this.#title, this.#status), this.#actions);
    fill(this.root, head, this.#meter, this.#findings);
    /** @type {LabProgress} */
    let progress = { state: "running", share: 0, view: null, trouble: null };
    this.#show(run, progress);
    while (progress.state === "running") {
      const { view } = progress;
      let isGone = false;
      progress = await request("lab_run", { run_id: run.id }).catch((error) => {
        isGone = true;
        return run.ended ?? { state: "lost", share: 0, view, trouble: wording(error) };
      });
      if (!isWatched()) return;
      if (!isGone && progress.state !== "running") run.ended = progress;
      this.#show(run, progress, isGone);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** On a narrow screen the results lie under the form. */
  reveal() {
    this.#title.focus({ preventScroll: true });
    const { top } = this.root.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.root.scrollIntoView();
  }

  /** @param {Run} run @param {LabProgress} progress @param {boolean} [isGone] Only the page still has the result. */
  #show(run, { state, share, view, trouble }, isGone = false) {
    const isRunning = state === "running";
    const status = trouble ?? (run.savedAs ? say("lab-saved", { name: run.savedAs }) : say("lab-state", { state }));
    if (this.#status.textContent !== status) fill(this.#status, status);
    this.root.dataset.state = state;
    this.#meter.value = state === "done" ? 1 : share;
    this.#drawFindings([view, isRunning], () => [view ? built(view.findings) : isRunning && dots()]);
    const stop = () => request("stop_lab_run", { run_id: run.id }).catch(complain);
    this.#drawActions([run.id, state], () => {
      if (isRunning) return [button({ class: "button small", onclick: stop }, icon("pause"), say("stop"))];
      return view && state !== "lost" ? this.#offers(run, view, isGone) : [];
    });
  }

  /** @param {Run} run @param {LabView} view @param {boolean} isGone */
  #offers(run, view, isGone) {
    /** @param {"lab_report" | "lab_csv"} name @param {string} label */
    const saver = (name, label) =>
      button({ class: "link", onclick: () => download(request(name, { run_id: run.id })) }, icon("download"), label);
    const playing = { class: "button small primary", title: view.rules, onclick: () => play(run.question, view) };
    return [
      ...(isGone ? [] : [saver("lab_report", say("lab-report")), saver("lab_csv", "CSV")]),
      button({ class: "button small", onclick: () => this.#offerToSave(run, view) }, say("lab-save")),
      button(playing, icon("play"), say("lab-play")),
    ];
  }

  /** @param {Run} run @param {LabView} view */
  #offerToSave(run, { options, rules }) {
    const name = el("input", { type: "text", maxlength: this.#shelf.longest, required: true, autofocus: true });
    const fault = el("p", { class: "verdict refused", role: "alert" });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      try {
        const preset = { name: name.value, options: { ...options, pack: run.question.options?.pack } };
        this.#shelf.onsave((await request("save_preset", { game: run.question.game, body: preset })).presets);
        run.savedAs = name.value.trim();
        fill(this.#status, say("lab-saved", { name: run.savedAs }));
        dialog.close();
      } catch (error) {
        fill(fault, wording(error));
      }
    };
    const form = el(
      "form",
      { class: "lab-group lab-saving", onsubmit },
      el("p", {}, rules),
      el("label", {}, el("strong", {}, say("lab-save-name")), name),
      fault,
      el("div", { class: "buttons" }, el("button", { class: "button primary" }, say("lab-save-yes"))),
    );
    const dialog = openDialog({ title: say("lab-save"), kind: "question" }, form);
  }
}
