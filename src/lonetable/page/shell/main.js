// Starts the page and shows the screen that the address names.

import { IS_SITE, request } from "./transport.js";
import { wearBoard } from "./boards.js";
import { door } from "./passes.js";
import { to } from "./routes.js";
import { bar } from "./ui/bar.js";
import { closeDialogs } from "./ui/dialog.js";
import { button, el } from "./ui/dom.js";
import { listenForDoublePresses } from "./ui/double-press.js";
import { listenForKeys } from "./ui/keys.js";
import { complain, dropComplaint, wording } from "./ui/toast.js";
import { hideTooltip, listenForTooltips } from "./ui/tooltip.js";
import { learn, say } from "./words.js";

/** @import {Visit} from "./routes.js" */

/** Each is fetched when it is first shown. @type {Map<string, () => Promise<(visit: Visit) => Promise<void>>>} */
const SCREENS = new Map([
  ["", async () => (await import("./screens/home.js")).homeScreen],
  ["backup", async () => (await import("./screens/backup.js")).backupScreen],
  ["guest", async () => (await import("./screens/door.js")).guestScreen],
  ["host", async () => (await import("./screens/door.js")).hostScreen],
  ["join", async () => (await import("./screens/door.js")).joinScreen],
  ["new", async () => (await import("./screens/new-game.js")).newGameScreen],
  ["companion", async () => (await import("./screens/companion.js")).companionScreen],
  ["daily", async () => (await import("./screens/daily.js")).dailyScreen],
  ["editor", async () => (await import("./screens/editor.js")).editorScreen],
  ["lab", async () => (await import("./screens/lab.js")).labScreen],
  ["ladder", async () => (await import("./screens/ladder.js")).ladderScreen],
  ["open", async () => (await import("./screens/open.js")).openScreen],
  ["packs", async () => (await import("./screens/packs.js")).packsScreen],
  ["play", async () => (await import("./screens/play.js")).playScreen],
  ["replay", async () => (await import("./screens/replay.js")).replayScreen],
  ["results", async () => (await import("./screens/results.js")).resultsScreen],
  ["review", async () => (await import("./screens/review.js")).reviewScreen],
  ["rules", async () => (await import("./screens/rules.js")).rulesScreen],
  ["workshop", async () => (await import("./screens/workshop.js")).workshopScreen],
]);

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();

async function navigate() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name = "", ...path] = location.hash.split("/").slice(1);
  for (const leftBehind of [screen, ...document.querySelectorAll("dialog")]) leftBehind.inert = true;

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
    const load = SCREENS.get(name || (door.host ? "" : "guest"));
    if (!load) throw new Error(say("no-such-page"));
    const open = await load().catch(() => Promise.reject(new Error(IS_SITE ? say("site-trouble", { kind: "download" }) : say("server-silent"))));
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
      button({ class: "button", onclick: () => location.reload() }, say("try-again")),
    ),
  );
}

async function start() {
  const [words, answer] = await Promise.all([request("words", {}), request("door", {})]);
  learn(words);
  Object.assign(door, answer);
  screen.querySelector(".not-started")?.remove();
  await navigate();
}

addEventListener("hashchange", navigate);
addEventListener("settings", (event) => {
  if ("language" in /** @type {CustomEvent} */ (event).detail) start().catch(complain);
});
listenForDoublePresses();
listenForKeys();
listenForTooltips();
start().catch(complain);
