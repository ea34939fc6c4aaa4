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

  /** @param {AbortSignal} signal */
  constructor(signal) {
    addEventListener("settings", () => settings.tips || this.#show(undefined), { signal });
  }

  /**
   * One tip at a time: the rest wait until their rule comes up again.
   * @param {Told[]} topical The most urgent first.
   */
  offer(topical) {
    this.#topical = topical;
    const fresh = topical.find(({ tip }) => tip && !settings.seenTips.includes(tip));
    this.#show(settings.tips ? fresh : undefined);
  }

  /** The player has had the chance to read it. */
  retire() {
    if (this.#shown?.tip) changeSettings({ seenTips: [...settings.seenTips, this.#shown.tip] });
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
