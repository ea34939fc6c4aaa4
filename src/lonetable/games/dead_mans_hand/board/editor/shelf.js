// Opening a town, and saving, exporting and printing one. A saved town is an add-on pack that holds nothing else.

import { request } from "../../../shell/transport.js";
import { confirm, openDialog } from "../../../shell/ui/dialog.js";
import { button, el, fill } from "../../../shell/ui/dom.js";
import { oneAtATime } from "../../../shell/ui/double-press.js";
import { download } from "../../../shell/ui/downloads.js";
import { icon, iconButton } from "../../../shell/ui/icons.js";
import { showPrinting } from "../../../shell/ui/print-dialog.js";
import { complain } from "../../../shell/ui/toast.js";
import { language, say } from "../../../shell/words.js";
import { deck, plan } from "../stage/towns.js";
import { GAME } from "../view.js";
import { pictureOf } from "./geometry.js";
import { cm, titleOf } from "./labels.js";

/** @import {Draft} from "./draft.js" */
/** @import {Ask, Shelved, Town} from "./facts.js" */
/** @import {Judge} from "./judge.js" */
/** @typedef {{id: string, options: {pack: string, town: string}}} Saved The pack's id, and the options that play it. */

const LONGEST_NAME = 40;
const SEEDS = 1_000_000;
const FORMATS = /** @type {const} */ (["toml", "xlsx", "csv"]);

/** @param {Town} town @param {string} name */
const renamed = (town, name) => ({ ...town, name: { [language()]: name } });

/** @param {Town} town */
const sizeText = ({ width, length }) => say("editor-size", { across: cm(width), along: cm(length) });

export class Shelf {
  #draft;
  #judge;
  #ask;

  /** @param {Draft} draft @param {Judge} judge @param {Ask} ask */
  constructor(draft, judge, ask) {
    this.#draft = draft;
    this.#judge = judge;
    this.#ask = ask;
  }

  /** The town that was in hand can be had back by undo. */
  async showTowns() {
    /** @type {{blank: Town, towns: Shelved[]}} */
    const { blank, towns } = await this.#ask("shelf");
    /** @param {Element} picture @param {string} name @param {string} note @param {() => Promise<Town> | Town} get @param {Element} [bin] */
    const card = (picture, name, note, get, bin) => {
      const open = async () => {
        this.#draft.replace(await get());
        dialog.close();
      };
      const choice = button(
        { class: "town-choice", onclick: () => open().catch(complain) },
        picture,
        el("strong", {}, name),
        el("small", {}, note),
      );
      return el("li", {}, choice, bin);
    };
    /** @param {Shelved} entry */
    const shelved = ({ town, pack }) => {
      const name = titleOf(town);
      if (!pack)
        return card(plan(pictureOf(town)), name, say("editor-as-copy"), () =>
          renamed(town, say("editor-copy-name", { name })),
        );
      const remove = async () => {
        if (!(await confirm({ title: say("editor-delete-title"), text: name, yes: say("delete") }))) return;
        await request("delete_pack", { game: GAME, pack });
        entry.remove();
      };
      const bin = iconButton("bin", say("stage-delete", { name }), { onclick: () => remove().catch(complain) });
      const entry = card(plan(pictureOf(town)), name, sizeText(town), () => town, bin);
      return entry;
    };
    const deal = async () => {
      const { town } = await this.#ask("deal", { about: String(Math.floor(Math.random() * SEEDS)) });
      return renamed(town, titleOf(town));
    };
    const cards = [
      card(plan(pictureOf(blank)), say("editor-blank"), sizeText(blank), () => blank),
      ...towns.map(shelved),
      card(deck(), say("editor-dealt"), say("stage-town-new"), deal),
    ];
    const dialog = openDialog(
      { title: say("editor-open-title"), kind: "editor-dialog editor-towns" },
      el("ul", { class: "town-choices" }, cards),
    );
  }

  /** A field for the town's name. */
  nameField() {
    const input = el("input", {
      type: "text",
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      placeholder: say("editor-unnamed"),
    });
    input.value = titleOf(this.#draft.town);
    input.addEventListener("change", () => this.#rename(input.value));
    return el("label", { class: "editor-field" }, el("span", {}, say("editor-name")), input);
  }

  /** @param {string} typed */
  #rename(typed) {
    const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim() || say("editor-unnamed");
    this.#draft.replace(renamed(this.#draft.town, name), this.#draft.selected);
  }

  /** Save the town under its name, asking before it replaces another. @type {() => Promise<Saved | null>} */
  save = oneAtATime(async () => {
    if (!titleOf(this.#draft.town)) this.#rename("");
    /** @type {[{id: string}, {towns: Shelved[]}]} */
    const [{ id: usual }, { towns }] = await Promise.all([this.#judge.verdict(), this.#ask("shelf")]);
    const { town } = this.#draft;
    const earlier = towns.find((each) => each.pack && titleOf(each.town) === titleOf(town));
    if (earlier && !this.#draft.hasBeen(earlier.town)) {
      if (!(await confirm({ title: say("editor-replace-title"), text: titleOf(town), yes: say("stage-replace") })))
        return null;
    }
    // Two names may give one id, and packs that share it could not be played together.
    let id = earlier?.id ?? usual;
    for (let number = 2; !earlier && towns.some((each) => each.id === id); number++) id = `${usual}-${number}`;
    const body = { data: { name: town.name, towns: { [id]: town } }, replaces: earlier?.pack ?? "" };
    const saved = await request("save_pack", { game: GAME, body });
    return { id: saved.id, options: { pack: saved.pack, town: id } };
  });

  /** @param {(saved: Saved) => unknown} action @returns {() => void} A listener, for a dialog, that saves first. */
  afterSaving(action) {
    return async () => {
      const dialog = document.querySelector("dialog[open]");
      dialog?.setAttribute("aria-busy", "true");
      await this.save()
        .then((saved) => saved && action(saved))
        .catch(complain);
      dialog?.removeAttribute("aria-busy");
    };
  }

  showSaving() {
    const note = el("p", { role: "status" });
    const tell = () => fill(note, icon("tick"), say("editor-saved", { name: titleOf(this.#draft.town) }));
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.afterSaving(tell)();
    };
    /** @param {(saved: Saved) => void} action */
    const link = (action) => ({ class: "link", onclick: this.afterSaving((saved) => tell() && action(saved)) });
    /** @param {Saved} saved */
    const print = ({ options }) =>
      showPrinting({ id: GAME, title: titleOf(this.#draft.town) }, options, {
        part: "town",
        contents: say("editor-print-contents"),
      });
    const exports = FORMATS.map((kind) =>
      button(
        link(({ id }) => download(request("download_pack", { game: GAME, pack: id, kind }))),
        icon("download"),
        kind.toUpperCase(),
      ),
    );
    openDialog(
      { title: say("editor-save-title"), kind: "editor-dialog editor-saving" },
      el("form", { onsubmit }, this.nameField(), el("button", { class: "button primary" }, say("stage-save"))),
      note,
      el("small", {}, say("editor-save-help")),
      el("div", { class: "buttons" }, button(link(print), icon("printer"), say("editor-print")), exports),
    );
  }
}
