// Asks the rules about a wish that keeps changing. Only one question is out at a time, and the latest wish is asked next.

import { complain } from "../../shell/ui/toast.js";

/** @template Wish, Answer */
export class Inquiry {
  /** @type {Wish | null} */
  wish = null;
  /** @type {Answer | null} */
  answer = null;
  /** Settles once the latest wish is answered. @type {Promise<void> | null} */
  pending = null;
  /** Whether the answer that is on its way is to a question that has been dropped. */
  #isStale = false;
  #question;
  #onchange;

  /** @param {(wish: Wish) => Promise<Answer>} question @param {() => void} onchange */
  constructor(question, onchange) {
    this.#question = question;
    this.#onchange = onchange;
  }

  /** @param {Wish} wish */
  ask(wish) {
    this.wish = wish;
    if (this.pending) return this.pending;
    this.pending = this.#askLatest()
      .catch(complain)
      .finally(() => {
        this.pending = null;
        this.#onchange();
      });
    this.#onchange();
    return this.pending;
  }

  forget() {
    this.wish = this.answer = null;
    this.#isStale = true;
  }

  async #askLatest() {
    for (let asked = null; this.wish && this.wish !== asked; ) {
      asked = this.wish;
      this.#isStale = false;
      const answer = await this.#question(asked);
      if (this.#isStale) continue;
      this.answer = answer;
      if (asked !== this.wish) this.#onchange();
    }
  }
}
