// One card or house rule: its form, and the card as it will look.

import { request } from "../transport.js";
import { exhibitGroups } from "../packs/gallery.js";
import { to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { addCard } from "./adding.js";
import { CONTROLS } from "./fields.js";
import { valueAt, withValue } from "./paths.js";
import { tryButtons, undoButtons } from "./uses.js";

/** @import {GalleryModule} from "../board-interface.js" */
/** @import {CardForm, DraftReport, FormField} from "../protocol.js" */
/** @import {Draft} from "./drafts.js" */

const PAUSE_MS = 150; // after a change, before the card is drawn again

export class CardEditor {
  #title = el("h1");
  #face = el("div", { class: "card-preview" });
  #remarks = el("div", { class: "card-remarks", role: "status" });
  #form = el("form", { class: "card-form", onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  #uses = el("fieldset", { class: "card-uses" });
  /** The other forms of a name that go when the name is changed. @type {FormField[]} */
  #inherited = [];
  #trial = {};
  #checks = 0;
  #draft;
  #section;
  #card;
  #gallery;
  #undoing;

  /** @param {Draft} draft @param {string} section @param {string} card @param {GalleryModule} gallery */
  constructor(draft, section, card, gallery) {
    this.#draft = draft;
    this.#section = section;
    this.#card = card;
    this.#gallery = gallery;
    this.#undoing = undoButtons(draft, () => (this.exists ? this.#check(true).catch(complain) : this.#leave()));
    fill(this.#uses, tryButtons(draft, () => this.#trial));
  }

  get exists() {
    return valueAt(this.#draft.data, [this.#section, this.#card].filter(Boolean)) !== undefined;
  }

  /** Returns the screen's parts. */
  async open() {
    const draft = this.#draft;
    const kind = (await this.#check(true)).kinds.find(({ section }) => section === this.#section);
    const remove = async () => {
      const body = { ...this.#asked(), change: /** @type {const} */ ("remove") };
      draft.change((await request("change_cards", { game: draft.game, body })).data);
      this.#leave();
    };
    const links = el(
      "div",
      { class: "buttons" },
      kind?.has_id && busyButton("link", () => addCard(draft, [kind], this.#card), icon("cards"), say("workshop-copy")),
      busyButton("link", remove, icon("bin"), say("delete")),
      el("small", {}, say("workshop-trying")),
    );
    const back = el("a", { class: "link", href: to.workshop(draft.game, draft.id) }, icon("back"), draft.name || say("workshop-unnamed"));
    const head = el("header", {}, el("p", { class: "eyebrow" }, kind?.name), this.#title);
    const foot = el("div", { class: "card-foot" }, this.#remarks, this.#uses);
    return [bar({}, this.#undoing.buttons), el("main", { class: "sheet workshop card-editor" }, back, head, this.#face, this.#form, links, foot)];
  }

  #leave() {
    location.replace(to.workshop(this.#draft.game, this.#draft.id));
  }

  #asked() {
    return { data: this.#draft.data, section: this.#section, card: this.#card };
  }

  /** @param {boolean} drawsForm */
  async #check(drawsForm) {
    const check = ++this.#checks;
    this.#undoing.update();
    this.#form.inert ||= drawsForm;
    const report = await request("check_draft", { game: this.#draft.game, body: this.#asked() });
    if (check !== this.#checks || !report.form) return report;
    if (drawsForm) this.#drawForm(report.form);
    this.#show(report, report.form);
    return report;
  }

  /** @param {DraftReport} report @param {CardForm} form */
  #show({ kinds, faults, notes, contents }, { texts, trial }) {
    const [section, card] = [this.#section, this.#card];
    const isOurs = (/** @type {DraftReport["faults"][number]} */ fault) => fault.section === section && fault.card === card;
    const own = faults.filter(isOurs);
    const others = faults.length - own.length;
    const name = kinds.find((kind) => kind.section === section)?.own.find(({ id }) => id === card)?.name;
    const shown = exhibitGroups(this.#gallery, contents).flatMap((group) => group.exhibits).find(({ id }) => id === (card || section));
    this.#trial = trial;
    fill(this.#title, name);
    // A faulty card keeps the look that it last had.
    if (!own.length) fill(this.#face, shown && el("div", { class: `pack-gallery ${this.#gallery.kind}` }, shown.draw()));
    this.#face.classList.toggle("faulty", own.length > 0);
    this.#form.querySelectorAll(".builder-text").forEach((line, place) => fill(line, texts[place]));
    fill(
      this.#remarks,
      own.slice(0, 1).map(({ text }) => el("p", { class: "faulty" }, icon("warning"), text)),
      !own.length && others > 0 && el("p", { class: "faulty" }, icon("warning"), say("workshop-other-faults")),
      notes.filter(isOurs).slice(0, 1).map(({ text }) => el("p", {}, icon("hint"), text)),
    );
    this.#uses.disabled = faults.length > 0;
    this.#form.removeAttribute("aria-busy");
  }

  /** @param {CardForm} form */
  #drawForm(form) {
    const { data } = this.#draft;
    this.#inherited = form.fields.filter(({ id }) => form.inherited.includes(id));
    /** @param {FormField} field */
    const control = (field) => {
      const root = CONTROLS[field.control](field, valueAt(data, field.path), (value) => this.#change(form, field, value), form);
      root.dataset.field = field.id;
      return root;
    };
    const shown = form.fields.filter((field) => this.#isShown(form, field, data));
    const rare = shown.filter((field) => field.is_rare).map(control);
    const open = this.#form.querySelector("details")?.open;
    fill(
      this.#form,
      shown.filter((field) => !field.is_rare).map(control),
      rare.length > 0 && el("details", { open }, el("summary", {}, say("more")), el("div", { class: "card-form" }, rare)),
    );
    this.#form.inert = false;
  }

  /** @param {CardForm} form @param {FormField} field @param {object} data */
  #isShown({ fields }, { shown_by, shown_for }, data) {
    const master = fields.find(({ id }) => id === shown_by);
    return !master || Boolean(shown_for?.includes(valueAt(data, master.path)));
  }

  /** @param {CardForm} form @param {FormField} field @param {unknown} value */
  #change(form, field, value) {
    let data = withValue(this.#draft.data, field.path, value);
    const dependants = form.fields.filter(({ shown_by }) => shown_by === field.id);
    for (const each of dependants) {
      const kept = this.#isShown(form, each, data) ? (valueAt(data, each.path) ?? each.first ?? undefined) : undefined;
      data = withValue(data, each.path, kept);
    }
    this.#inherited = this.#inherited.filter((each) => each !== field);
    for (const each of /^name_(en|ru)$/.test(field.id) ? this.#inherited.splice(0) : []) {
      data = withValue(data, each.path, undefined);
      for (const input of this.#form.querySelectorAll(`[data-field="${each.id}"] input`)) Object.assign(input, { value: "" });
    }
    this.#draft.change(data, ["text", "number"].includes(field.control) ? field.path.join(".") : "");
    this.#undoing.update();
    this.#form.setAttribute("aria-busy", "true");
    const check = ++this.#checks;
    this.#form.inert = dependants.length > 0;
    setTimeout(() => check === this.#checks && this.#check(dependants.length > 0).catch(complain), PAUSE_MS);
  }
}
