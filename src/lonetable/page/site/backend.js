// The static site's back end: requests go to the application in a Web Worker.

import { Refused } from "../shell/refused.js";
import { settings } from "../shell/settings.js";
import { staticFile } from "../shell/ui/static.js";
import { Application } from "./application.js";
import { noteOpened, preloadBoard } from "./early-board.js";
import { offline } from "./offline.js";
import { announce } from "./other-tabs.js";
import { Trouble, getJson } from "./site.js";
import { showFailure, showProgress, showReady, troubleText } from "./notices.js";

export { liveUpdates } from "./other-tabs.js";

/** @import {Backend} from "../shell/transport.js" */

const LANGUAGES = ["en", "ru"];
/** These were answered when the site was built, so that the home page needs no Python. */
const PREPARED = ["words", "door", "boards", "catalog"];
const MOVES = ["act", "tap_companion"];
const UNAVAILABLE = 503;

const application = new Application({
  progress: showProgress,
  ready(hasStorage) {
    showReady(hasStorage);
    offline.start();
  },
  failed: showFailure,
  changed: announce,
});
const canRun = typeof WebAssembly === "object" && typeof Worker === "function";
if (canRun) application.start();
else showFailure(new Trouble("wasm"));
// A request that the page makes by itself must not start Python anew: that would take the message from under a finger.
for (const type of ["click", "keydown"]) addEventListener(type, () => application.allowRestart(), { capture: true });
if (navigator.serviceWorker?.controller) offline.start(); // a later visit has nothing to download first

/** @param {string} [wanted] */
function languageFor(wanted = "auto") {
  const codes = [wanted, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0];
}

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} lang */
export function prepared(lang) {
  const coming = answers.get(lang) ?? getJson(staticFile(`answers/${lang}.json`));
  answers.set(lang, coming);
  coming.catch(() => answers.delete(lang));
  return coming;
}

let hasMoved = false;

/** Do what would only have delayed the first move. */
function afterMove() {
  if (settings.hints) application.jobs.warm();
  if (hasMoved) return;
  hasMoved = true;
  navigator.storage?.persist?.();
  offline.keepAll();
}

/** @type {Backend["request"]} */
async function send(name, { content, ...parameters }, { token = "", lang: wanted, signal }) {
  const lang = languageFor(wanted);
  if (PREPARED.includes(name)) return (await prepared(lang))[name];
  if (!canRun) throw new Trouble("wasm");
  if (name === "open_game") preloadBoard(parameters.game_id);
  const asked = { name, parameters: JSON.stringify(parameters), content: await content?.arrayBuffer(), token, lang };
  const { status, text, file } = await application.ask(asked, signal);
  if (status >= 400) throw new Refused(status, text);
  if (file) return new File([file.bytes], file.name, { type: file.type });
  const answer = JSON.parse(text);
  if (name === "open_game") noteOpened(parameters.game_id, answer.game);
  if (MOVES.includes(name)) afterMove();
  if (name === "look" && answer.seats.includes("best") && !answer.outcome) application.jobs.warm();
  return answer;
}

/** @type {Backend["request"]} */
export const request = (name, parameters, extras) =>
  send(name, parameters, extras).catch((error) => {
    throw error instanceof Trouble ? new Refused(UNAVAILABLE, troubleText(error)) : error;
  });
