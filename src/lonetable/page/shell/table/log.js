// The game so far, told as a story.

import { el } from "../ui/dom.js";
import { explain } from "../ui/tooltip.js";
import { say } from "../words.js";

/** @import {GameEvent} from "../protocol.js" */

/** A sentence that opens with its roll, as in "7: a house", shows the number as a die. @param {GameEvent} event */
function wording({ text, chance, facts }) {
  const opening = `${facts.roll}: `;
  if (!chance || !text.startsWith(opening)) return [text];
  const rest = text.slice(opening.length);
  return [el("b", { class: "roll" }, facts.roll), "\u00a0", rest.charAt(0).toUpperCase() + rest.slice(1)];
}

export class Log {
  root = el("div", { class: "log", role: "log", tabindex: 0, "aria-label": say("log") });
  /** @type {{event: GameEvent, node: HTMLElement}[]} */
  #told = [];
  /** @type {(event: GameEvent) => boolean} */
  opensParagraph = (event) => event.step !== this.#told.at(-1)?.event.step;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(() => this.#scrollToEnd());
    observer.observe(this.root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {GameEvent[]} events */
  add(events) {
    for (const event of events.filter(({ text }) => text)) {
      if (!this.root.lastChild || this.opensParagraph(event)) this.root.append(el("p"));
      const node = el("span", { "data-kind": event.kind, "data-seat": event.seat }, wording(event), " ");
      if (event.tip) explain(node, { hint: event.tip, rule: event.rule });
      this.root.lastElementChild?.append(node);
      this.#told.push({ event, node });
    }
    this.#scrollToEnd();
  }

  /**
   * Make the log tell just these events. Only the difference is written, and so read aloud.
   * @param {GameEvent[]} events
   */
  tell(events) {
    const worded = events.filter(({ text }) => text);
    const parting = this.#told.findIndex(({ event }, index) => event.text !== worded[index]?.text);
    for (const { node } of parting < 0 ? [] : this.#told.splice(parting)) {
      (node.parentElement?.childElementCount === 1 ? node.parentElement : node).remove();
    }
    this.add(worded.slice(this.#told.length));
  }

  /** @param {number} step */
  wordsOf(step) {
    return this.#told.flatMap(({ event }) => (event.step === step ? [event.text] : [])).join(" ");
  }

  #scrollToEnd() {
    requestAnimationFrame(() => (this.root.scrollTop = this.root.scrollHeight));
  }
}
