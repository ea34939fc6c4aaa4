// The rule sets that have a name: as written, the game's own levels, and those that the player has saved.

import { request } from "../transport.js";
import { STANDARD } from "../routes.js";
import { confirm } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { radios } from "../ui/pickers.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { cardOf } from "./card-picker.js";
import { isOpenChoice } from "./option-fields.js";

/** @import {PackedBox, Facts, Option, SavedPreset} from "../protocol.js" */
/** @typedef {{id: string, name: string, hint: string, options: Facts, levels?: Record<string, Facts>}} Named */

export const AS_WRITTEN = "as-written";

/** One that was saved has no levels, and names every option. @param {Named} preset */
export const isSaved = (preset) => !preset.levels;

/** @param {Option} option @param {unknown} value */
function valueName({ kind, choices }, value) {
  if (kind === "switch") return say("switch-state", { on: Number(value) });
  return [value]
    .flat()
    .map((pick) => choices?.find(({ id }) => id === pick)?.name ?? pick)
    .join(", ");
}

export class Presets {
  label;
  root = el("div", { class: "preset-picker" });
  /** None once the rules are the player's own. @type {Named | undefined} */
  chosen;
  #box;
  /** The options and the cards' figures. */
  #settable;
  #saved;
  #onpick;

  /** @param {PackedBox} box @param {SavedPreset[]} saved @param {(preset: Named) => void} onpick */
  constructor(box, saved, onpick) {
    this.label = box.presets.some(({ id }) => id === "fair") ? say("presets") : say("rules");
    this.#box = box;
    this.#settable = [...box.options, ...box.figures];
    this.#saved = saved;
    this.#onpick = onpick;
  }

  /** Those that set only what the form asks anyway would ask it twice. @returns {Named[]} */
  get offered() {
    const { presets, needs, options: declared } = this.#box;
    const hint = Object.keys(needs).length ? say("as-needed-hint", { rules: this.spell(needs) }) : say("as-written-hint");
    const written = { id: AS_WRITTEN, name: say("as-written"), hint, options: {}, levels: {} };
    // What a small pack needs is in every preset, and so sets none apart.
    const own = presets.filter(
      ({ options, levels }) =>
        Object.keys(levels).length || declared.some(({ name, house_rule }) => house_rule && options[name] !== needs[name]),
    );
    const saved = this.#saved.map(({ name, options }) => ({
      id: ` ${name}`,
      name,
      hint: [this.#packName(options.pack), this.spell(options)].filter(Boolean).join(" · "),
      options,
    }));
    return [written, ...own, ...saved];
  }

  /** @param {Named} preset */
  hasOtherPack(preset) {
    return isSaved(preset) && (preset.options.pack ?? this.#box.pack) !== this.#box.pack;
  }

  /** A text option may hold a card's id. @param {Option} option @param {unknown} value */
  #cardName({ kind }, value) {
    return kind === "text" ? this.#box.figures.find((figure) => cardOf(figure) === value)?.card : undefined;
  }

  /** @param {string} [pack] Its layers. */
  #packName(pack = STANDARD) {
    const layers = pack.split("+").filter((layer) => layer !== STANDARD);
    return layers.map((layer) => this.#box.packs.find(({ id }) => id === layer)?.name ?? layer).join(" + ");
  }

  /** What differs from the written rules, in the form's words. @param {Facts} options */
  spell(options) {
    const changed = this.#settable.filter((option) => !this.#agree(option, options, {}));
    const parts = changed.map((option) => `${option.label}\u00a0=\u00a0${this.#cardName(option, options[option.name]) ?? valueName(option, options[option.name])}`);
    return parts.join(" · ") || say("as-written");
  }

  /** The preset's house rules for the character, variant or town that is given. @param {Named} preset @param {Facts} given */
  optionsOf(preset, given) {
    if (isSaved(preset)) return this.hasOtherPack(preset) ? preset.options : this.fitted(preset.options);
    const { options, levels_by } = this.#box;
    const basics = options.filter((option) => (!option.house_rule || isOpenChoice(option)) && given[option.name] !== undefined);
    const level = preset.levels?.[given[levels_by]] ?? preset.options;
    return this.fitted({ ...level, ...Object.fromEntries(basics.map(({ name }) => [name, given[name]])) });
  }

  /** Fit options to the box's pack, dropping the characters, heroes, towns and cards that it lacks. @param {Facts} options @returns {Facts} */
  fitted(options) {
    const { pack, needs } = this.#box;
    /** @param {[string, unknown]} option */
    const isKnown = ([name, value]) => {
      const option = this.#settable.find((each) => each.name === name);
      const choices = option?.choices;
      return option && (!choices || [value ?? []].flat().every((pick) => choices.some(({ id }) => id === pick)));
    };
    return {
      ...needs,
      ...Object.fromEntries(Object.entries(options).filter(isKnown)),
      ...(pack !== STANDARD && { pack }),
    };
  }

  /** Marks the preset that these options amount to. @param {Facts} options @param {Named} [likeliest] */
  match(options, likeliest = this.chosen) {
    const offered = this.offered;
    this.chosen = [...offered.filter(({ id }) => id === likeliest?.id), ...offered].find((preset) => {
      const its = this.optionsOf(preset, options);
      return !this.hasOtherPack(preset) && this.#settable.every((option) => this.#agree(option, options, its));
    });
    this.#draw(options);
  }

  /** @param {SavedPreset[]} saved @param {Facts} options */
  restock(saved, options) {
    this.#saved = saved;
    this.match(options);
  }

  /** @param {Option} option @param {Facts} some @param {Facts} others */
  #agree(option, some, others) {
    return String(some[option.name] ?? option.default) === String(others[option.name] ?? option.default);
  }

  /** @param {Facts} options */
  #draw(options) {
    const { offered, chosen, root } = this;
    const hadFocus = root.contains(document.activeElement);
    const group = radios({
      label: this.label,
      kind: "preset-chips",
      choices: offered.map(({ id, name }) => ({ id, name })),
      value: chosen?.id,
      onpick: (picked) => this.#onpick(offered.find(({ id }) => id === picked) ?? offered[0]),
    });
    const savedPicks = [...group.querySelectorAll(".pick")].filter((_, place) => isSaved(offered[place]));
    if (savedPicks.length) group.append(el("div", { class: "preset-chips saved-presets" }, savedPicks));
    const forget = () => chosen && this.#forget(chosen, options).catch(complain);
    group.append(
      el(
        "p",
        { class: "preset-caption" },
        el("small", {}, chosen?.hint ?? say("own-rules", { rules: this.spell(options) })),
        chosen && isSaved(chosen) && button({ class: "link", onclick: forget }, icon("bin"), say("delete")),
      ),
    );
    fill(root, offered.length > 1 && group);
    if (hadFocus) /** @type {HTMLElement | null} */ (root.querySelector(":checked"))?.focus();
  }

  /** @param {Named} preset @param {Facts} options */
  async #forget({ name }, options) {
    const question = { title: say("preset-delete-title"), text: say("preset-delete-text", { name }) };
    if (await confirm({ ...question, yes: say("delete") })) {
      this.restock((await request("delete_preset", { game: this.#box.id, name })).presets, options);
    }
  }
}
