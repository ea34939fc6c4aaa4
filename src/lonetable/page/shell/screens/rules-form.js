// A game's options, for a new game or for the lab. The form is built from the game's own declarations.

import { request } from "../transport.js";
import { el, fill } from "../ui/dom.js";
import { say } from "../words.js";
import { cardOf, cardPicker } from "./card-picker.js";
import { lineupFields, lineupOf } from "./lineup-fields.js";
import { isOpenChoice, optionFields } from "./option-fields.js";
import { isSaved, Presets } from "./presets.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {PackedBox, Facts, Option, SavedPreset, Setup} from "../protocol.js" */
/** @import {Named} from "./presets.js" */

/**
 * @typedef {object} Owner
 * @property {BoardModule} [module] Without one, every option gets a plain, compact field.
 * @property {(setup: Setup, aside: string) => void} onfit `aside` tells of a choice that had to follow, or is empty.
 * @property {(options: Facts) => void} onpack A preset that holds another pack was picked, which needs a form of its own.
 * @property {(error: unknown) => void} onrefusal
 */

/** The one number that every game asks and that has no default is how many play. @param {Option} option */
const isHeadCount = (option) => option.kind === "number" && !option.house_rule && option.default === null;

export class RulesForm {
  /** The preset's options with the player's changes; the rest keep their defaults. @type {Facts} */
  options = {};
  basics = el("div", { class: "basics" });
  houseRules = el("div", { class: "fields" });
  #seats = 1;
  #checks = 0;
  /** The cards whose figures are shown. @type {Set<string>} */
  #cards = new Set();
  #box;
  #owner;

  /** @param {PackedBox} box @param {SavedPreset[]} saved @param {Owner} owner */
  constructor(box, saved, owner) {
    this.#box = box;
    this.#owner = owner;
    this.presets = new Presets(box, saved, (preset) =>
      this.presets.hasOtherPack(preset) ? owner.onpack(preset.options) : this.adopt(this.presets.optionsOf(preset, this.options), preset),
    );
  }

  /** @param {Facts} options @param {Named} [preset] */
  async adopt(options, preset) {
    this.options = this.presets.fitted(options);
    this.#cards = new Set(this.#box.figures.filter(({ name }) => name in this.options).map(cardOf));
    this.presets.match(this.options, preset);
    this.#draw();
    await this.#check();
  }

