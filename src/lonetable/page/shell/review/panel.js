// A finished review beside the board: winding its chart winds the game.

import { request } from "../transport.js";
import { isHostOf } from "../passes.js";
import { to } from "../routes.js";
import { Playback } from "../table/replay.js";
import { replayControls } from "../table/replay-controls.js";
import { seatLinks } from "../table/watching.js";
import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { Chart } from "./chart.js";
import { report } from "./report.js";

/** @import {Judged, Mistake, Review} from "../protocol.js" */
/** @import {Source} from "../table/replay.js" */
/** @import {Stage} from "../table/stage.js" */

/** @param {Mistake} mistake */
function comparison({ made, better, reason, hinted }) {
  /** @param {string} kind @param {string} name @param {Judged} choice */
  const row = (kind, name, { label, figure }) =>
    el("p", { class: `judged ${kind}` }, el("small", {}, name), el("span", {}, label), el("b", {}, figure));
  return [
    row("loss", say("review-made"), made),
    row("gain", say("review-better"), better),
    (hinted ?? reason) && el("p", { class: "moment-reason" }, hinted && el("b", {}, hinted), " ", reason),
  ];
}

export class Panel {
  #moment = el("div", { class: "moment", role: "status" });
  #retry = button({ class: "button primary", onclick: () => this.#tryAgain() }, icon("undo"), say("review-retry"));
  // A narrow screen has room for the report or the board.
  #flip = button({ class: "button small flip", onclick: () => this.#showReport(!this.#isReading) });
  #isReading = true;
  #source;
  #stage;
  #review;
  #playback;
  #controls;
  #chart;
  #report;

  /** @param {Source} source @param {Stage} stage @param {Review} review @param {AbortSignal} signal */
  constructor(source, stage, review, signal) {
    const { seats, outcome } = source.replay;
    this.#source = source;
    this.#stage = stage;
    this.#review = review;
    const found = [...review.mistakes, ...review.swings].map(({ steps }) => steps);
    this.#playback = new Playback(source, stage, () => this.#update(), found);
    this.#controls = replayControls(this.#playback);
    this.#chart = new Chart(review, this.#playback.stops, this.#controls.slider, (place) => this.#goTo(place));
    const game = { title: outcome?.title ?? "", isAlone: seats.length === 1 };
    this.#report = report(review, game, (steps) => this.#goTo(this.#playback.stops.indexOf(steps)));
    this.#controls.root.append(this.#flip);
    this.#chart.root.append(this.#controls.root);
    this.#controls.root.addEventListener("click", ({ target }) => target === this.#flip || this.#showReport(false));
    const foot = el("footer", {}, this.#moment, seats.includes("human") && isHostOf(this.#source.id) && this.#retry);
    this.parts = [this.#chart.root, this.#report, foot];
    signal.addEventListener("abort", () => this.#playback.stop());
  }

  /** At the costliest decision, if there is one. */
  async open() {
    this.#showReport(true);
    await this.#playback.goTo(this.#playback.stops.indexOf(this.#review.mistakes.at(0)?.steps ?? this.#review.first));
  }

  /** @param {boolean} isReading */
  #showReport(isReading) {
    this.#isReading = isReading;
    this.#report.classList.toggle("read", isReading);
    fill(this.#flip, isReading ? say("review-to-board") : say("review-to-report"));
  }

  /** @param {number} place */
  #goTo(place) {
    this.#showReport(false);
    this.#playback.goTo(place).catch(complain);
  }

  #update() {
    const { id, replay } = this.#source;
    const { place, stops, atEnd, playing } = this.#playback;
    const mistake = playing ? undefined : this.#review.mistakes.find(({ steps }) => steps === stops[place]);
    this.#controls.update();
    this.#chart.show(place);
    for (const finding of this.#report.querySelectorAll(".finding")) {
      finding.setAttribute("aria-current", String(finding.getAttribute("data-steps") === String(stops[place])));
    }
    fill(this.#moment, mistake && comparison(mistake));
    this.#retry.disabled = atEnd;
    const line = atEnd ? replay.outcome?.title : mistake?.prompt;
    this.#stage.prompt(
      line ?? say("replay-step", { step: place, steps: stops.length - 1 }),
      seatLinks(replay, (other) => to.review(id, other)),
    );
    this.#stage.point(mistake?.better.offer ?? null);
  }

  async #tryAgain() {
    this.#retry.disabled = true;
    try {
      location.hash = to.play(
        (await request("retry", { game_id: this.#source.id, body: { steps: this.#playback.stops[this.#playback.place] } })).id,
      );
    } catch (error) {
      this.#retry.disabled = false;
      complain(error);
    }
  }
}
