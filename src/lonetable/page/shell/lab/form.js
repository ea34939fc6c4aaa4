// The question that the lab is asked.

import { request } from "../transport.js";
import { packPicker } from "../packs/picker.js";
import { to } from "../routes.js";
import { dropdown } from "../screens/option-fields.js";
import { AS_WRITTEN, Presets } from "../screens/presets.js";
import { RulesForm } from "../screens/rules-form.js";
import { byLevel, usualBot } from "../screens/seating.js";
import { Verdict } from "../screens/verdict.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { field, radios } from "../ui/pickers.js";
import { language, say } from "../words.js";
import { rivalFields, rivals } from "./rivals.js";
import { ranges, searchFields, usualSearch } from "./search.js";

/** @import {PackedBox, Facts, Question, SavedPreset, Setup} from "../protocol.js" */
/** @typedef {ReturnType<typeof newDraft>} Draft */

/** @type {Question["kind"][]} */
const KINDS = ["simulate", "compare", "tune", "cards"];
const EXTENTS = [0.1, 1, 10, 100];
const SHARE_FOR_A_CARD = 0.1; // of the games that are asked for, since each card is played in turn

/** All that the form holds. It outlasts the screen, which a change of language builds anew. @param {PackedBox} box */
export const newDraft = (box) => ({
  kind: KINDS[0],
  options: /** @type {Facts} */ ({ ...box.presets.at(0)?.options }),
  bots: [usualBot(box.bots)],
  seat: 0,
  games: box.usual_games,
  search: usualSearch(box.options),
  field: /** @type {import("./rivals.js").Field} */ ({ ticked: new Set([AS_WRITTEN]), asides: [] }),
});

export class LabForm {
  /** @type {Setup | undefined} */
  #setup;
  /** What is wrong with the rules. @type {unknown} */
  #fault;
  #particulars = el("div", { class: "lab-group" });
  #players = el("div");
  #houseRules;
  #box;
  #draft;
  #verdict;
  #rules;
  #standard;

