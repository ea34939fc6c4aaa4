// Packs that are being made. Each change is saved in this browser at once, and can be undone while the page is open.

import { request } from "../transport.js";
import { complain } from "../ui/toast.js";
import { language, say } from "../words.js";
import { readStored, writeStored } from "../local-storage.js";

/** @import {Facts} from "../protocol.js" */

/**
 * @typedef {object} Stored
 * @property {Facts} data As in a pack's TOML file.
 * @property {number} changed When, in milliseconds.
 * @property {string} kept The id under which it was last kept among the packs.
 */

const PREFIX = "lonetable-workshop ";
const MOST_UNDOS = 200;

/** Those opened since the page was loaded, with their undo history. @type {Map<string, Draft>} */
const opened = new Map();

/** @param {string} key @returns {Stored | null} */
const read = (key) => readStored(key);

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** @param {Facts} data @returns {string} */
export const nameOf = ({ name = {} }) => name[language()] ?? Object.values(name)[0] ?? "";

export class Draft {
  /** @type {Facts[]} */
  #past = [];
  /** @type {Facts[]} */
  #future = [];
  /** The field of the last change, so that typing a name is one step to undo. */
  #typedIn = "";
  #stored;

  /** @param {string} game @param {string} id @param {Stored} stored */
  constructor(game, id, stored) {
    this.game = game;
    this.id = id;
    this.#stored = stored;
    opened.set(this.#key, this);
  }

  /** @param {string} game @param {Facts} data */
  static create(game, data) {
    const draft = new Draft(game, Date.now().toString(36), { data, changed: 0, kept: "" });
    draft.#save(data);
    return draft;
  }

  /** One that another tab has changed since is read again. @param {string} game @param {string} id */
  static open(game, id) {
    const key = `${PREFIX}${game} ${id}`;
    const [known, stored] = [opened.get(key), read(key)];
    return stored && stored.changed > (known?.changed ?? 0) ? new Draft(game, id, stored) : known;
  }

  /** The latest comes first. */
  static all() {
    const addresses = [...new Set([...storedKeys(), ...opened.keys()])].map((key) => key.split(" "));
    return addresses.flatMap(([, game, id]) => Draft.open(game, id) ?? []).sort((one, other) => other.changed - one.changed);
  }

  get #key() {
    return `${PREFIX}${this.game} ${this.id}`;
  }

  get data() {
    return this.#stored.data;
  }

  get changed() {
    return this.#stored.changed;
  }

  get name() {
    return nameOf(this.data);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Facts} data @param {string} [typedIn] */
  change(data, typedIn = "") {
    if (!typedIn || typedIn !== this.#typedIn) this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.data];
    this.#typedIn = typedIn;
    this.#future = [];
    this.#save(data);
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** Keep it among the packs, in place of its last version. @returns {Promise<string>} The option `pack` that plays it. */
  async keep() {
    const { data, kept } = this.#stored;
    const { id, pack } = await request("save_pack", { game: this.game, body: { data, replaces: kept } });
    this.#stored.kept = id;
    this.#save(this.data);
    return pack;
  }

  remove() {
    opened.delete(this.#key);
    if (read(this.#key)) localStorage.removeItem(this.#key);
  }

  /** @param {Facts[]} from @param {Facts[]} onto */
  #step(from, onto) {
    const data = from.pop();
    if (!data) return;
    onto.push(this.data);
    this.#typedIn = "";
    this.#save(data);
  }

  /** @param {Facts} data */
  #save(data) {
    this.#stored = { ...this.#stored, data, changed: Date.now() };
    if (!writeStored(this.#key, this.#stored)) complain(say("workshop-unsaved"));
  }
}
