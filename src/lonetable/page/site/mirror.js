// Keeps a folder of Python's, which is in memory, the same as a copy in IndexedDB.
//
// Files are stored in blocks, and only the blocks that were written are saved. Each save is one transaction and has the
// next generation number. A tab that finds another number there saves nothing, so no tab overwrites another, and none
// holds a lock while a phone has it frozen.

import { Trouble } from "./site.js";

const BLOCK = 16_384;

/** @typedef {{size: number, changed: number}} FileState */
/** `id` tells this storage from one that was cleared and begun again.
 * @typedef {{id: number, generation: number, files: Record<string, FileState>}} State */
/** @typedef {{path: string, index: number, generation: number, bytes: Uint8Array}} Block */

/** @returns {State} */
const nothing = () => ({ id: 0, generation: 0, files: {} });

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("state");
    request.result.createObjectStore("blocks", { keyPath: ["path", "index"] }).createIndex("generation", "generation");
  };
  return result(request);
}

export class Mirror {
  /** What the folder held when it was last loaded or saved. */
  #state = nothing();
  /** Each file's node then. A file that is replaced whole has a new one. @type {Map<string, unknown>} */
  #nodes = new Map();
  /** The blocks that were written since, by node. @type {WeakMap<object, Set<number>>} */
  #written = new WeakMap();
  #isSpoilt = false;
  /** @type {IDBDatabase | null} */
  #database = null;
  #fs;
  #folder;
  #name;

  /** @param {any} fs Emscripten's file system. @param {string} folder @param {string} name Of the database. */
  constructor(fs, folder, name) {
    this.#fs = fs;
    this.#folder = folder;
    this.#name = name;
    fs.mkdirTree(folder);
    const { write } = fs;
    /** @param {any} stream @param {unknown} buffer @param {number} offset @param {number} length @param {any[]} rest */
    fs.write = (stream, buffer, offset, length, ...rest) => {
      const count = write(stream, buffer, offset, length, ...rest);
      const start = rest[0] ?? stream.position - count;
      const blocks = this.#written.get(stream.node) ?? new Set();
      for (let index = Math.floor(start / BLOCK); index * BLOCK < start + count; index++) blocks.add(index);
      this.#written.set(stream.node, blocks);
      return count;
    };
  }

