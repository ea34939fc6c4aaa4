// Blows, wounds and arrivals in the scene. All of it is decoration: the scene is right without it.

import { el } from "../../shell/ui/dom.js";
import { itemSketch, sketch, enemyDrawing } from "./sketch.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** @param {number} reach Pixels to the right. */
const lunge = (reach) => [
  { translate: "0" },
  { translate: `${reach}px`, rotate: `${reach / 6}deg`, offset: 0.3 },
  { translate: "0" },
];
const APPEAR = [
  { opacity: 0, scale: 0.7 },
  { opacity: 1, scale: 1 },
];
const SHAMBLE_IN = [
  { opacity: 0, translate: "70px" },
  { opacity: 1, translate: "0" },
];
const CLOSE_RANKS = [{ translate: "60%" }, { translate: "60%", offset: 0.5 }, { translate: "0" }];
const FALL = [
  { rotate: "0deg", opacity: 1 },
  { rotate: "14deg", opacity: 1, offset: 0.3 },
  { rotate: "80deg", opacity: 0 },
];
const FLASH = [
  { opacity: 0, scale: 0.4 },
  { opacity: 1, scale: 1, offset: 0.2 },
  { opacity: 1, offset: 0.7 },
  { opacity: 0, scale: 1.1 },
];
const FLOAT = [
  { opacity: 1, translate: "0 0" },
  { opacity: 1, offset: 0.7 },
  { opacity: 0, translate: "0 -44px" },
];
const DROP = [{ opacity: 1 }, { opacity: 0, translate: "30px 90px", rotate: "140deg" }];

export class Effects {
  #table;
  #layers;

  /** @param {Table} table @param {Record<"scene" | "backdrop" | "party" | "horde", HTMLElement>} layers */
  constructor(table, layers) {
    this.#table = table;
    this.#layers = layers;
  }

  /** @param {GameEvent} event @param {View} view */
  play({ kind, facts }, view) {
    const { backdrop, party, horde } = this.#layers;
    const actor = party.children[facts.who ?? 0];
    const zombies = [...horde.children];
    switch (kind) {
      case "building":
      case "ruins":
        return this.#move([backdrop], APPEAR);
      case "found":
        return this.#move(zombies, APPEAR);
      case "survivor":
        return this.#move([party.lastElementChild], APPEAR);
      case "zombies":
        return this.#move(zombies, SHAMBLE_IN, 0.9);
      case "noise":
        this.#mark(party.children[0], sketch("marks", "noise"), FLASH);
        return this.#move([zombies.at(-1)], SHAMBLE_IN, 1.2);
      case "turned":
        return this.#move([zombies.at(-1)], APPEAR, 1.2);
      case "killed":
        this.#move([actor], lunge(facts.how === "shoot" ? -10 : 44));
        this.#mark(zombies[0], sketch("figures", enemyDrawing(view.foe, view.kills - 1)), FALL, "falling");
        this.#mark(zombies[0], sketch("marks", "splat"), FLASH);
        return this.#move(zombies, view.zombies ? CLOSE_RANKS : [{ opacity: 0 }, { opacity: 0 }, { opacity: 1 }], 1);
      case "missed":
        if (!facts.wound) return this.#move([actor], lunge(-10));
        this.#move([zombies[0]], lunge(-44));
        return this.#wound(actor, facts.wound);
      case "mauled":
        this.#move(zombies.slice(-facts.count), lunge(-54));
        return this.#wound(actor, facts.count * this.#table.term("enemies", view.foe).facts.wounds);
      case "broke":
      case "emptied":
        return this.#mark(actor, itemSketch(this.#table, facts.weapon), DROP);
      case "wounded":
        return this.#wound(actor, facts.wound);
      case "lured":
        return this.#move(zombies.slice(-facts.count), SHAMBLE_IN, 1.2);
      case "healed":
      case "used":
        return facts.healed && this.#mark(actor, `+${facts.healed}`, FLOAT, "number healed");
    }
  }

  /** @param {(Element | null | undefined)[]} nodes @param {Keyframe[]} keyframes @param {number} [beats] */
  #move(nodes, keyframes, beats) {
    for (const node of nodes) if (node) this.#table.move(node, keyframes, beats);
  }

  /** @param {Element | undefined} figure @param {number} count */
  #wound(figure, count) {
    this.#move([figure], lunge(-14));
    this.#mark(figure, sketch("marks", "slash"), FLASH);
    this.#mark(figure, `−${count}`, FLOAT, "number");
  }

  /**
   * Show something over a figure for a moment.
   * @param {Element | undefined} figure @param {Element | string} content @param {Keyframe[]} keyframes
   */
  async #mark(figure, content, keyframes, kind = "") {
    if (!figure) return;
    const { scene } = this.#layers;
    const { left, width } = figure.getBoundingClientRect();
    const x = left + width / 2 - scene.getBoundingClientRect().left;
    const mark = scene.appendChild(el("div", { class: `effect ${kind}`, "--x": `${x}px` }, content));
    await this.#table.move(mark, keyframes, 1);
    mark.remove();
  }
}
