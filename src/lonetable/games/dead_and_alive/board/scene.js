// The building that the hero stands in, with the living and the dead facing each other.

import { el } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { say } from "../../shell/words.js";
import { buildingTerm } from "./block.js";
import { Effects } from "./effects.js";
import { companionTerm } from "./companions.js";
import { canBeHeld, drawFigure, lives } from "./figures.js";
import { enemyDrawing, isZombie, itemDrawing, itemSketch, sketch, survivorDrawing, trapSketch } from "./sketch.js";
import { here, samePlace } from "./view.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {GameEvent} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

const MOST_FALLEN = 3;

export class Scene {
  #backdrop = el("div", { class: "backdrop" });
  #party = el("div", { class: "party" });
  #horde = el("div", { class: "horde" });
  #caption = el("div", { class: "scene-caption" });
  root = el("div", { class: "scene", role: "img" }, this.#backdrop, this.#horde, this.#party, this.#caption);
  #redraw = {
    backdrop: redrawing(this.#backdrop),
    party: redrawing(this.#party),
    horde: redrawing(this.#horde),
    caption: redrawing(this.#caption),
  };
  /** The hero is drawn with what they last fought with. */
  #favourite = "";
  #table;
  #effects;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#effects = new Effects(table, {
      scene: this.root,
      backdrop: this.#backdrop,
      party: this.#party,
      horde: this.#horde,
    });
  }

  /** @param {View} view */
  draw(view) {
    const stop = here(view);
    const ablaze = view.burnt.some((place) => samePlace(place, stop.position));
    const drawing = ablaze ? "burnt" : (stop.building ?? "unknown");
    const term = buildingTerm(this.#table, stop);
    const round = view.fight?.round;
    this.#redraw.backdrop(drawing, () => [explain(sketch("buildings", drawing), term)]);
    this.#redraw.caption([term.name, round], () => [
      el("span", { class: "label" }, term.name),
      round ? el("span", { class: "round" }, say("da-round", { round })) : null,
    ]);
    this.#drawParty(view);
    this.#drawHorde(view);
    this.root.classList.toggle("crowded", view.zombies > 0);
    const { nouns } = this.#table.term("enemies", view.foe).facts;
    this.root.setAttribute("aria-label", say("da-scene", { building: term.name, zombies: view.zombies, ...nouns }));
  }

  /** @param {View} view */
  #drawParty({ character, lives: heroLives, items, companions, fight }) {
    const weapon = items.includes(this.#favourite) ? this.#favourite : items.find(canBeHeld);
    /** @param {number} who */
    const state = (who) => companions.length > 0 && fight?.attacker === who && "acting";
    /** @param {string | null} [item] */
    const held = (item) => item && itemDrawing(this.#table, item);
    const hero = { term: this.#table.term("characters", character), state: state(0), tag: lives(heroLives) };
    this.#redraw.party([heroLives, weapon, companions, fight?.attacker], () => [
      drawFigure(heroLives > 0 ? { ...hero, drawing: character, weapon: held(weapon) } : { ...hero, drawing: "grave" }),
      ...companions.map((companion, index) =>
        drawFigure({
          drawing: survivorDrawing(companion),
          term: companionTerm(this.#table, companion),
          weapon: held(companion.weapon),
          state: state(index + 1),
          tag: lives(companion.lives),
        }),
      ),
    ]);
  }

  /** @param {View} view */
  #drawHorde(view) {
    const { zombies, foe, kills, fight, fire } = view;
    const { found, zombies: met } = here(view);
    const coming = fight?.coming ?? 0;
    const term = this.#table.term("enemies", foe);
    /** Counting on from the kills keeps each zombie's looks as those before it fall. @param {number} place */
    const standing = (place) => {
      const late = place >= zombies - coming;
      const tag = late && el("span", { class: "late" }, say("da-coming"));
      return drawFigure({ drawing: enemyDrawing(foe, kills + place), term, state: late && "coming", tag });
    };
    const fallen = () => drawFigure({ drawing: isZombie(foe) ? "zombie-down" : "shadow-down", term, state: "fallen" });
    const item = this.#table.term("items", found ?? "");
    const trap = this.#table.term("traps", found ?? "");
    this.#redraw.horde([zombies, foe, coming, kills, found, Boolean(fire)], () => {
      if (fire) return [el("div", { class: "find" }, sketch("marks", "flame-2", "flame"))];
      if (zombies) return Array.from({ length: zombies }, (_, place) => standing(place));
      if (found === "zombies") return Array.from({ length: Math.min(met, MOST_FALLEN) }, fallen);
      if (found && trap.name) return [explain(el("div", { class: "find" }, trapSketch(found), el("span", {}, trap.name)), trap)];
      if (!found || !item.name) return [];
      return [explain(el("div", { class: "find" }, itemSketch(this.#table, found), el("span", {}, item.name)), item)];
    });
  }

  /** @param {GameEvent} event @param {View} view */
  animate(event, view) {
    const { who, weapon } = event.facts;
    if (who === 0 && weapon && canBeHeld(itemDrawing(this.#table, weapon))) {
      this.#favourite = weapon;
      this.#drawParty(view);
    }
    this.#effects.play(event, view);
  }
}
