// Starts the page and shows the screen that the address names.

import * as api from "./api.js";
import { wearBoard } from "./boards.js";
import { door } from "./passes.js";
import { to } from "./routes.js";
import { guestScreen, hostScreen, joinScreen } from "./screens/door.js";
import { homeScreen } from "./screens/home.js";
import { labScreen } from "./screens/lab.js";
import { newGameScreen } from "./screens/new-game.js";
import { packsScreen } from "./screens/packs.js";
import { playScreen } from "./screens/play.js";
import { replayScreen } from "./screens/replay.js";
import { resultsScreen } from "./screens/results.js";
import { reviewScreen } from "./screens/review.js";
import { rulesScreen } from "./screens/rules.js";
import { bar } from "./ui/bar.js";
import { closeDialogs } from "./ui/dialog.js";
import { button, el } from "./ui/dom.js";
import { listenForKeys } from "./ui/keys.js";
import { complain, dropComplaint, wording } from "./ui/toast.js";
import { hideTooltip, listenForTooltips } from "./ui/tooltip.js";
import { learn, say } from "./words.js";

/** @import {Visit} from "./routes.js" */

/** @type {Map<string, (visit: Visit) => Promise<void>>} */
const SCREENS = new Map([
  ["", (visit) => (door.host ? homeScreen(visit) : guestScreen(visit))],
  ["host", hostScreen],
  ["join", joinScreen],
  ["new", newGameScreen],
  ["companion", async (visit) => (await import("../boards/dead-mans-hand/companion/index.js")).companionScreen(visit)],
  ["lab", labScreen],
  ["packs", packsScreen],
  ["play", playScreen],
  ["replay", replayScreen],
  ["results", resultsScreen],
  ["review", reviewScreen],
  ["rules", rulesScreen],
]);

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();

async function navigate() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name = "", ...path] = location.hash.split("/").slice(1);
  screen.inert = true;

  /** @type {Visit["show"]} */
  const show = ({ title, game = "" }, ...content) => {
    signal.throwIfAborted();
    closeDialogs();
    hideTooltip();
    dropComplaint();
    document.title = title ? `${title} · Lonetable` : "Lonetable";
    document.documentElement.dataset.game = game;
    wearBoard(game);
    screen.dataset.screen = name || "home";
    screen.replaceChildren(...content);
    screen.inert = false;
    scrollTo(0, 0);
  };

  try {
    const open = SCREENS.get(name);
    if (!open) throw new Error(say("no-such-page"));
    await open({ path: path.map(decodeURIComponent), signal, show });
  } catch (error) {
    if (!signal.aborted) show({}, bar({}), trouble(error));
  }
}

/** @param {unknown} error */
function trouble(error) {
  return el(
    "main",
    { class: "sheet trouble" },
    el("h1", {}, say("trouble-title")),
    el("p", {}, wording(error)),
    el(
      "div",
      { class: "buttons" },
      el("a", { class: "button primary", href: to.home }, say("to-home")),
      button({ class: "button", onclick: navigate }, say("try-again")),
    ),
  );
}

async function start() {
  const [words, answer] = await Promise.all([api.words(), api.door()]);
  learn(words);
  Object.assign(door, answer);
  await navigate();
}

addEventListener("hashchange", navigate);
addEventListener("settings", (event) => {
  if ("language" in /** @type {CustomEvent} */ (event).detail) start().catch(complain);
});
listenForKeys();
listenForTooltips();
start().catch(complain);
