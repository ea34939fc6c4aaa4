// The line beside a form's button: what to expect, or what is wrong.

import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { wording } from "../ui/toast.js";
import { language, say } from "../words.js";

/** @import {Option} from "../protocol.js" */

const SETTLING_MS = 250;

/**
 * A refusal names options as the terminal takes them: `mode=solo`, or `kill_on` or `rat.life` alone. In English a plain name may be
 * a word of the sentence, and reads well as it is.
 * @param {string} text @param {Option[]} options
 */
const inFormWords = (text, options) =>
  text.replace(/(?<![\w«".-])([a-z][\w-]*\.[a-z]+|[a-z_]+)(?:=([\w-]+))?/g, (typed, name, value) => {
    const option = options.find((each) => each.name === name);
    if (!option || (!value && language() === "en" && !/[_.]/.test(name))) return typed;
    const choice = option.choices?.find(({ id }) => id === value);
    return say("quoted", { text: choice?.name ?? (value ? `${option.label}: ${value}` : option.label) });
  });

export class Verdict {
  root = el("p", { class: "verdict", role: "status" });
  #said = 0;
  #asking = Promise.resolve();
  #declared;

  /** @param {Option[]} declared */
  constructor(declared) {
    this.#declared = declared;
  }

  /** @param {string} text */
  tell(text) {
    this.#said++;
    fill(this.root, text).classList.remove("refused");
  }

  /** @param {unknown} error */
  refuse(error) {
    this.#said++;
    fill(this.root, icon("warning"), inFormWords(wording(error), this.#declared)).classList.add("refused");
  }

  /**
   * Asks once the player pauses, one request at a time, unless more is said first.
   * @param {() => Promise<string>} ask
   */
  tellSoon(ask) {
    const said = ++this.#said;
    const isWanted = () => said === this.#said;
    const pause = new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    this.#asking = Promise.all([pause, this.#asking]).then(async () => {
      if (!isWanted() || !this.root.isConnected) return;
      await ask().then(
        (text) => isWanted() && this.tell(text),
        (error) => isWanted() && this.refuse(error),
      );
    });
  }
}
