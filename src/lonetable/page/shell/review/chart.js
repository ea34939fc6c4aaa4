// The chance to win, step by step. It is also the slider that winds the game.

import { el, svg } from "../ui/dom.js";
import { say } from "../words.js";
import { percent } from "./figures.js";
import { scaleFor } from "./scale.js";

/** @import {Review} from "../protocol.js" */

export class Chart {
  #reading = el("strong");
  #cursor = el("span", { class: "chart-cursor" });
  #chances;
  #scale;
  #exact;
  #slider;

  /**
   * @param {Review} review @param {number[]} stops The steps that are drawn, evenly spaced.
   * @param {HTMLInputElement} slider Lies unseen over the plot, for keys and screen readers.
   * @param {(place: number) => void} goTo
   */
  constructor({ chart, exact, mistakes }, stops, slider, goTo) {
    this.#chances = stops.map((stop) => (chart.findLast(({ steps }) => steps <= stop) ?? chart[0]).chance);
    this.#scale = scaleFor(this.#chances);
    this.#exact = exact;
    this.#slider = slider;
    const ticks = this.#scale.ticks.map((chance) =>
      el("span", { class: "chart-tick", "--y": this.#scale.height(chance) }, percent(chance, true)),
    );
    const marks = mistakes.map(({ steps }, rank) => {
      const place = stops.indexOf(steps);
      return el("span", { class: "rank", "data-place": place, ...this.#spot(place) }, rank + 1);
    });
    const drawing = el("div", { "aria-hidden": "true" }, ticks, this.#curve(), this.#cursor, marks.toReversed());
    const plot = el("div", { class: "plot" }, drawing, slider);
    this.#listen(plot, goTo);
    this.root = el(
      "section",
      { class: "chart" },
      el("header", {}, el("h2", {}, say("chance-to-win")), this.#reading),
      plot,
      this.#scale.isLog && el("small", {}, say("review-log-scale")),
    );
  }

  get #last() {
    return this.#chances.length - 1;
  }

  /** @param {number} place */
  #spot(place) {
    return { "--x": place / Math.max(1, this.#last), "--y": this.#scale.height(this.#chances[place]) };
  }

  #curve() {
    const line = this.#chances.map((chance, place) => `${place},${(1 - this.#scale.height(chance)).toFixed(4)}`);
    return svg(
      "svg",
      { viewBox: `0 0 ${Math.max(1, this.#last)} 1`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,1 ${line.join(" ")} ${this.#last},1` }),
      svg("polyline", { points: line.join(" ") }),
    );
  }

  /** @param {HTMLElement} plot @param {(place: number) => void} goTo */
  #listen(plot, goTo) {
    /** @param {PointerEvent} event */
    const wind = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      goTo(Math.round(((clientX - left) / width) * this.#last));
    };
    plot.addEventListener("pointerdown", (event) => {
      const marked = event.target instanceof HTMLElement && event.target.dataset.place;
      if (marked) return goTo(Number(marked));
      plot.setPointerCapture(event.pointerId);
      wind(event);
    });
    plot.addEventListener("pointermove", (event) => plot.hasPointerCapture(event.pointerId) && wind(event));
  }

  /** @param {number} place */
  show(place) {
    // How the game ended is no estimate.
    const figure = percent(this.#chances[place], this.#exact || place === this.#last);
    this.#reading.textContent = figure;
    this.#slider.setAttribute("aria-valuetext", `${say("replay-step", { step: place, steps: this.#last })}: ${figure}`);
    for (const [name, value] of Object.entries(this.#spot(place))) this.#cursor.style.setProperty(name, String(value));
  }
}
