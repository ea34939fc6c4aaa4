// The back end on a computer: requests go to the server over HTTP. No other module knows the server's routes.

import { ROUTES } from "./protocol.js";
import { Refused } from "./refused.js";
import { say } from "./words.js";

/** @import {Backend, Extras} from "./transport.js" */

/** Relative to this module, so that the page works under any path. */
const ROOT = new URL("../../page/", import.meta.url);
const TOO_MANY = 429;
const RETRY_MS = 1000;
const SILENCE_MS = 25_000; // over two heartbeats

/** @returns {never} */
function unreachable() {
  throw new Refused(0, say("server-silent"));
}

/** @param {string} method @param {string} path @param {Record<string, any>} parameters @param {Extras} extras */
async function send(method, path, { body, content, ...rest }, { token, lang = "auto", signal }) {
  const url = new URL(
    path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(rest[name])),
    ROOT,
  );
  for (const [name, value] of Object.entries(rest)) {
    if (!path.includes(`{${name}}`) && value !== undefined && value !== null) url.searchParams.set(name, value);
  }
  if (lang !== "auto") url.searchParams.set("lang", lang);
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const attempt = () =>
    fetch(url, { method, headers, body: content ?? JSON.stringify(body), signal }).catch(unreachable);
  let response = await attempt();
  if (response.status === TOO_MANY) response = await new Promise((wake) => setTimeout(wake, RETRY_MS)).then(attempt);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Refused(response.status, answer?.detail ?? say("server-failed"));
}

/** @type {Backend["request"]} */
export async function request(name, parameters, extras) {
  const [method, path] = ROUTES[name];
  const response = await send(method, path, parameters, extras);
  if (response.status === 204) return null;
  const fileName = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  if (!fileName) return response.json().catch(unreachable);
  const blob = await response.blob().catch(unreachable);
  return new File([blob], fileName, { type: blob.type });
}

/** Have this browser known as the host's from now on. @param {string} key */
export const rememberHost = (key) => send("POST", "door", {}, { token: key });

/**
 * They are server-sent events, read through fetch since an EventSource could carry the token only in its address.
 * @type {Backend["liveUpdates"]}
 */
export async function* liveUpdates(id, token, connection) {
  // A server that finds this browser short of connections sends one update, and says when to ask again.
  for (let pause = 0; ; await new Promise((wake) => setTimeout(wake, pause))) {
    pause = 0;
    for await (const message of serverEvents(id, token, connection)) {
      if (message.startsWith("retry: ")) pause = Number(message.slice("retry: ".length));
      else yield JSON.parse(message.slice("data: ".length));
    }
    if (!pause) return;
  }
}

/** @param {string} id @param {string} token @param {AbortController} connection */
async function* serverEvents(id, token, connection) {
  const watch = () => setTimeout(() => connection.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const response = await send("GET", "games/{game_id}/live", { game_id: id }, { token, signal: connection.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", read; reader && !(read = await reader.read()).done;) {
      clearTimeout(watchdog);
      watchdog = watch();
      const messages = (text + read.value).split("\n\n");
      text = messages.pop() ?? "";
      yield* messages;
    }
  } finally {
    clearTimeout(watchdog);
  }
}
