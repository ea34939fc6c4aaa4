// Games to resume or replay, and records going in and out.

import { IS_SITE, request } from "../transport.js";
import { offersBackup, putOffBackup } from "../backup-offer.js";
import { to } from "../routes.js";
import { changeSettings, settings } from "../settings.js";
import { coverPicture } from "../ui/cover.js";
import { confirm } from "../ui/dialog.js";
import { button, dots, el, fill } from "../ui/dom.js";
import { exportRecord } from "../ui/downloads.js";
import { icon, iconButton, iconLink } from "../ui/icons.js";
import { complain, wording } from "../ui/toast.js";
import { language, say } from "../words.js";

/** @import {Box, SavedGame as Listed, StoreSummary} from "../protocol.js" */
/** @typedef {Listed & {title: string, advised: boolean}} SavedGame */

const SHOWN_AT_FIRST = 4;
const PAGE = 50;

/** A damaged game may have lost its time, which is then given as zero. @param {string} time */
const when = (time) =>
  Date.parse(time) > 0 &&
  new Date(time).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {SavedGame} saved @param {() => Promise<void>} refresh */
function row({ id, game, title, summary, reason, winners, updated, advised, adjusted }, refresh) {
  const remove = async () => {
    const text = say("delete-text", { title, summary });
    if (!(await confirm({ title: say("delete-title"), text, yes: say("delete") }))) return;
    await request("delete_game", { game_id: id }).then(refresh).catch(complain);
  };
  const facts = [winners, title, when(updated), adjusted && say("adjusted-mark")].filter(Boolean).join(" · ");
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
    reason && advised && iconLink("chart", say("review"), { href: to.review(id), "data-review": true }),
    iconButton("download", say("export"), { "aria-description": summary, onclick: () => exportRecord(id) }),
    iconButton("bin", say("delete"), { "aria-description": summary, onclick: remove }),
  );
}

/**
 * @param {string} heading @param {HTMLElement[]} rows
 * @param {number} total @param {() => void} showMore
 */
function group(heading, rows, total, showMore) {
  const left = total - rows.length;
  const label = left > PAGE ? say("show-older", { count: left }) : say("show-all", { count: total });
  const more = left > 0 && button({ class: "link", onclick: showMore }, label);
  return el("section", { hidden: !rows.length }, el("h2", {}, heading), el("ul", {}, rows), more);
}

/** Open a game's record, or the rules that a friend has sent. @param {File} file */
async function openFile(file) {
  if ((await file.slice(0, 200).text()).includes('"lonetable-rules"')) return (await import("./packs.js")).showOnPacks(file);
  const { id } = await request("upload_record", { content: file });
  const finished = (await request("saved_games", {})).find((saved) => saved.id === id)?.reason;
  location.hash = finished ? to.replay(id) : to.play(id);
}

function importer() {
  const input = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.length) await openFile(input.files[0]).catch(complain);
    input.value = "";
  });
  const pick = button({ class: "link", onclick: () => input.click() }, icon("upload"), say("import"));
  const results = el("a", { class: "link", href: to.results }, icon("chart"), say("results"));
  const backup = el("a", { class: "link", href: to.backup }, icon("download"), say("backup"));
  return el("div", { class: "importer" }, results, backup, pick, input);
}

/** @param {string} line */
const resume = (line) => [el("strong", {}, say("resume"), icon("next")), el("span", {}, line)];

/** @param {() => void} putOff */
const backupOffer = (putOff) =>
  el(
    "aside",
    { class: "backup-offer", "aria-label": say("backup") },
    el("p", {}, say("backup-offer")),
    el("a", { class: "link", href: to.backup }, say("backup-save")),
    button({ class: "link", onclick: putOff }, say("backup-not-now")),
  );

/** @param {SavedGame[]} games @param {number} finished */
async function wantsBackup(games, finished) {
  const times = [...games, ...(await request("companions", {}))].map(({ updated }) => Date.parse(updated) || 0);
  return times.length > 0 && offersBackup({ at: Math.max(...times), finished });
}

/** @param {string} text */
const notice = (text) => el("p", { role: "alert", class: "sheet store-notice" }, text);

/** A game whose plug-in is gone has no box. @param {Listed} saved @param {Box[]} catalog @returns {SavedGame} */
function described(saved, catalog) {
  const box = catalog.find(({ id }) => id === saved.game);
  return { ...saved, title: box?.title ?? saved.game, advised: box?.bots.some(({ id }) => id === "best") ?? false };
}

/** @param {SavedGame[]} games @param {boolean} over */
const those = (games, over) => games.filter(({ reason }) => (reason !== null) === over);

/** Both parts are returned at once, and filled in when the application answers. */
export function savedGames() {
  const shortcut = el("div", { class: "latest-place" });
  const root = el("div", { class: "saved-games", "aria-busy": "true" });
  const shown = [SHOWN_AT_FIRST, SHOWN_AT_FIRST];
  /** The newest, which may not be all. @type {SavedGame[]} */
  let games = [];
  /** @type {StoreSummary} */
  let summary;
  let isOffered = IS_SITE && Boolean(settings.homeTop?.offersBackup);

  const load = async () => {
    const listing = request("saved_games", { most: Math.max(...shown) });
    const [listed, catalog, counts] = await Promise.all([listing, request("catalog", {}), request("store_summary", {})]);
    games = listed.map((saved) => described(saved, catalog));
    summary = counts;
    if (IS_SITE) isOffered = await wantsBackup(games, summary.finished);
    draw();
  };
  const putOff = async () => {
    isOffered = false;
    putOffBackup(summary?.finished ?? settings.backupMark?.finished ?? 0);
    shortcut.querySelector(".backup-offer")?.remove();
    await loaded;
    if (summary) putOffBackup(summary.finished);
  };
  /** The button that had the focus goes with its game. */
  const refresh = async () => {
    await load();
    root.querySelector("a")?.focus({ preventScroll: true });
  };
  /** @param {number} list 0 for the games in progress, 1 for the finished. @param {number} first */
  const showMore = async (list, first) => {
    shown[list] = first + PAGE;
    await load();
    root.querySelectorAll("section")[list].querySelectorAll("li")[first]?.querySelector("a")?.focus();
  };
  /** @param {number} list @param {string} heading @param {number} total */
  const section = (list, heading, total) => {
    const rows = those(games, list === 1)
      .slice(0, shown[list])
      .map((game) => row(game, refresh));
    return group(heading, rows, total, () => showMore(list, rows.length).catch(complain));
  };
  const draw = () => {
    const [going] = those(games, false);
    const latest = going ? `${going.title} · ${going.summary}` : "";
    if (IS_SITE) changeSettings({ homeTop: { latest, offersBackup: isOffered } });
    fill(
      shortcut,
      summary.notice && notice(summary.notice),
      going && el("a", { class: "latest", href: to.play(going.id) }, resume(latest)),
      isOffered && backupOffer(putOff),
    );
    fill(
      root,
      section(0, say("in-progress"), summary.in_progress),
      section(1, say("finished"), summary.finished),
      importer(),
    );
  };
  // A site answers only after some seconds. The boxes must not then move under a finger, so last time's room is kept.
  const awaited = IS_SITE && settings.homeTop?.latest;
  fill(
    shortcut,
    awaited && el("div", { class: "latest awaited", "aria-hidden": "true" }, resume(awaited), dots()),
    isOffered && backupOffer(putOff),
  );
  const loaded = load()
    .catch((error) => fill(shortcut, notice(wording(error))))
    .finally(() => root.removeAttribute("aria-busy"));
  return { shortcut, lists: root };
}
