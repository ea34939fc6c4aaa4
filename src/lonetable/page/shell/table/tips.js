// Shows a rule in one line, the first time it matters.

import { changeSettings, settings } from "../settings.js";
import { button, disclosure, el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { ruleLink } from "../ui/rulebook.js";
import { say } from "../words.js";

/** @import {Told} from "../protocol.js" */

const MOST_IN_A_ROW = 2;

export class Tips {
  root = el("div", { class: "tip", role: "status" });
  /** @type {Told[]} */
  #topical = [];
  #read = 0;
  /** @type {Told | undefined} */
  #shown;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    addEventListener("settings", () => settings.tips || this.#show(undefined), { signal });
  }

  /**
   * One tip at a time, and a few to a question: the rest wait until their rule comes up again.
   * @param {Told[]} topical The most urgent first.
   */
  offer(topical) {
    this.#topical = topical;
    this.#read = 0;
    this.#showNext();
  }

  #showNext() {
    const fresh = this.#topical.find(({ tip }) => tip && !settings.seenTips.includes(tip));
    this.#show(settings.tips && this.#read++ < MOST_IN_A_ROW ? fresh : undefined);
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
      this.#showNext();
    };
    fill(
      this.root,
      told && [
        el("p", {}, told.tip),
        // A phone shows these two, and the links only when they are asked for.
        el(
          "div",
          { class: "tip-short" },
          disclosure({ class: "icon-button", "aria-label": say("more") }, icon("more")),
          iconButton("tick", say("tip-done"), { onclick: next }),
        ),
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
