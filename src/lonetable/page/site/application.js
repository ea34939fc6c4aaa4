// The page's handle on the application's worker: it starts the worker, and matches answers to requests.

import { JobPool } from "./job-pool.js";
import { Trouble } from "./site.js";

/** @import {Answer, Request} from "./app-worker.js" */

/**
 * @typedef {object} Listener
 * @property {(share: number) => void} progress Of the download. At 1, Python is starting.
 * @property {(hasStorage: boolean) => void} ready
 * @property {(trouble: Trouble) => void} failed The worker has ended. If it had got ready, the next request
 *   starts another. If not, requests fail alike until `allowRestart`.
 * @property {(revisions: Record<string, number>) => void} changed Games were saved.
 */

export class Application {
  jobs = new JobPool((message) => this.#worker?.postMessage(message));
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: unknown) => void}>} */
  #asked = new Map();
  #latestId = 0;
  #isReady = false;
  /** Why the last worker never got ready. @type {Trouble | null} */
  #failedStart = null;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    if (this.#worker) return this.#worker;
    this.#listener.progress(0);
    const worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#fail(new Trouble("download"));
    return (this.#worker = worker);
  }

  allowRestart() {
    this.#failedStart = null;
  }

  /** @param {Omit<Request, "id">} request @param {AbortSignal} [signal] @returns {Promise<Answer>} */
  ask(request, signal) {
    if (this.#failedStart) return Promise.reject(this.#failedStart);
    const [id, worker] = [++this.#latestId, this.start()];
    return new Promise((resolve, reject) => {
      this.#asked.set(id, { resolve, reject });
      worker.postMessage({ type: "request", id, ...request });
      signal?.addEventListener("abort", () => {
        if (this.#asked.delete(id)) worker.postMessage({ type: "abort", id });
        reject(signal.reason);
      });
    });
  }

  /** @param {any} message */
  #hear(message) {
    switch (message.type) {
      case "progress":
        return this.#listener.progress(message.share);
      case "ready":
        this.#isReady = true;
        return this.#listener.ready(message.hasStorage);
      case "failed":
        return this.#fail(new Trouble(message.trouble));
      case "start":
        return this.jobs.start(message);
      case "cancel":
        return this.jobs.cancel(message.task);
      case "answer": {
        const asked = this.#asked.get(message.id);
        this.#asked.delete(message.id);
        if (message.trouble) return asked?.reject(new Trouble(message.trouble));
        if (Object.keys(message.changes).length) this.#listener.changed(message.changes);
        return asked?.resolve(message.answer);
      }
    }
  }

  /** @param {Trouble} trouble */
  #fail(trouble) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#failedStart = this.#isReady ? null : trouble;
    this.#isReady = false;
    this.jobs.close();
    this.#listener.failed(trouble);
    for (const { reject } of this.#asked.values()) reject(trouble);
    this.#asked.clear();
  }
}