  /** Take up what other tabs have saved, and drop what could not be saved. Returns whether the folder has changed. */
  load() {
    return this.#transact("readonly", async (states, blocks) => {
      /** @type {State | undefined} */
      const stored = await result(states.get(0));
      if (!stored && !this.#isSpoilt) {
        this.#state = nothing(); // if the storage was cleared under us, the next save puts everything back
        return false;
      }
      const state = stored ?? nothing();
      const since = this.#isSpoilt || state.id !== this.#state.id ? -1 : this.#state.generation;
      if (since === state.generation) return false;
      this.#apply(state, await result(blocks.index("generation").getAll(IDBKeyRange.lowerBound(since, true))));
      return true;
    });
  }

  /** Save what has changed, whole or not at all. Returns false if another tab has saved first. */
  async save() {
    const [before, files] = [this.#state, this.#files()];
    const changes = [...files].map(([path, file]) => ({ path, ...file, indices: this.#changedBlocks(path, file) }));
    const changed = changes.filter(({ path, size, indices }) => indices.length || size !== before.files[path]?.size);
    const gone = Object.keys(before.files).filter((path) => !files.has(path));
    if (!changed.length && !gone.length) return true;

    const generation = before.generation + 1;
    const listing = Object.fromEntries([...files].map(([path, { size, changed }]) => [path, { size, changed }]));
    const state = { id: before.id || Math.random(), generation, files: listing };
    this.#isSpoilt = true;
    const isSaved = await this.#transact("readwrite", async (states, blocks) => {
      const stored = (await result(states.get(0))) ?? nothing();
      if (stored.id !== before.id || stored.generation !== before.generation) return false;
      /** @param {string} path @param {number} size */
      const cut = (path, size) => blocks.delete(IDBKeyRange.bound([path, Math.ceil(size / BLOCK)], [path, Infinity]));
      for (const path of gone) cut(path, 0);
      for (const { path, size, indices } of changed) {
        if (size < before.files[path]?.size) cut(path, size);
        const stream = this.#fs.open(`${this.#folder}/${path}`, "r");
        for (const index of indices) {
          const bytes = new Uint8Array(Math.min(BLOCK, size - index * BLOCK));
          this.#fs.read(stream, bytes, 0, bytes.length, index * BLOCK);
          blocks.put({ path, index, generation, bytes });
        }
        this.#fs.close(stream);
      }
      states.put(state, 0);
      return true;
    });
    if (isSaved) this.#settle(state);
    return isSaved;
  }

  /** Have the next load set the folder back to what is stored. */
  discard() {
    this.#isSpoilt = true;
  }

  /** @param {string} path @param {{node: object, size: number}} file */
  #changedBlocks(path, { node, size }) {
    const count = Math.ceil(size / BLOCK);
    const old = this.#nodes.get(path) === node ? (this.#state.files[path]?.size ?? 0) : 0;
    const firstNew = old === size ? count : Math.floor(Math.min(old, size) / BLOCK);
    const rewritten = [...(this.#written.get(node) ?? [])].filter((index) => index < firstNew);
    return [...rewritten, ...Array.from({ length: count - firstNew }, (_, index) => firstNew + index)];
  }

  /** @param {State} state @param {Block[]} blocks */
  #apply(state, blocks) {
    const fs = this.#fs;
    for (const path of this.#files().keys()) if (!(path in state.files)) fs.unlink(`${this.#folder}/${path}`);
    for (const [path, { size, changed }] of Object.entries(state.files)) {
      const whole = `${this.#folder}/${path}`;
      fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      fs.close(fs.open(whole, "a"));
      fs.truncate(whole, size);
      const stream = fs.open(whole, "r+");
      for (const { path: of, index, bytes } of blocks) if (of === path) fs.write(stream, bytes, 0, bytes.length, index * BLOCK);
      fs.close(stream);
      fs.utime(whole, changed, changed);
    }
    this.#settle(state);
  }

  /** @param {State} state */
  #settle(state) {
    this.#state = state;
    this.#nodes = new Map([...this.#files()].map(([path, { node }]) => [path, node]));
    this.#written = new WeakMap();
    this.#isSpoilt = false;
  }

  /** @param {string} within @param {Map<string, FileState & {node: object}>} found */
  #files(within = "", found = new Map()) {
    for (const name of this.#fs.readdir(`${this.#folder}/${within}`)) {
      if (name === "." || name === "..") continue;
      const whole = `${this.#folder}/${within}${name}`;
      const { mode, size, mtime } = this.#fs.stat(whole);
      if (this.#fs.isDir(mode)) this.#files(`${within}${name}/`, found);
      else found.set(within + name, { node: this.#fs.lookupPath(whole).node, size, changed: +mtime });
    }
    return found;
  }

  /**
   * Resolves once the transaction is on the disk.
   * @template T @param {IDBTransactionMode} mode
   * @param {(states: IDBObjectStore, blocks: IDBObjectStore) => Promise<T>} work
   */
  async #transact(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      transaction = await this.#begin(mode);
      const own = transaction;
      const ended = new Promise((resolve, reject) => {
        own.oncomplete = resolve;
        own.onabort = () => reject(own.error);
      });
      const working = work(own.objectStore("state"), own.objectStore("blocks"));
      working.catch(() => own.error ?? own.abort());
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      this.#close();
      const isFull = [error, transaction?.error].some((each) => /** @type {Error} */ (each)?.name === "QuotaExceededError");
      throw new Trouble(isFull ? "full" : "storage", error);
    }
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      this.#database = await openDatabase(this.#name);
      // The browser closes it when the storage is cleared, and Safari also after long in the background.
      this.#database.onclose = this.#database.onversionchange = () => this.#close();
    }
    return this.#database.transaction(["state", "blocks"], mode, { durability: "strict" });
  }

  #close() {
    this.#database?.close();
    this.#database = null;
  }
}
