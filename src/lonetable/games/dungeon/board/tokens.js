// The heroes' pieces, which slide from card to card.

import { svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { markSymbol, stamp } from "./art.js";
import { centre } from "./grid.js";
import { medallion } from "./location.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {View} from "./view.js" */

const RADIUS = 34;

export class Tokens {
  root = svg("g", { "aria-hidden": "true" });
  /** @type {{node: SVGGElement, redraw: ReturnType<typeof redrawing>}[]} */
  #pieces = [];
  #table;
  #choose;

  /** @param {Table} table @param {(location: string) => void} choose A click on a piece is one on its card. */
  constructor(table, choose) {
    this.#table = table;
    this.#choose = choose;
  }

  /** @param {number} seat */
  #add(seat) {
    const node = svg("g", { class: "token", "data-seat": seat });
    node.addEventListener("click", () => this.#choose(node.dataset.at ?? ""));
    this.root.append(node);
    return { node, redraw: redrawing(node) };
  }

  /** @param {View} view */
  draw({ heroes, map, quests, seat: active }) {
    for (const { node } of this.#pieces.splice(heroes.length)) node.remove();
    for (const [seat, hero] of heroes.entries()) {
      const { node, redraw } = (this.#pieces[seat] ??= this.#add(seat));
      const place = map.find(({ id }) => id === hero.location) ?? map[0];
      const together = heroes.filter(({ location, dead }) => location === hero.location && !dead);
      const spread = together.indexOf(hero) - (together.length - 1) / 2;
      const aside = together.length === 1 && seat === active;
      const { x, y } = centre(place);
      node.style.setProperty("--x", `${x + spread * (104 / together.length + 8) - (place.monster ? 22 : 0)}px`);
      node.style.setProperty("--y", `${y - (aside ? 0 : 16)}px`);
      node.style.setProperty("--size", String(aside ? 1 : seat === active ? 0.8 : 0.62));
      node.classList.toggle("fallen", hero.dead);
      node.dataset.at = hero.location;
      const leads = quests.some(({ escort }) => escort?.leader === seat);
      explain(node, this.#table.term("cards", hero.id));
      redraw([hero.id, hero.in_pit, leads, heroes.length], () => [
        svg("circle", { class: "plinth", r: RADIUS + 9 }),
        ...medallion(this.#table, hero.id, RADIUS),
        hero.in_pit && stamp(markSymbol("pit"), 36, { x: -28, y: 26 }),
        leads && stamp(markSymbol("escort"), 36, { x: 30, y: -24 }),
        heroes.length > 1 && svg("circle", { class: "rim", cx: 26, cy: 26, r: 15 }),
        heroes.length > 1 && svg("text", { x: 26, y: 34 }, seat + 1),
      ]);
    }
  }
}
