// Starts and ends the workers that run the application's jobs. Work in one queue never waits for work in another.

const IDLE_MS = 15_000; // after which all but one spare worker give their memory back
/** Each has its own Python, and phones are short of memory. One core is left for the page. */
const LAB_WORKERS = navigator.hardwareConcurrency > 2 ? 2 : 1;

/** @typedef {{task: number, queue: string, work: Uint8Array}} Task */

export class JobPool {
  /** @type {Task[]} */
  #waiting = [];
  /** @type {Map<Worker, Task>} */
  #busy = new Map();
  /** @type {Worker[]} */
  #idle = [];
  /** @type {number | undefined} */
  #tidying;
  #report;

  /** @param {(message: object) => void} report Passes a task's result, or its end, to the application. */
  constructor(report) {
    this.#report = report;
  }

  /** Have a worker ready, since Python takes seconds to start. */
  warm() {
    if (!this.#idle.length && !this.#busy.size) this.#idle.push(this.#newWorker());
  }

  /** @param {Task} task */
  start(task) {
    this.#waiting.push(task);
    this.#handOut();
  }

  /** @param {number} id */
  cancel(id) {
    this.#waiting = this.#waiting.filter(({ task }) => task !== id);
    for (const [worker, { task }] of this.#busy) if (task === id) this.#end(worker);
    this.#handOut();
  }

  close() {
    this.#waiting = [];
    for (const worker of [...this.#idle, ...this.#busy.keys()]) this.#end(worker);
  }

  #handOut() {
    for (const task of [...this.#waiting]) {
      const running = [...this.#busy.values()].filter(({ queue }) => queue === task.queue).length;
      if (running >= (task.queue === "lab" ? LAB_WORKERS : 1)) continue;
      // A table's worker is ended afterwards, since WebAssembly never gives memory back.
      const worker = (task.queue !== "tables" && this.#idle.pop()) || this.#newWorker();
      this.#waiting.splice(this.#waiting.indexOf(task), 1);
      this.#busy.set(worker, task);
      worker.postMessage(task);
    }
  }

  #newWorker() {
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    worker.onerror = () => this.#hear(worker, { type: "lost" });
    return worker;
  }

  /** @param {Worker} worker @param {{type: "result" | "finished" | "lost", bytes?: Uint8Array}} message */
  #hear(worker, { type, bytes }) {
    const task = this.#busy.get(worker);
    if (type === "result") return void (task && this.#report({ type, task: task.task, bytes }));
    if (type === "lost" || task?.queue === "tables") this.#end(worker);
    else if (this.#busy.delete(worker)) this.#idle.push(worker);
    if (task) this.#report({ type: "finished", task: task.task, isLost: type === "lost" });
    this.#handOut();
    clearTimeout(this.#tidying);
    this.#tidying = setTimeout(() => this.#idle.slice(0, -1).forEach((spare) => this.#end(spare)), IDLE_MS);
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#busy.delete(worker);
    this.#idle = this.#idle.filter((each) => each !== worker);
  }
}
