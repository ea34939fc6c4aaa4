// Puts the guides for the present question, and for the point or the order being weighed, on the street.

import { fill } from "../../shell/ui/dom.js";
import { isOrdering } from "./choices.js";
import { modelOf, nameOf } from "./figures.js";
import * as guides from "./guides.js";
import { layOutTags, tag } from "./tags.js";

/** @import {Ordering} from "./ordering.js" */
/** @import {Pointing} from "./pointing.js" */
/** @import {Street} from "./street.js" */
/** @import {Tag} from "./tags.js" */
/** @import {Guide, Moment, Spot} from "./view.js" */

/**
 * @typedef {object} Sketch
 * @property {number[][]} [sight]
 * @property {(Element | null | undefined | false)[]} lines
 * @property {Tag[]} tags
 * @property {Spot} [end] Where the model would stand.
 * @property {Spot | null | false} [refused]
 */

export class Chalk {
  /** @type {Tag[]} */
  #tags = [];
  /** @type {Spot[]} */
  #ghosts = [];
  /** The ground that is lit, which is costly to draw again. @type {unknown} */
  #lit;
  #moment;
  #street;
  #pointing;
  #ordering;

  /** @param {Moment} moment @param {Street} street @param {Pointing} pointing @param {Ordering} ordering */
  constructor(moment, street, pointing, ordering) {
    this.#moment = moment;
    this.#street = street;
    this.#pointing = pointing;
    this.#ordering = ordering;
  }

  draw() {
    const street = this.#street;
    const { view, guide, offers, hinted } = this.#moment;
    if (!view.town) return street.clearGuides();
    this.#light();
    const model = guide.model ? modelOf(view, guide.model) : null;
    const { sight, lines, tags, end, refused } = isOrdering(this.#moment) ? this.#order() : this.#point();
    const pending = guides.pending(view, offers);
    fill(street.shade, sight && guides.unseen(view.town.size, sight));
    fill(street.lines, pending.lines, lines, refused && end && guides.ray(end, refused, "beyond"));
    fill(
      street.notes,
      hinted && guides.hinted(view, hinted),
      refused && guides.cross(refused),
      model && end && guides.ghost(view, { ...model, mounted: model.mounted || this.#moment.stance === "mounted" }, end),
    );
    const incoming = guide.incoming ? [guides.incomingTag(view, guide.incoming)] : [];
    this.#tags = [...pending.tags, ...incoming, ...tags, ...this.#names()];
    this.#ghosts = end ? [end] : [];
    this.label();
  }

  /** Set out the tags again, as when the camera has moved. */
  label() {
    fill(this.#street.tags, layOutTags(this.#tags, this.#ghosts, this.#street));
  }

  #light() {
    const { guide } = this.#moment;
    const rings = isOrdering(this.#moment) && guide.rings;
    const level = guide.levels?.[this.#moment.stance === "roof" ? 1 : 0];
    const lit = rings || guide.reach || level;
    if (lit === this.#lit) return;
    this.#lit = lit;
    fill(this.#street.ground, rings && guides.rings(rings), guide.reach && guides.reach(guide.reach), level && guides.legalGround(level));
  }

  /** Who acts, and against whom, while the player only watches or replies. */
  #names() {
    const { view, guide } = this.#moment;
    const numbers = guide.model ? [] : [view.activation?.model, view.activation?.target];
    return numbers.flatMap((number) => {
      const model = number ? modelOf(view, number) : null;
      return model?.spot && model.status === "in" ? [tag(model.spot, -29, nameOf(this.#moment, model), "name")] : [];
    });
  }

  /** @returns {Sketch} */
  #point() {
    const { view, guide } = this.#moment;
    const { proposal } = this.#pointing;
    const offer = proposal?.offer;
    const path = offer?.facts.path;
    const end = offer?.facts.spot ?? path?.at(-1);
    const from = end ?? modelOf(view, guide.model ?? 0)?.spot;
    /** @type {Guide} */
    const { sight, enemies = [] } = offer?.facts ?? guide;
    return {
      sight,
      end,
      refused: Boolean(proposal?.refusal) && proposal?.point,
      lines: [...(from ? guides.sightLines(view, from, enemies) : []), path && guides.tape(path)],
      tags: [...(path ? [guides.lengthTag(path, offer?.facts.length)] : []), ...guides.oddsTags(view, enemies, Boolean(path))],
    };
  }

  /** @returns {Sketch} */
  #order() {
    const { view, guide } = this.#moment;
    const { order, plans } = this.#ordering;
    const spotOf = (/** @type {number} */ number) => modelOf(view, number).spot ?? [];
    const start = spotOf(guide.model ?? 0);
    if (!order) {
      const shots = (guide.targets ?? []).flatMap(({ model, odds }) => (odds ? [{ spot: spotOf(model), odds }] : []));
      return {
        refused: plans?.wish.place,
        lines: shots.map(({ spot }) => guides.ray(start, spot, "shot")),
        tags: [...shots.map(({ spot, odds }) => guides.volleyTag(spot, odds)), ...guides.ringTags(view, guide)],
      };
    }
    const { path, stops, target, odds, enemies, sight, steps } = order;
    const firing = steps.filter(({ deed }) => deed === "shoot" || deed === "both-barrels");
    return {
      sight,
      end: stops.at(-1),
      refused: plans?.snag === "short" && plans.wish.place,
      lines: [
        ...guides.sightLines(view, stops.at(-1) ?? start, enemies),
        ...(target ? firing.map(({ from }) => guides.ray(from, spotOf(target), "ordered")) : []),
        path && guides.tape(path),
        ...stops.slice(0, -1).map(guides.stop),
      ],
      tags: [
        ...(target && odds ? [guides.volleyTag(spotOf(target), odds)] : []),
        ...(path ? [guides.lengthTag(path, order.length)] : []),
        ...guides.oddsTags(view, enemies, true),
      ],
    };
  }
}
