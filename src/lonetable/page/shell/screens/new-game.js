// Setting a game up: its rules, who sits where, and whose dice are rolled.

import * as api from "../api.js";
import { request } from "../transport.js";
import { loadBoard } from "../boards.js";
import { packPicker } from "../packs/picker.js";
import { sendRules } from "../packs/sending.js";
import { door } from "../passes.js";
import { begin, to } from "../routes.js";
import { recall, remember, rememberOnLeaving } from "../tab-memory.js";
import { inviting } from "../table/friends.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { radios } from "../ui/pickers.js";
import { printButton } from "../ui/print-dialog.js";
import { say } from "../words.js";
import { lineupOf } from "./lineup-fields.js";
import { isOpenChoice } from "./option-fields.js";
import { RulesForm } from "./rules-form.js";
import { FRIEND, seating, usualBot } from "./seating.js";
import { draftName, openSetUp } from "./set-up-draft.js";
import { Verdict } from "./verdict.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Box, Facts, PackedBox, SavedPreset, Setup} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */
/** @import {SetUpDraft} from "./set-up-draft.js" */

class SetUpForm {
  #seats;
  /** @type {string[] | undefined} */
  #names;
  #dice;
  #houseRules;
  #seating = el("div", { class: "seating" });
  #start = el("button", { class: "button primary large" }, say("start"), icon("next"));
  #box;
  #module;
  #verdict;

