// Who has been hurt since the player's last answer, and how the scene's goal has moved. A phone shows this, as its log is in a drawer.

import { classes, el, fill } from "../../shell/ui/dom.js";
import { say } from "../../shell/words.js";
import { face, modelOf, nameOf } from "./figures.js";

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {Model, Moment} from "./view.js" */

/** More would hide the street. The seat's own come first. */
const MOST = 4;
const HEADLINES = ["fled", "took", "dropped", "holding", "freed"];

export class News {
  /** The log says the same aloud. */
  root = el("div", { class: "news", "aria-hidden": "true" });
  /** The markers that each model has taken, by its number. @type {Map<number, number>} */
  #harm = new Map();
  /** The last thing that changed the scene as a whole. @type {GameEvent | null} */
  #headline = null;
  #wasAsked = false;
  #moment;

  /** @param {Moment} moment */
  constructor(moment) {
    this.#moment = moment;
  }

  /** @param {GameEvent} event */
  hear(event) {
    const { kind, facts } = event;
    if (HEADLINES.includes(kind)) this.#headline = event;
    if (kind === "scene-over") this.clear();
    if (kind === "marked" || kind === "out")
      this.#harm.set(facts.model, (this.#harm.get(facts.model) ?? 0) + (facts.count ?? 0));
  }

  /** It is shown with a question, and leaves with the answer. */
  follow() {
    const { question, view } = this.#moment;
    if (this.#wasAsked && !question) this.clear();
    this.#wasAsked = question !== "";
    const hurt = question ? [...this.#harm.keys()].map((number) => modelOf(view, number)) : [];
    hurt.sort((one, other) => Number(other.seat === view.seat) - Number(one.seat === view.seat));
    const headline = question ? this.#headline : null;
    fill(
      this.root,
      headline && el("p", { class: `headline side-${headline.seat}` }, headline.text),
      hurt.slice(0, headline ? MOST / 2 : MOST).map((model) => this.#item(model)),
    );
  }

  clear() {
    this.#harm.clear();
    this.#headline = null;
  }

  /** @param {Model} model */
  #item(model) {
    const isOut = model.status === "out";
    const facts = { name: nameOf(this.#moment, model), count: this.#harm.get(model.number) ?? 0 };
    return el(
      "p",
      { class: classes(`side-${model.seat}`, isOut && "out") },
      face(this.#moment.view, model),
      isOut ? say("dm-news-out", facts) : say("dm-news-hurt", facts),
    );
  }
}
