// Games to resume or replay, and records going in and out.

import { request } from "../transport.js";
import { to } from "../routes.js";
import { coverPicture } from "../ui/cover.js";
import { confirm } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { exportRecord } from "../ui/downloads.js";
import { icon, iconButton, iconLink } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { language, say } from "../words.js";

/** @import {SavedGame} from "../protocol.js" */

const SHOWN_AT_FIRST = 4;

/** @param {string} time */
const when = (time) =>
  new Date(time).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {SavedGame} saved @param {() => Promise<void>} refresh */
function row({ id, game, title, summary, reason, updated, advised, adjusted }, refresh) {
  const remove = async () => {
    const text = say("delete-text", { title, summary });
    if (!(await confirm({ title: say("delete-title"), text, yes: say("delete") }))) return;
    await request("delete_game", { game_id: id }).then(refresh).catch(complain);
  };
  const facts = [title, when(updated), adjusted && say("adjusted-mark")].filter(Boolean).join(" · ");
  return el(
    "li",
    { class: "saved" },
    el(
      "a",
      { class: "saved-open", href: reason ? to.replay(id) : to.play(id) },
      coverPicture(game),
      el("span", {}, el("strong", {}, summary), el("small", {}, facts)),
      el("span", { class: "saved-verb" }, reason ? say("replay") : say("resume")),
    ),
    reason && advised && iconLink("chart", say("review"), { href: to.review(id) }),
    iconButton("download", say("export"), { "aria-description": summary, onclick: () => exportRecord(id) }),
    iconButton("bin", say("delete"), { "aria-description": summary, onclick: remove }),
  );
}

/** @param {string} heading @param {string} none @param {HTMLElement[]} rows */
function group(heading, none, rows) {
  const list = el("ul", {}, rows.slice(0, SHOWN_AT_FIRST));
  const showAll = () => {
    fill(list, rows);
    more.remove();
    rows[SHOWN_AT_FIRST].querySelector("a")?.focus();
  };
  const more = button({ class: "link", onclick: showAll }, say("show-all", { count: rows.length }));
  const content = rows.length ? list : el("p", { class: "none" }, none);
  return el("section", {}, el("h2", {}, heading), content, rows.length > SHOWN_AT_FIRST && more);
}

/** @param {Blob} file */
async function importRecord(file) {
  const { id } = await request("upload_record", { content: file });
  const finished = (await request("saved_games", {})).find((saved) => saved.id === id)?.reason;
  location.hash = finished ? to.replay(id) : to.play(id);
}

function importer() {
  const input = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.length) await importRecord(input.files[0]).catch(complain);
    input.value = "";
  });
  const pick = button({ class: "link", onclick: () => input.click() }, icon("upload"), say("import"));
  const results = el("a", { class: "link", href: to.results }, icon("chart"), say("results"));
  return el("div", { class: "importer" }, results, pick, input);
}

/** The way back into the game last played, for the top of the page. @param {SavedGame[]} games */
function latest(games) {
  const going = games.find(({ reason }) => !reason);
  return (
    going &&
    el(
      "a",
      { class: "latest", href: to.play(going.id) },
      el("strong", {}, say("resume"), icon("next")),
      el("span", {}, `${going.title} · ${going.summary}`),
    )
  );
}

/** @param {SavedGame[]} saved */
export function savedGames(saved) {
  const shortcut = el("div", { class: "latest-place" });
  const root = el("div", { class: "saved-games" });
  /** The button that had the focus goes with its game. */
  const refresh = async () => {
    draw(await request("saved_games", {}));
    root.querySelector("a")?.focus({ preventScroll: true });
  };
  /** @param {SavedGame[]} games */
  const draw = (games) => {
    /** @param {boolean} over */
    const rows = (over) => games.filter(({ reason }) => Boolean(reason) === over).map((game) => row(game, refresh));
    fill(shortcut, latest(games));
    fill(
      root,
      group(say("in-progress"), say("in-progress-none"), rows(false)),
      group(say("finished"), say("finished-none"), rows(true)),
      importer(),
    );
  };
  draw(saved);
  return { shortcut, lists: root };
}