  /** A level's rules follow the character or variant. @param {Option} option @param {Facts} values */
  #change(option, values) {
    Object.assign(this.options, values);
    const { chosen } = this.presets;
    if (option.name === this.#box.levels_by && chosen && !isSaved(chosen)) {
      this.options = this.presets.optionsOf(chosen, this.options);
      this.#drawHouseRules();
    }
    if (option.instead_of) this.#draw();
    this.presets.match(this.options);
    this.#check(option);
  }

  /** @param {boolean} areHouseRules */
  #fields(areHouseRules) {
    const { module } = this.#owner;
    const declared = this.#box.options;
    const lineup = lineupOf(declared);
    const replaced = lineup && this.options[lineup.name] ? lineup.instead_of : [];
    return declared
      .filter(({ name, house_rule }) => house_rule === areHouseRules && !replaced?.includes(name))
      .toSorted((one, other) => Number(other === lineup) - Number(one === lineup))
      .flatMap((option) => {
        const change = (/** @type {Facts} */ values) => this.#change(option, values);
        const value = this.options[option.name] ?? (isHeadCount(option) ? this.#seats : option.default);
        const look = module ? option : { ...option, house_rule: true };
        if (option === lineup) return lineupFields(look, declared, this.options, change, module);
        return (
          module?.ownFields?.(option, declared, this.options, change) ??
          optionFields(look, value, (to) => change({ [option.name]: to }), { module, seats: this.#seats })
        );
      });
  }

  #drawHouseRules() {
    const { figures } = this.#box;
    const shown = [...this.#cards].flatMap((card) => figures.filter((figure) => cardOf(figure) === card));
    const fields = shown.flatMap((figure) => {
      const change = (/** @type {unknown} */ value) => this.#change(figure, { [figure.name]: value });
      return optionFields(figure, this.options[figure.name] ?? figure.default, change, { seats: this.#seats });
    });
    const picker = cardPicker(figures, ([first]) => {
      this.#cards.add(cardOf(first));
      this.#drawHouseRules();
      /** @type {HTMLElement | null} */ (this.houseRules.querySelector(".card-picker"))?.focus();
    });
    fill(this.houseRules, this.#fields(true), fields, picker);
  }

  #draw() {
    const controls = () => /** @type {HTMLElement[]} */ ([...this.basics.querySelectorAll("input, select")]);
    const focus = controls().findIndex((control) => control === document.activeElement);
    fill(this.basics, this.#fields(false));
    this.#drawHouseRules();
    controls()[focus]?.focus();
  }

  /**
   * What may give way to the latest choice: a head count is dropped, and for a new head count one other choice changes.
   * @param {Option} headCount @param {Option} [changed] @returns {{values: Facts, aside: string}[]}
   */
  #concessions(headCount, changed) {
    if (changed?.house_rule) return [];
    if (changed !== headCount) return [{ values: { [headCount.name]: undefined }, aside: "" }];
    return this.#box.options
      .filter(({ kind, house_rule }) => kind === "choice" && !house_rule)
      .flatMap(({ name, label, choices = [], default: usual }) =>
        choices
          .filter(({ id }) => id !== (this.options[name] ?? usual))
          .map((choice) => ({ values: { [name]: choice.id }, aside: say("rule-follows", { label, name: choice.name }) })),
      );
  }

  /**
   * What may give way so that a lineup fits: for a new lineup, a choice that may be left open; otherwise its last seats.
   * @param {Option} lineup @param {Option} [changed] @returns {{values: Facts, aside: string}[]}
   */
  #lineupConcessions(lineup, changed) {
    const { name, label, low } = lineup;
    if (changed?.name !== name)
      return [{ values: { [name]: this.options[name].slice(0, low) }, aside: say("rule-follows", { label, name: String(low) }) }];
    return this.#box.options
      .filter((option) => isOpenChoice(option) && this.options[option.name])
      .map((option) => ({ values: { [option.name]: undefined }, aside: say("rule-left-open", { label: option.label }) }));
  }

  /**
   * The options once they fit the head count, without picks for seats that are gone. The server is the judge of a fit.
   * @param {Option} [changed] @returns {Promise<{options: Facts, aside: string, gaveWay: boolean}>}
   */
  async #fitted(changed) {
    const { id, options: declared } = this.#box;
    const given = { ...this.options };
    const lineup = lineupOf(declared.filter(({ name }) => given[name]));
    const perSeat = declared.filter((option) => option.kind === "choices" && given[option.name] && option !== lineup);
    const headCount = declared.find((option) => isHeadCount(option) && given[option.name]);
    if (!perSeat.length && !headCount && !lineup) return { options: given, aside: "", gaveWay: false };
    const unpicked = Object.fromEntries(perSeat.map(({ name }) => [name, undefined]));
    const tries = [{ values: {}, aside: "" }, ...(headCount ? this.#concessions(headCount, changed) : [])];
    if (lineup) tries.push(...this.#lineupConcessions(lineup, changed));
    const refusals = [];
    for (const { values, aside } of tries) {
      try {
        const { seats } = await request("setup", { body: { game: id, options: { ...given, ...unpicked, ...values } } });
        const picks = Object.fromEntries(perSeat.map(({ name }) => [name, given[name].slice(0, seats)]));
        return { options: { ...given, ...picks, ...values }, aside, gaveWay: refusals.length > 0 };
      } catch (error) {
        refusals.push(error);
      }
    }
    throw refusals[0];
  }

  /**
   * The server says whether the options fit together, how many seats they make, and what the odds are.
   * @param {Option} [changed]
   */
  async #check(changed) {
    const check = ++this.#checks;
    try {
      const { options, aside, gaveWay } = await this.#fitted(changed);
      const setup = await request("setup", { body: { game: this.#box.id, options } });
      if (check !== this.#checks) return;
      const isReseated = setup.seats !== this.#seats || gaveWay;
      this.options = options;
      this.#seats = setup.seats;
      const countsSeats = this.#box.options.some((option) => option.kind === "choices" || isHeadCount(option));
      if (isReseated && countsSeats) this.#draw();
      this.#owner.onfit(setup, aside);
    } catch (error) {
      if (check === this.#checks) this.#owner.onrefusal(error);
    }
  }
}
