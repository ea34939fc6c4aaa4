// The town that is being laid out, what is selected in it, and its history. All three outlast a reload.

import { recall, remember } from "../../../shell/tab-memory.js";
import { GAME } from "../view.js";
import { pieceAt } from "./facts.js";
import { readStored, writeStored } from "../../../shell/local-storage.js";

/** @import {Path, Town} from "./facts.js" */
/** @typedef {{town: Town, selected: Path | null}} Moment */
/** @typedef {(town: Town) => Path | null | void} Edit It may return what is then selected. */

const NAME = `town ${GAME}`;
const STORED_AS = `lonetable-latest ${NAME}`;
const KEPT_STEPS = 100;

/** A new tab goes on from the latest town of any other. @returns {Town | null} */
const latestTown = () => readStored(STORED_AS);

/** As JSON with its keys sorted, since a pack has its own order. @param {Town} town */
const inOrder = (town) =>
  JSON.stringify(town, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  );

/** It sends "change" for every change, those in the middle of a drag included. */
export class Draft extends EventTarget {
  /** @type {Moment[]} */
  #history;
  #place;
  /** The town as a drag has it so far. @type {Town | null} */
  #tried = null;

  /** @param {Town} blank */
  constructor(blank) {
    super();
    const [kept, latest] = [recall(NAME), latestTown()];
    this.isNew = !kept && !latest;
    this.#history = kept?.history ?? [{ town: latest ?? blank, selected: null }];
    /** @type {number} */
    const place = kept?.place ?? 0;
    this.#place = place;
  }

  get #now() {
    return this.#history[this.#place];
  }

  get town() {
    return this.#tried ?? this.#now.town;
  }

  get selected() {
    return this.#now.selected;
  }

  get isDragged() {
    return this.#tried !== null;
  }

  /** @param {number} steps */
  canStep(steps) {
    return this.#place + steps in this.#history;
  }

  /** Whether the draft was once this very town, and so has grown out of it. @param {Town} town */
  hasBeen(town) {
    return this.#history.some((moment) => inOrder(moment.town) === inOrder(town));
  }

  /** Undo or redo. @param {number} steps */
  step(steps) {
    if (this.canStep(steps)) this.#place += steps;
    this.#settle();
  }

  /** @param {Path | null} path */
  select(path) {
    this.#now.selected = path;
    this.#settle();
  }

  /** @param {Edit} edit */
  change(edit) {
    const town = structuredClone(this.#now.town);
    const selected = edit(town);
    this.replace(town, selected === undefined ? this.selected : selected);
  }

  /** @param {Town} town @param {Path | null} selected */
  replace(town, selected = null) {
    if (JSON.stringify(town) !== JSON.stringify(this.#now.town)) {
      const now = { town, selected: selected && pieceAt(town, selected) ? selected : null };
      this.#history = [...this.#history.slice(0, this.#place + 1), now].slice(-KEPT_STEPS);
      this.#place = this.#history.length - 1;
    }
    this.#settle();
  }

  /** Show what an edit would do, in place of any that was tried before. With none, drop that. @param {Edit} [edit] */
  tryOut(edit) {
    this.#tried = edit ? structuredClone(this.#now.town) : null;
    if (this.#tried) edit?.(this.#tried);
    this.dispatchEvent(new Event("change"));
  }

  #settle() {
    remember(NAME, { history: this.#history, place: this.#place });
    writeStored(STORED_AS, this.#now.town);
    this.tryOut();
  }
}