  /** @param {PackedBox} box @param {BoardModule} module @param {SavedPreset[]} saved @param {SetUpDraft} draft */
  constructor(box, module, saved, { seats, dice, showsHouseRules }) {
    this.#seats = seats.map((player) => (player === FRIEND && !door.shared ? "human" : player));
    this.#dice = dice;
    this.#box = box;
    this.#module = module;
    this.#verdict = new Verdict([...box.options, ...box.figures]);
    this.rules = new RulesForm(box, saved, {
      module,
      onpack: (options) => openSetUp(box.id, options),
      onfit: (setup, aside) => this.#fit(setup, aside),
      onrefusal: (error) => this.#verdict.refuse(error),
    });
    const summary = el("summary", {}, say("house-rules"));
    this.#houseRules = el("details", { open: showsHouseRules }, summary, this.rules.houseRules);
    this.#reseat(seats.length);
    this.root = el(
      "form",
      { novalidate: true, onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.rules.basics,
      this.#seating,
      el("div", { class: "side-by-side" }, this.rules.presets.root, this.#dicePicker()),
      this.#houseRules,
      el("div", { class: "launch" }, this.#verdict.root, this.#start),
    );
  }

  /** @returns {SetUpDraft} */
  get draft() {
    const showsHouseRules = this.#houseRules.open;
    return { options: this.rules.options, seats: this.#seats, dice: this.#dice, showsHouseRules };
  }

  #dicePicker() {
    const kinds = ["computer", "real", ...(this.#box.has_cards ? ["real-cards"] : [])];
    return radios({
      label: say("dice"),
      kind: "cards dice-kinds",
      choices: kinds.map((dice) => ({ id: dice, name: say("dice-name", { dice }), hint: say("dice-hint", { dice }) })),
      value: this.#dice,
      onpick: (dice) => (this.#dice = dice),
    });
  }

  /** @param {Setup} setup @param {string} aside */
  #fit({ seats, options, odds }, aside) {
    const lineup = lineupOf(this.#box.options);
    const picks = lineup && options[lineup.name];
    const names = picks?.map((/** @type {string} */ pick) => lineup?.choices?.find(({ id }) => id === pick)?.name);
    if (seats !== this.#seats.length || String(names) !== String(this.#names)) this.#reseat(seats, names);
    const after = (/** @type {string} */ text) => `${aside} ${text}`.trim();
    this.#verdict.tell(after(odds?.text ?? say("odds-working")));
    if (odds) return;
    this.#verdict.tellSoon(async () => {
      const body = { game: this.#box.id, options: { ...options, pack: this.rules.options.pack } };
      const estimate = await request("estimate", { body }).catch(() => null);
      return after(estimate?.text ?? say("odds-unknown"));
    });
  }

  /** @param {number} count @param {string[]} [names] What each seat plays, if a lineup says. */
  #reseat(count, names) {
    this.#names = names;
    const seatName = names ? (/** @type {number} */ seat) => say("seat-plays", { name: names[seat] }) : this.#module.seatName;
    const { bots } = this.#box;
    this.#seats = Array.from({ length: count }, (_, seat) => this.#seats[seat] ?? (door.shared ? FRIEND : usualBot(bots)));
    fill(this.#seating, count > 1 && seating(this.#seats, bots, seatName));
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    this.#start.disabled = true;
    const away = [...this.#seats.keys()].filter((seat) => this.#seats[seat] === FRIEND);
    const seats = this.#seats.map((player) => (player === FRIEND ? "human" : player));
    await begin({ game: this.#box.id, options: this.rules.options, seats, away, dice: this.#dice }).then(
      (id) => away.length && inviting.add(id),
      (error) => this.#verdict.refuse(error),
    );
    this.#start.disabled = false;
  }
}

/**
 * Choose the town or the scene that add-ons have just brought. A game takes one of the open choices that it always asks.
 * @param {Facts} options @param {Box} before @param {Box} after
 */
function withNovelties(options, before, after) {
  const chosen = { ...options };
  const open = after.options.filter(isOpenChoice);
  for (const { name, choices, house_rule } of open) {
    const known = before.options.find((option) => option.name === name)?.choices ?? [];
    const novelty = choices?.find((choice) => !known.some(({ id }) => id === choice.id));
    if (!novelty) continue;
    for (const rival of house_rule ? [] : open.filter((option) => !option.house_rule)) delete chosen[rival.name];
    chosen[name] = novelty.id;
  }
  return chosen;
}

/** @param {Visit} visit */
export async function newGameScreen({ path: [game, presetId, pack], signal, show }) {
  const box = await api.packedBox(game, pack);
  const preset = box.presets.find(({ id }) => id === presetId) ?? box.presets.at(0);
  const [module, saved] = await Promise.all([loadBoard(game), request("saved_presets", { game })]);
  const name = draftName(game, box.pack);
  // A link that names a preset opens it afresh. Going back to it, or reloading, finds the form as it was left.
  const kept = !presetId || history.state?.wasShown ? recall(name) : null;
  const base = box.pack.split("+")[0];
  const draft = kept ?? { options: preset?.options ?? {}, seats: ["human"], dice: "computer", isFresh: true };
  if (draft.isFresh && base !== box.pack) draft.options = withNovelties(draft.options, await api.packedBox(game, base), box);
  const form = new SetUpForm(box, module, saved.presets, draft);
  await form.rules.adopt(draft.options, preset);
  const toLab = () => (location.hash = to.lab(game, form.rules.options));
  const head = el(
    "div",
    { class: "sheet-head" },
    el("div", {}, el("p", { class: "eyebrow" }, say("new-game")), el("h1", {}, box.title)),
    el(
      "div",
      { class: "sheet-links" },
      button({ class: "link", onclick: toLab }, icon("chart"), say("lab-try")),
      busyButton("link", () => sendRules(game, form.rules.options), icon("people"), say("send")),
      box.has_printout && printButton(game, () => form.rules.options),
      el("a", { class: "link", href: to.rules(game, pack) }, icon("book"), say("rules")),
    ),
  );
  // Ticking an add-on leaves the form as it is. Another whole pack has a form of its own.
  const isSameBase = (/** @type {string} */ other) => other.split("+")[0] === base;
  const picker = packPicker(
    box,
    (picked) => to.newGame(game, isSameBase(picked) ? "" : presetId, picked),
    (picked) => {
      const options = withNovelties(form.rules.options, box, picked);
      if (isSameBase(picked.pack)) remember(draftName(game, picked.pack), { ...form.draft, options });
    },
  );
  show({ title: box.title, game }, bar({}), el("main", { class: "sheet new-game" }, head, picker, form.root));
  history.replaceState({ wasShown: true }, "");
  rememberOnLeaving(name, () => form.draft, signal);
}
