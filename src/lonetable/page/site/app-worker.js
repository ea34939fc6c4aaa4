// The application's worker. It answers one request at a time, and only once its changes are in the browser's storage.

import { Mirror } from "./mirror.js";
import { DATA, startPython, takeBytes } from "./python.js";
import { Trouble } from "./site.js";

/**
 * @typedef {{id: number, name: string, parameters: string, content?: ArrayBuffer, token: string, lang: string}} Request
 * @typedef {{status: number, text: string, file?: {name: string, type: string, bytes: Uint8Array<ArrayBuffer>}}} Answer
 */

const pool = {
  /** @param {number} task @param {string} queue @param {any} work */
  start: (task, queue, work) => postMessage({ type: "start", task, queue, work: work.toJs() }),
  /** @param {number} task */
  cancel: (task) => postMessage({ type: "cancel", task }),
};

/** The requests that wait for a task, by that task. @type {Map<number, Request>} */
const waiting = new Map();
/** @type {any} */
let python;
/** @type {any} */
let backend;
/** Null if the browser has no storage to give. @type {Mirror | null} */
let mirror = null;

async function start() {
  python = await startPython((share) => postMessage({ type: "progress", share }));
  mirror = new Mirror(python.FS, DATA, "lonetable");
  await mirror.load().catch(() => (mirror = null));
  backend = python.pyimport("lonetable.browser.backend").Backend(pool);
  postMessage({ type: "ready", hasStorage: mirror !== null });
}

/** @param {Request} request @returns {Answer & {awaited?: number}} */
function attempt({ id, name, parameters, content, token, lang }) {
  const answer = backend.answer(id, name, parameters, content && python.toPy(content), token, lang);
  const { status, text, awaited, file } = answer;
  const copy = file && { name: file.name, type: file.media_type, bytes: takeBytes(file.content) };
  file?.destroy();
  answer.destroy();
  return { status, text, awaited, file: copy };
}

/** @param {Request} request */
async function respond(request) {
  try {
    let answer;
    do {
      if (await mirror?.load()) backend.forget_files();
      answer = attempt(request);
      if (answer.awaited) return void waiting.set(answer.awaited, request);
    } while (mirror && !(await mirror.save()));
    postMessage({ type: "answer", id: request.id, answer, changes: JSON.parse(backend.changes()) });
  } catch (error) {
    mirror?.discard();
    // After a fatal error, such as running out of memory, Pyodide can't be used again.
    if (/** @type {any} */ (error)?.pyodide_fatal_error) throw error;
    if (!(error instanceof Trouble)) console.error(error);
    postMessage({ type: "answer", id: request.id, trouble: error instanceof Trouble ? error.kind : "failed" });
  }
}

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  request: respond,
  result: ({ task, bytes }) => backend.jobs.deliver(task, python.toPy(bytes)),
  finished: ({ task, isLost }) => {
    backend.jobs.finish(task, isLost);
    const request = waiting.get(task);
    waiting.delete(task);
    return request && respond(request);
  },
  abort: ({ id }) => {
    for (const [task, request] of waiting) if (request.id === id) waiting.delete(task);
    backend.cancel(id);
  },
};

let queue = start();
/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  postMessage({ type: "failed", trouble: error instanceof Trouble ? error.kind : "start" });
}
queue.catch(fail);
onmessage = ({ data }) => {
  queue = queue.then(async () => void (await HANDLERS[data.type](data)));
  queue.catch(fail);
};
