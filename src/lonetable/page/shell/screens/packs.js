// Packs: those that are kept, and a file that is being looked at.

import { request } from "../transport.js";
import { loadGallery, loadSheet, loadTheme } from "../boards.js";
import { dropZone } from "../packs/drop-zone.js";
import { guide } from "../packs/guide.js";
import { packName } from "../packs/names.js";
import { receivedReport } from "../packs/received.js";
import { fileReport, keptReport } from "../packs/report.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { language, say } from "../words.js";

/** @import {Box, ListedPack, PackReport} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** It outlasts the screen, which a change of language builds anew. @type {{file: File, address: string} | undefined} */
let dropped;

/** Go to this screen with a file on show. @param {File} file */
export function showOnPacks(file) {
  dropped = { file, address: to.packs };
  location.hash = to.packs;
}

/** The address may already be in the bar, with a file on show over it. @param {string} href */
function leadingTo(href) {
  const onclick = () => {
    if (href !== location.hash || !dropped) return;
    dropped = undefined;
    dispatchEvent(new Event("hashchange"));
  };
  return { href, onclick };
}

/** @param {Box} box @param {ListedPack[]} packs @param {string} current The address of the one on show. */
function shelfOf({ id: game, title }, packs, current) {
  const rows = packs.map((pack) => {
    const href = to.pack(game, pack.id);
    const when = new Date(1000 * (pack.added ?? 0)).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const origin = pack.added ? when : say("pack-ours", { pack: pack.id });
    const about = pack.adds.length ? `${say("pack-add-on")} · ${origin}` : origin;
    const props = { ...leadingTo(href), "aria-current": href === current && "page" };
    return el("li", {}, el("a", props, el("strong", {}, packName(pack)), el("small", {}, about)));
  });
  return packs.length > 0 && el("section", {}, el("h2", {}, title), el("ul", {}, rows));
}

/** A messenger may add ".txt" to a file's name. @param {File} file */
const isSent = (file) => /\.json(\.txt)?$/i.test(file.name);

/** @param {PackReport} report */
async function galleryFor({ game, contents }) {
  if (game) await loadTheme(game);
  return game && contents ? loadGallery(game) : undefined;
}

/** @param {Visit} visit */
export async function packsScreen({ path: [game, pack], signal, show }) {
  const address = location.hash;
  const [catalog, kept] = await Promise.all([
    request("catalog", {}),
    request("packs", {}),
    loadSheet("shell/css/packs.css"),
  ]);
  const titleOf = (/** @type {string | null} */ id) => catalog.find((box) => box.id === id)?.title ?? "";
  const zone = dropZone(showFile, signal);
  let looks = 0;

  /** @param {HTMLElement} report @param {string | null} theme @param {string} [current] */
  function draw(report, theme, current = "") {
    const shelves = catalog.map((box) => shelfOf(box, kept[box.id] ?? [], current));
    const shelf = el("nav", { class: "pack-shelf", "aria-label": say("pack-shelf") }, shelves);
    const help = (game || dropped) && el("a", { class: "link", ...leadingTo(to.packs) }, icon("hint"), say("pack-how"));
    const head = el("div", { class: "pack-head" }, el("h1", {}, say("packs")), help);
    const sheet = el("main", { class: "sheet packs" }, head, zone, report, shelf);
    show({ title: say("packs"), game: theme ?? "" }, bar({}), sheet);
    /** @type {HTMLElement | null} */ (report.querySelector("h2[tabindex]"))?.focus({ preventScroll: true });
  }

  /** @param {File} file */
  async function checked(file) {
    const report = await request("check_pack", { file: file.name, content: file });
    return { game: report.game, root: fileReport(file, report, titleOf(report.game), await galleryFor(report)) };
  }

  /** @param {File} file */
  async function showFile(file) {
    const look = ++looks;
    const { game, root } = await (isSent(file) ? receivedReport(file) : checked(file));
    if (look !== looks || signal.aborted) return;
    dropped = { file, address };
    draw(root, game);
  }

  signal.addEventListener("abort", () => location.hash !== address && (dropped = undefined));
  if (dropped?.address === address) return showFile(dropped.file);
  if (!game) return draw(guide(catalog, await request("pack_guides", {})), null);
  const listed = kept[game]?.find(({ id }) => id === pack);
  const box = catalog.find(({ id }) => id === game);
  if (!box || !listed) throw new Error(say("pack-gone"));
  const report = await request("pack_report", { game, pack });
  draw(keptReport(box, listed, report, await galleryFor(report)), game, to.pack(game, pack));
}
