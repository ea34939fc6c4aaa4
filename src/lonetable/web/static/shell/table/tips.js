// A rule in one line, the first time it matters.

import { changeSettings, settings } from "../settings.js";
import { button, el, fill } from "../ui/dom.js";
import { ruleLink } from "../ui/rulebook.js";
import { say } from "../words.js";

/** @import {Told} from "../protocol.js" */

export class Tips {
  root = el("div", { class: "tip", role: "status" });
  /** @type {Told[]} */
  #topical = [];
  /** @type {Told | undefined} */
  #shown;
  #game;

  /** @param {string} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    addEventListener("settings", () => settings.tips || this.#show(undefined), { signal });
  }

  /** @param {Told} told */
  #key = (told) => `${this.#game}/${told.kind}`;

  /** One tip at a time: the rest wait until their rule comes up again. @param {Told[]} topical The most urgent first. */
  offer(topical) {
    this.#topical = topical;
    const fresh = topical.find((told) => told.tip && !settings.seenTips.includes(this.#key(told)));
    this.#show(settings.tips ? fresh : undefined);
  }

  /** The player has had the chance to read it. */
  retire() {
    if (this.#shown) changeSettings({ seenTips: [...settings.seenTips, this.#key(this.#shown)] });
    this.#show(undefined);
  }

  /** @param {Told | undefined} told */
  #show(told) {
    this.#shown = told;
    const next = () => {
      this.retire();
      this.offer(this.#topical);
    };
    fill(
      this.root,
      told && [
        el("p", {}, told.tip),
        el(
          "div",
          { class: "tip-links" },
          button({ class: "link", onclick: next }, say("tip-done")),
          ruleLink(told.rule),
          button({ class: "link", onclick: () => changeSettings({ tips: false }) }, say("tips-off")),
        ),
      ],
    );
  }
}
