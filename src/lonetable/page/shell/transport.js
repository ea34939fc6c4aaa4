// Carries all of the page's requests: to the server, or in the static site to the application in a Web Worker.

import { passFor } from "./passes.js";
import { settings } from "./settings.js";

export { Refused } from "./refused.js";

/** @import {Pulse, Requests} from "./protocol.js" */

/**
 * `token` is a seat's; by default it is the one that this browser was invited with. `lang` overrides the settings.
 * @typedef {{token?: string, lang?: string, signal?: AbortSignal}} Extras
 */

/**
 * @typedef {object} Backend
 * @property {(name: keyof Requests, parameters: Record<string, any>, extras: Extras) => Promise<any>} request
 * @property {(id: string, token: string, connection: AbortController) => AsyncGenerator<Pulse>} liveUpdates
 */

/** `lonetable site` marks the pages that it writes. */
export const IS_SITE = document.documentElement.hasAttribute("data-site");

/** @type {Promise<Backend>} */
const backend = IS_SITE ? import("../site/backend.js") : import("./http.js");

/**
 * Run one of the application's use cases.
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name][0]} parameters @param {Extras} [extras]
 * @returns {Promise<Requests[Name][1]>}
 */
export async function request(name, parameters, { token, lang = settings.language, signal } = {}) {
  token ||= passFor(/** @type {{game_id?: string}} */ (parameters).game_id ?? "");
  return (await backend).request(name, parameters, { token, lang, signal });
}

/**
 * Yield a game's live updates, until the connection ends, falls silent or is aborted.
 * @type {Backend["liveUpdates"]}
 */
export async function* liveUpdates(id, token, connection) {
  yield* (await backend).liveUpdates(id, token, connection);
}