  /**
   * @param {PackedBox} box @param {SavedPreset[]} saved @param {Draft} draft
   * @param {(asked: Question) => Promise<void>} ask @param {PackedBox} [standard] The standard pack's box, if another is played.
   */
  constructor(box, saved, draft, ask, standard) {
    this.#standard = standard && new Presets(standard, [], () => {});
    this.#box = box;
    this.#draft = draft;
    this.#verdict = new Verdict([...box.options, ...box.figures]);
    this.#rules = new RulesForm(box, saved, {
      onpack: (options) => (location.hash = to.lab(box.id, options)),
      onfit: (setup) => this.#fit(setup),
      onrefusal: (error) => this.#verdict.refuse((this.#fault = error)),
    });
    this.#rules.presets.label = say("rules");
    this.#houseRules = el("details", {}, el("summary", {}, say("house-rules")), this.#rules.houseRules);
    const questions = radios({
      label: say("lab-question"),
      kind: "questions",
      choices: KINDS.filter((kind) => kind !== "cards" || box.has_survey).map((kind) => ({
        id: kind,
        name: say("lab-kind", { kind }),
        hint: say("lab-kind-hint", { kind }),
      })),
      value: draft.kind,
      onpick: (kind) => {
        draft.kind = /** @type {Question["kind"]} */ (kind);
        this.#houseRules.open ||= kind === "compare";
        this.#drawParticulars();
        this.#drawPlayers();
        this.#foretell();
      },
    });
    const start = el("button", { class: "button primary" }, say("lab-run"), icon("next"));
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      start.disabled = true;
      await this.#question()
        .then(([question]) => ask(question))
        .catch((error) => this.#verdict.refuse(error));
      start.disabled = false;
    };
    this.root = el(
      "form",
      { class: "lab-form", novalidate: true, onsubmit },
      questions,
      this.#particulars,
      packPicker(box, (pack) => to.lab(box.id, { ...this.#rules.options, pack })),
      this.#rules.presets.root,
      el("div", {}, this.#rules.basics, this.#players, this.#houseRules),
      el("div", { class: "launch" }, this.#verdict.root, start),
    );
  }

  async open() {
    await this.#rules.adopt(this.#draft.options);
    this.#drawParticulars();
  }

  /** @param {SavedPreset[]} saved */
  restock(saved) {
    this.#rules.presets.restock(saved, this.#rules.options);
    this.#drawParticulars();
  }

  /** @param {Setup} setup */
  #fit(setup) {
    const draft = this.#draft;
    this.#setup = setup;
    this.#fault = undefined;
    draft.options = this.#rules.options;
    draft.bots = Array.from({ length: setup.seats }, (_, seat) => draft.bots[seat] ?? draft.bots[0]);
    if (draft.seat >= setup.seats || !setup.has_rivals) draft.seat = 0;
    this.#drawPlayers();
    this.#foretell();
  }

  /** One bot for all the seats suits rules with any number of them. */
  #bots() {
    return new Set(this.#draft.bots).size > 1 ? [...this.#draft.bots] : [this.#draft.bots[0]];
  }

  #drawParticulars() {
    const { kind, search, field } = this.#draft;
    const { presets } = this.#rules;
    const onchange = () => this.#foretell();
    const present = () => {
      const [options, bots] = [{ ...this.#rules.options }, this.#bots()];
      const names = bots.map((bot) => this.#box.bots.find(({ id }) => id === bot)?.name);
      return { name: `${presets.spell(options)} (${names.join(", ")})`, options, bots };
    };
    fill(
      this.#particulars,
      kind === "tune" && searchFields(search, this.#box, onchange),
      kind === "compare" && rivalFields(field, presets, present, onchange, Boolean(this.#standard)),
    );
  }

  #drawPlayers() {
    const draft = this.#draft;
    /**
     * @param {string} label @param {{id: string, name: string}[]} choices @param {unknown} value
     * @param {(id: string) => void} set
     */
    const row = (label, choices, value, set) => {
      const select = dropdown(choices, String(value), (id) => {
        set(id);
        this.#foretell();
      });
      return field(label, "", select);
    };
    const seats = draft.bots.map((_, seat) => ({ id: String(seat), name: say("seat", { number: seat + 1 }) }));
    const extents = EXTENTS.map((times) => Math.ceil(times * this.#box.usual_games));
    const counts = extents.map((games) => ({ id: String(games), name: this.#gamesEach(games).toLocaleString(language()) }));
    const asksSeat = this.#setup?.has_rivals && ["compare", "tune"].includes(draft.kind);
    fill(
      this.#players,
      draft.bots.map((bot, seat) =>
        row(
          say("lab-bot", { seats: seats.length, number: seat + 1 }),
          byLevel(this.#box.bots),
          bot,
          (id) => (draft.bots[seat] = id),
        ),
      ),
      asksSeat && row(say("lab-seat"), seats, draft.seat, (id) => (draft.seat = Number(id))),
      draft.kind !== "tune" && row(draft.kind === "cards" ? say("lab-games-each") : say("lab-games"), counts, draft.games, (id) => (draft.games = Number(id))),
    );
  }

  /** @param {number} games */
  #gamesEach(games) {
    return this.#draft.kind === "cards" ? Math.ceil(games * SHARE_FOR_A_CARD) : games;
  }

  /** The question and how much work it is. It throws if it can't be asked. @returns {Promise<[Question, string]>} */
  async #question() {
    if (this.#fault) throw this.#fault;
    const { kind, seat, games, search, field } = this.#draft;
    const { options, presets } = this.#rules;
    const asked = { game: this.#box.id, kind, options, bots: this.#bots(), seat };
    if (kind === "simulate") return [{ ...asked, games }, say("lab-size", { count: 1, games })];
    if (kind === "cards") return [{ ...asked, games: this.#gamesEach(games) }, say("lab-survey-size", { games: this.#gamesEach(games) })];
    if (kind === "compare") {
      const against = rivals(field, presets, options, asked.bots, this.#standard);
      return [{ ...asked, games, against }, say("lab-size", { count: against.length + 1, games })];
    }
    const question = { ...asked, target: search.percent / 100, vary: ranges(search, this.#box) };
    const size = await request("search_size", { body: question });
    if (size.count > size.most) throw new Error(say("lab-search-too-large", size));
    return [question, say("lab-search-size", size)];
  }

  #foretell() {
    this.#verdict.tellSoon(async () => (await this.#question())[1]);
  }
}
