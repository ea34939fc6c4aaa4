// Setting a game up. The form is built from the game's own declarations.

import * as api from "../api.js";
import { loadBoard } from "../boards.js";
import { begin, to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { radios } from "../ui/pickers.js";
import { wording } from "../ui/toast.js";
import { say } from "../words.js";
import { inFormWords, optionFields } from "./option-fields.js";
import { seating, usualBot } from "./seating.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Box, Facts, Option, Preset} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** The one number that every game asks and that has no default is how many play. @param {Option} option */
const isHeadCount = (option) => option.kind === "number" && !option.house_rule && option.default === null;

class SetUpForm {
  /** The preset's options with the player's changes; the rest keep their defaults. @type {Facts} */
  #options = {};
  /** The player's own picks, which outlast a change of preset unless they are house rules. @type {Facts} */
  #kept = {};
  #seats = ["human"];
  #dice = "computer";
  #checks = 0;
  #basics = el("div", { class: "basics" });
  #seating = el("div", { class: "seating" });
  #houseRules = el("div", { class: "fields" });
  #verdict = el("p", { class: "verdict", role: "status" });
  #start = el("button", { class: "button primary large" }, say("start"), icon("next"));
  #box;
  #module;

  /** @param {Box} box @param {BoardModule} module @param {Preset | undefined} preset */
  constructor(box, module, preset) {
    this.#box = box;
    this.#module = module;
    const presets = radios({
      label: say("presets"),
      kind: "cards",
      choices: box.presets,
      value: preset?.id,
      onpick: (picked) => this.adopt(box.presets.find(({ id }) => id === picked)),
    });
    // Presets that set only what the form asks anyway would ask it twice.
    const hasLevels = box.options.some(
      ({ name, house_rule }) => house_rule && box.presets.some(({ options }) => name in options),
    );
    this.root = el(
      "form",
      { novalidate: true, onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.#basics,
      this.#seating,
      el("div", { class: "side-by-side" }, hasLevels && presets, this.#dicePicker()),
      el("details", {}, el("summary", {}, say("house-rules")), this.#houseRules),
      el("div", { class: "launch" }, this.#verdict, this.#start),
    );
  }

  /** @param {Preset | undefined} preset */
  async adopt(preset) {
    this.#options = { ...preset?.options, ...this.#kept };
    this.#drawOptions();
    await this.#check();
  }

  #dicePicker() {
    const kinds = ["computer", "real", ...(this.#box.has_cards ? ["real-cards"] : [])];
    return radios({
      label: say("dice"),
      kind: "cards",
      choices: kinds.map((dice) => ({ id: dice, name: say("dice-name", { dice }), hint: say("dice-hint", { dice }) })),
      value: this.#dice,
      onpick: (dice) => (this.#dice = dice),
    });
  }

  #drawOptions() {
    /** @param {Option} option */
    const fields = (option) => {
      /** @param {Facts} values */
      const change = (values) => {
        Object.assign(this.#options, values);
        if (!option.house_rule) Object.assign(this.#kept, values);
        this.#check(option);
      };
      const own = this.#module.ownFields?.(option, this.#box.options, this.#options, change);
      if (own) return own;
      const context = { module: this.#module, seats: this.#seats.length };
      const unset = isHeadCount(option) ? this.#seats.length : option.default;
      return optionFields(option, this.#options[option.name] ?? unset, (to) => change({ [option.name]: to }), context);
    };
    const { options } = this.#box;
    const focus = [...this.#basics.querySelectorAll("input")].findIndex((input) => input === document.activeElement);
    fill(this.#basics, options.filter(({ house_rule }) => !house_rule).flatMap(fields));
    fill(this.#houseRules, options.filter(({ house_rule }) => house_rule).flatMap(fields));
    this.#basics.querySelectorAll("input")[focus]?.focus();
  }

  /** @param {number} count */
  #reseat(count) {
    const { bots, options } = this.#box;
    this.#seats = Array.from({ length: count }, (_, seat) => this.#seats[seat] ?? usualBot(bots));
    fill(this.#seating, count > 1 && seating(this.#seats, bots, this.#module));
    if (options.some(({ kind }) => kind === "choices") || options.some(isHeadCount)) this.#drawOptions();
  }

  /**
   * The options with the seats that they make. A head count gives way to a later choice that it doesn't fit, and
   * picks for seats that are gone are dropped.
   * @param {Option} [changed]
   */
  async #fitted(changed) {
    const { id, options: declared } = this.#box;
    const perSeat = declared.filter(({ kind, name }) => kind === "choices" && this.#options[name]);
    const headCount = declared.find(
      (option) => isHeadCount(option) && option !== changed && this.#options[option.name],
    );
    const options = { ...this.#options };
    if (!perSeat.length && !headCount) return options;
    for (const { name } of perSeat) delete options[name];
    const { seats } = await api.setup(id, options).catch((error) => {
      if (!headCount || changed?.house_rule) throw error;
      delete options[headCount.name];
      return api.setup(id, options);
    });
    for (const { name } of perSeat) options[name] = this.#options[name].slice(0, seats);
    return options;
  }

  /**
   * The server says whether the options fit together, how many seats they make, and what the odds are.
   * @param {Option} [changed]
   */
  async #check(changed) {
    const check = ++this.#checks;
    try {
      const options = await this.#fitted(changed);
      const { seats, odds } = await api.setup(this.#box.id, options);
      if (check !== this.#checks) return;
      const gaveWay = Object.keys(options).length < Object.keys(this.#options).length;
      this.#options = options;
      if (seats !== this.#seats.length || gaveWay) this.#reseat(seats);
      this.#judge(odds?.text ?? say("odds-unknown"), false);
    } catch (error) {
      if (check === this.#checks) this.#judge(wording(error), true);
    }
  }

  /** @param {string} text @param {boolean} refused */
  #judge(text, refused) {
    const words = refused ? inFormWords(text, this.#box.options) : text;
    fill(this.#verdict, refused && icon("warning"), words).classList.toggle("refused", refused);
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    this.#start.disabled = true;
    const order = { game: this.#box.id, options: this.#options, seats: this.#seats, dice: this.#dice };
    await begin(order).catch((error) => this.#judge(wording(error), true));
    this.#start.disabled = false;
  }
}

/** @param {Visit} visit */
export async function newGameScreen({ path: [game, presetId], show }) {
  const box = await api.box(game);
  const preset = box.presets.find(({ id }) => id === presetId) ?? box.presets.at(0);
  const form = new SetUpForm(box, await loadBoard(game), preset);
  await form.adopt(preset);
  const head = el(
    "div",
    { class: "sheet-head" },
    el("div", {}, el("p", { class: "eyebrow" }, say("new-game")), el("h1", {}, box.title)),
    el("a", { class: "link", href: to.rules(game) }, icon("book"), say("rules")),
  );
  show({ title: box.title, game }, bar({}), el("main", { class: "sheet new-game" }, head, form.root));
}
