// The shelf of games, and the games already begun.

import { IS_SITE, request } from "../transport.js";
import { cover, loadTheme } from "../boards.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { coverPicture } from "../ui/cover.js";
import { button, classes, disclosure, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { printButton } from "../ui/print-dialog.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { savedGames } from "./saved-games.js";
import { beginAgainstBots } from "./seating.js";

/** @import {Box, Preset} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/**
 * A game for one starts at once, and so does a box's first game, against the usual bot. Any other asks who sits where.
 * @param {Box} box @param {Preset} preset @param {boolean} leads
 */
async function startPreset(box, { id, options }, leads) {
  const game = box.id;
  const { seats } = await request("setup", { body: { game, options } });
  if (seats > 1 && !leads) location.hash = to.newGame(game, id);
  else await beginAgainstBots(box, options, seats);
}

/** @param {Box} box @param {Preset} preset @param {boolean} leads */
function presetButton(box, preset, leads) {
  const start = button(
    { class: classes("preset", leads && "leading") },
    el("strong", {}, preset.name, icon("next")),
    el("span", {}, preset.hint),
    preset.odds && el("small", {}, preset.odds.text),
  );
  start.addEventListener("click", async () => {
    start.disabled = true;
    await startPreset(box, preset, leads).catch(complain);
    start.disabled = false;
  });
  return start;
}

/** @param {Box} box */
async function gameBox(box) {
  const { id, title, blurb, credit, presets, has_companion, editor, has_printout, has_workshop, has_daily, has_ladder } = box;
  const playable = await loadTheme(id);
  const starts = presets.slice(0, 2).map((preset, index) => presetButton(box, preset, index === 0));
  // A phone shows only the cover and the first game, so that every box is on its first screen.
  const unfold = disclosure({ class: "box-more", "aria-description": title }, say("more"), icon("next"));
  return el(
    "article",
    { class: "box", "data-game": id },
    playable && el("img", { class: "box-cover", src: cover(id), alt: "", width: 800, height: 500 }),
    el(
      "div",
      { class: "box-text" },
      el("div", { class: "box-head" }, el("h2", {}, title), playable && unfold),
      el("p", { class: "blurb" }, blurb),
      playable ? el("div", { class: "presets" }, starts) : el("p", {}, say("no-board", { game: id })),
      el(
        "div",
        { class: "box-links" },
        has_daily && el("a", { class: "link", href: to.daily(id) }, icon("calendar"), say("daily")),
        has_ladder && el("a", { class: "link", href: to.ladder(id) }, icon("ladder"), say("ladder")),
        Object.entries(box.more_boxes).map(([pack, name]) => el("a", { class: "link", href: to.newGame(id, "", pack) }, icon("cards"), name)),
        playable && el("a", { class: "link", href: to.newGame(id) }, icon("settings"), say("set-up")),
        el("a", { class: "link", href: to.rules(id) }, icon("book"), say("rules")),
        has_printout && printButton(id),
        has_companion && el("a", { class: "link", href: to.companion() }, icon("phone"), say("mini-title")),
        editor && el("a", { class: "link", href: to.editor(id) }, icon("pencil"), editor),
        has_workshop && el("a", { class: "link", href: to.workshop(id) }, icon("pencil"), say("workshop")),
      ),
      el("p", { class: "credit" }, credit),
    ),
  );
}

/** What a phone has no room to name in its bar or on the folded boxes. @param {Box[]} catalog */
function homeLinks(catalog) {
  const dailies = catalog
    .filter(({ has_daily }) => has_daily)
    .map(({ id, title }) => el("a", { href: to.daily(id), "aria-label": say("daily-of", { title }) }, coverPicture(id)));
  return el(
    "div",
    { class: "home-links" },
    el("div", { class: "dailies" }, el("span", {}, icon("calendar"), el("strong", {}, say("daily"))), dailies),
    el(
      "div",
      {},
      el("a", { class: "link", href: to.packs }, icon("cards"), say("own-cards")),
      el("a", { class: "link", href: to.lab(catalog[0].id) }, icon("chart"), say("lab")),
    ),
  );
}

/** @param {Visit} visit */
export async function homeScreen({ show, signal }) {
  const { shortcut, lists } = savedGames();
  const [catalog, site] = await Promise.all([request("catalog", {}), IS_SITE ? import("../../site/home.js") : null]);
  const featured = await site?.featuredPacks(catalog);
  const boxes = await Promise.all(catalog.map(gameBox));
  const label = el("span", { class: "bar-label" }, say("lab"));
  const door = { class: "bar-button wide-only", href: to.lab(catalog[0].id), "aria-label": say("lab") };
  const lab = el("a", door, icon("chart"), label);
  const packs = el(
    "a",
    { class: "bar-button wide-only", href: to.packs, "aria-label": say("packs") },
    icon("cards"),
    el("span", { class: "bar-label" }, say("packs")),
  );
  show(
    {},
    bar({}, packs, lab),
    el(
      "main",
      { class: "home" },
      el("h1", {}, say("tagline")),
      shortcut,
      site?.offlineSign(signal),
      featured,
      el("div", { class: "boxes" }, ...boxes.map((box) => el("div", { class: "box-place" }, box))),
      homeLinks(catalog),
      lists,
    ),
    el("footer", { class: "colophon" }, say("unofficial"), site && el("p", {}, site.licencesLink())),
  );
}
