// One pack: what is wrong with it, or else what is in it and what can be done with it.

import * as api from "../api.js";
import { request } from "../transport.js";
import { STANDARD, to } from "../routes.js";
import { busyButton } from "../ui/busy-button.js";
import { confirm } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { printButton } from "../ui/print-dialog.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { startDraft } from "../workshop/starting.js";
import { gallery } from "./gallery.js";
import { packName, playable, sentence } from "./names.js";
import { sendRules } from "./sending.js";

/** @import {GalleryModule} from "../board-interface.js" */
/** @import {Box, ListedPack, PackFault, PackReport} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */

const FORMATS = /** @type {const} */ (["xlsx", "csv", "toml"]);

/** @param {PackFault} fault */
function place({ sheet, row, column, heading, field }) {
  const parts = [sheet && say("pack-sheet", { sheet }), row && say("pack-row", { row: String(row) })];
  const cell = [...parts, column && say("pack-column", { column })].filter(Boolean).join(" · ");
  const name = heading ?? field;
  return el(
    "span",
    { class: "pack-place" },
    el("b", {}, cell || (!name && say("pack-whole-file"))),
    name && el("code", {}, name),
  );
}

/** @param {PackFault} fault */
function repeats({ row, also }) {
  const facts = { count: also.length, places: also.join(", ") };
  return also.length > 0 && ` ${row ? say("pack-also-rows", facts) : say("pack-also", facts)}`;
}

/** @param {PackFault} fault */
function faultRow(fault) {
  const { text, cause, nearest, row, field } = fault;
  const mend = nearest && el("strong", {}, say("pack-nearest", { nearest }));
  return el("li", {}, place(fault), el("span", {}, ...(row || field ? [mend, sentence(cause), repeats(fault)] : [sentence(text)])));
}

/** @param {string} name @param {string} about @param {PackReport} report @param {GalleryModule | undefined} module @param {...Child} actions */
function sheet(name, about, { faults, notes, contents }, module, ...actions) {
  const verdict = contents
    ? el("p", { class: "pack-verdict" }, icon("tick"), say("pack-sound"))
    : el("p", { class: "pack-verdict faulty" }, icon("warning"), say("pack-faults", { count: faults.length }));
  const noted = notes.map((note) => el("li", {}, sentence(note.text), repeats(note)));
  return el(
    "section",
    { class: "pack-report" },
    el("header", {}, el("p", { class: "eyebrow" }, about), el("h2", { tabindex: -1 }, name), verdict),
    ...actions,
    faults.length > 0 && el("ol", { class: "pack-faults" }, faults.map(faultRow)),
    notes.length > 0 && el("div", { class: "pack-notes" }, el("strong", {}, say("pack-notes")), el("ul", {}, noted)),
    contents && module && gallery(module, contents),
  );
}

/** @param {string} kind @param {() => Promise<string>} address @param {...Child} label */
const leadingTo = (kind, address, ...label) => busyButton(kind, async () => (location.hash = await address()), ...label);

/** @param {string} game @param {() => Promise<string>} pack Gives its layers, once it is kept. @param {string} lead */
function ways(game, pack, lead) {
  const trial = async () => {
    const box = await api.packedBox(game, await pack());
    return to.trial(game, { ...box.presets.at(0)?.options, pack: box.pack });
  };
  return [
    leadingTo(lead, async () => to.newGame(game, "", await pack()), icon("play"), say("pack-play")),
    leadingTo("button pack-trial", trial, icon("chart"), say("pack-winnable")),
  ];
}

/** @param {File} file @param {PackReport} report @param {string} title @param {GalleryModule} [module] */
export function fileReport(file, report, title, module) {
  const { game, name, contents } = report;
  const kept = () => request("add_pack", { file: file.name, content: file });
  const actions =
    game && contents
      ? el(
          "div",
          { class: "buttons" },
          leadingTo("button primary", async () => to.pack(game, (await kept()).id), icon("plus"), say("pack-keep")),
          ways(game, async () => (await kept()).pack, "button"),
        )
      : null;
  const about = [title, contents?.added && say("pack-add-on"), name && file.name].filter(Boolean).join(" · ");
  const caption = el("small", {}, actions ? say("pack-not-kept") : say("pack-mend"));
  return sheet(name ?? file.name, about, report, module, actions, caption);
}

/** @param {string} game @param {ListedPack} pack */
async function remove(game, pack) {
  const question = { title: say("pack-delete-title"), text: say("pack-delete-text", { name: packName(pack) }) };
  if (!(await confirm({ ...question, yes: say("delete") }))) return;
  await request("delete_pack", { game, pack: pack.id });
  location.replace(to.packs);
}

/** @param {Box} box @param {ListedPack} pack @param {PackReport} report @param {GalleryModule} [module] */
export function keptReport({ id: game, title, has_workshop }, pack, report, module) {
  const { contents } = report;
  const options = () => ({ ...contents?.needs, ...(pack.id !== STANDARD && { pack: playable(pack) }) });
  const actions = el(
    "div",
    { class: "buttons" },
    ways(game, async () => playable(pack), "button primary"),
    printButton(game, options, "button"),
  );
  const files = FORMATS.map((kind) =>
    button(
      { class: "link", onclick: () => download(request("download_pack", { game, pack: pack.id, kind })) },
      icon("download"),
      `.${kind}`,
    ),
  );
  const links = el(
    "div",
    { class: "buttons" },
    contents && has_workshop && busyButton("link", () => startDraft(game, pack.id), icon("pencil"), say("workshop-edit-copy")),
    contents && pack.id !== STANDARD && busyButton("link", () => sendRules(game, options()), icon("people"), say("send")),
    contents && files,
    contents && el("a", { class: "link", href: to.rules(game, playable(pack)) }, icon("book"), say("rules")),
    pack.added
      ? button({ class: "link", onclick: () => remove(game, pack).catch(complain) }, icon("bin"), say("delete"))
      : null,
  );
  const about = pack.adds.length ? `${title} · ${say("pack-add-on")}` : title;
  return sheet(packName(pack), about, report, module, contents && actions, links);
}
