// The line over the map: the hero's lives, how far it is to the way out, and the tallies.

import { el } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { heroLives, throbs, THROB } from "./hero-sheet.js";
import { enemyFace, sketch } from "./sketch.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent, Term} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

export class Status {
  #counters = el("div", { class: "counters" });
  root = el("div", { class: "city-head" }, el("h2", {}, say("da-city")), this.#counters);
  #redraw = redrawing(this.#counters);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {View} view */
  draw({ lives, kills, diagonals, position: [row, column] }) {
    const toGo = { name: say("da-to-go"), hint: say("da-to-go-hint") };
    this.#redraw([lives, kills, diagonals, row + column], () => [
      heroLives(this.#table, lives),
      this.#counter("exit", row + column, sketch("buildings", "exit"), say("da-to-go-short"), toGo),
      diagonals > 0 && this.#counter("diagonals", diagonals, sketch("marks", "arrow"), say("da-diagonals-short")),
      this.#counter("kills", kills, sketch("faces", enemyFace("zombies")), say("da-kills-short")),
    ]);
  }

  /** @param {string} id @param {number} count @param {Element} picture @param {string} unit @param {Partial<Term>} [own] */
  #counter(id, count, picture, unit, own) {
    const term = { ...this.#table.term("figures", id), ...own };
    const label = `${term.name}: ${count}`;
    const props = { class: `counter ${id}`, role: "img", tabindex: 0, "aria-label": label, "data-figure": id };
    return explain(el("span", props, picture, count, el("small", {}, unit)), term);
  }

  /** @param {GameEvent} event */
  animate(event) {
    const lives = this.root.querySelector(".lives");
    if (lives && throbs(event)) this.#table.move(lives, THROB);
  }
}
