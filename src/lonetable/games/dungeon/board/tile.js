// One location on the map. It stays in the page from frame to frame, and only its changed layers are drawn again.

import { svg } from "../../shell/ui/dom.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { explain } from "../../shell/ui/tooltip.js";
import { at, box, CARD, keysFor } from "./grid.js";
import { locationFace, piecesOn } from "./location.js";
import { errandsAt } from "./quests.js";
import { riskRows } from "./risks.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Place, View} from "./view.js" */
/** @typedef {{label: string, offer?: Offer, choose: () => void}} Way A step has its offer; a longer walk has none. */

export class Tile {
  #layers = [svg("g"), svg("g"), svg("g")];
  #redraw = this.#layers.map(redrawing);
  #words = svg("text", { class: "unseen" });
  #halo = svg("rect", { class: "halo", ...box(CARD + 12, CARD + 12, { rx: 15 }) });
  body = svg("g", { "aria-hidden": "true" }, this.#halo, this.#layers);
  root = svg("g", { class: "tile", onclick: () => this.way?.choose() }, this.body, this.#words);
  /** @type {Way | undefined} */
  way;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {View} view @param {Place} place @param {Way | undefined} way */
  draw(view, place, way) {
    const table = this.#table;
    const { id, doors, ward, monster, treasures } = place;
    const offer = way?.offer;
    const errands = errandsAt(view, id);
    const [face, risks, pieces] = this.#redraw;
    face(doors, () => locationFace(table, id, doors));
    risks(offer?.facts ?? null, () => (offer ? riskRows(offer.facts) : []));
    pieces([ward, monster, treasures, place.attached, errands], () => piecesOn(table, place, errands));

    this.way = way;
    this.#halo.toggleAttribute("data-lit", offer !== undefined);
    const term = table.term("cards", id);
    const visited = place.visited && id !== view.heroes[view.seat]?.location && table.term("marks", "visited").hint;
    const present = [monster, ...errands.map(({ quest }) => quest)].flatMap((thing) =>
      thing ? `${table.term("cards", thing.id).name}.` : [],
    );
    const hint = [offer?.hint, term.hint, visited, ...present].filter(Boolean).join(" ");
    explain(this.root, { name: way?.label ?? term.name, hint, rule: term.rule, odds: offer?.odds });
    this.#words.textContent = way ? `${way.label}. ${offer?.hint ?? ""}` : "";
    const attributes = {
      transform: at(place),
      // While a card is being laid, Tab goes straight to the places for it.
      tabindex: view.drawn ? "-1" : "0",
      role: way ? "button" : "img",
      "aria-label": way ? undefined : `${term.name}. ${hint}`,
      "data-location": id,
      "data-focus": `location-${id}`,
      "data-action": offer?.action,
      "data-keys": offer && keysFor(offer.subject),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (!value) this.root.removeAttribute(name);
      else if (this.root.getAttribute(name) !== value) this.root.setAttribute(name, value);
    }
  }
}
