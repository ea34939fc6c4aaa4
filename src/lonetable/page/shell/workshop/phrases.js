// Builds an ability from menus: when, if, and then. It writes the phrase that a spreadsheet's cell would hold.

import { dropdown } from "../screens/option-fields.js";
import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { menu, newTerm, termRow, termText } from "./terms.js";

/** @import {BuiltPhrase, BuiltTerm, MenuEntry, PhraseMenus} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */

const ALWAYS = "always"; // a standing bonus, which has no limit, cost, test or choice
const MOST_TERMS = 6;
const USUAL_TARGET = 4;

/** @param {MenuEntry[]} entries @param {string} trigger */
const fitting = (entries, trigger) => entries.filter(({ triggers }) => triggers?.includes(trigger));

/** With no trigger it is an outcome, such as a trap's. @param {PhraseMenus} menus @param {string} trigger @returns {BuiltPhrase} */
export const newPhrase = (menus, trigger) => ({
  trigger,
  once: menus.limited.includes(trigger),
  conditions: [],
  cost: [],
  effects: trigger ? [newTerm(fitting(menus.effects, trigger)[0])] : [],
  fork: "",
  test: [],
  first: [],
  second: [],
});

/** @param {BuiltPhrase} phrase */
export function phraseText({ trigger, once, conditions, cost, effects, fork, test, first, second }) {
  /** @param {string} lead @param {BuiltTerm[]} terms */
  const clause = (lead, terms, joiner = ", ") => (terms.length ? lead + terms.map(termText).join(joiner) : "");
  const tested = clause("test ", test) + clause(" then ", first) + clause(" else ", second);
  const outcome = fork === "or" ? clause("", first) + clause(" or ", second) : [clause("", effects), tested].filter(Boolean).join(", ");
  const head = `${trigger}${once ? " once" : ""}${clause(" if ", conditions, " and ")}${clause(" pay ", cost)}`;
  return trigger ? `${head}: ${outcome}` : outcome;
}

export class PhraseBuilder {
  root = el("div", { class: "phrase" });
  #phrase;
  #menus;
  #onchange;

  /** Changes are written into `phrase`. @param {BuiltPhrase} phrase @param {PhraseMenus} menus @param {() => void} onchange */
  constructor(phrase, menus, onchange) {
    this.#phrase = phrase;
    this.#menus = menus;
    this.#onchange = onchange;
    this.#draw();
  }

  /** Redraw after a change of shape, with the focus where it was. */
  #reshape() {
    const controls = () => /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll("select, input, button")]);
    const place = controls().findIndex((control) => control === document.activeElement);
    this.#draw();
    if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
    this.#onchange();
  }

  #draw() {
    const { trigger, effects, fork, first, second } = this.#phrase;
    const isPlain = trigger === ALWAYS;
    const sides = fork === "or" ? [say("workshop-either"), say("workshop-or")] : [say("workshop-passed"), say("workshop-failed")];
    fill(
      this.root,
      trigger && this.#when(),
      trigger && this.#conditions(),
      trigger && !isPlain && this.#menus.costs.length > 0 && this.#cost(),
      fork !== "or" && this.#effects(say("workshop-then"), effects, trigger && !fork ? 1 : 0),
      !isPlain && this.#fork(),
      fork && this.#effects(sides[0], first, fork === "or" || !second.length ? 1 : 0),
      fork && this.#effects(sides[1], second, fork === "or" || !first.length ? 1 : 0),
    );
  }

  /** @param {string} label @param {...Child} content */
  #part(label, ...content) {
    return el("div", { class: "phrase-part", role: "group", "aria-label": label }, el("b", {}, label), el("div", {}, ...content));
  }

  /** @param {string} label @param {BuiltTerm[]} terms @param {MenuEntry[]} entries */
  #adder(label, terms, entries, most = MOST_TERMS) {
    const onclick = () => {
      terms.push(newTerm(entries[0]));
      this.#reshape();
    };
    return terms.length < most && entries.length > 0 && button({ class: "link", onclick }, icon("plus"), label);
  }

  /** @param {BuiltTerm[]} terms @param {BuiltTerm} term */
  #remover(terms, term) {
    return () => {
      terms.splice(terms.indexOf(term), 1);
      this.#reshape();
    };
  }

  #when() {
    const phrase = this.#phrase;
    const select = menu(this.#menus.triggers, phrase.trigger);
    select.setAttribute("aria-label", say("workshop-when"));
    select.addEventListener("change", () => this.#retrigger(select.value));
    const once = el("input", { type: "checkbox", checked: phrase.once });
    once.addEventListener("change", () => {
      phrase.once = once.checked;
      this.#onchange();
    });
    return this.#part(say("workshop-when"), select, phrase.trigger !== ALWAYS && el("label", { class: "tick" }, once, this.#menus.once));
  }

  /** Keep whatever can stand with the new trigger. @param {string} trigger */
  #retrigger(trigger) {
    const [phrase, menus] = [this.#phrase, this.#menus];
    /** @param {BuiltTerm[]} terms @param {MenuEntry[]} entries */
    const kept = (terms, entries) => terms.filter((term) => fitting(entries, trigger).some(({ template }) => template === term.template));
    const fresh = newPhrase(menus, trigger);
    const [effects, first, second] = [phrase.effects, phrase.first, phrase.second].map((terms) => kept(terms, menus.effects));
    const forks = trigger !== ALWAYS && (phrase.fork === "or" ? first.length && second.length : first.length || second.length);
    Object.assign(phrase, {
      ...fresh,
      conditions: kept(phrase.conditions, menus.conditions),
      ...(trigger !== ALWAYS && { once: phrase.once || fresh.once, cost: phrase.cost }),
      ...(forks ? { effects, fork: phrase.fork, test: phrase.test, first, second } : effects.length > 0 && { effects }),
    });
    this.#reshape();
  }

  #conditions() {
    const { conditions, trigger } = this.#phrase;
    const entries = fitting(this.#menus.conditions, trigger);
    const rows = conditions.map((term) => {
      const senses = [
        { id: "", name: say("workshop-so") },
        { id: "not", name: say("workshop-not-so") },
      ];
      const sense = dropdown(senses, term.negated ? "not" : "", (id) => {
        term.negated = Boolean(id);
        this.#onchange();
      });
      sense.setAttribute("aria-label", say("workshop-sense"));
      const how = { label: say("workshop-condition"), onchange: this.#onchange, onremove: this.#remover(conditions, term) };
      return el("div", { class: "phrase-condition" }, termRow(term, entries, how), sense);
    });
    return this.#part(say("workshop-if"), rows, this.#adder(say("workshop-add-condition"), conditions, entries));
  }

  #cost() {
    const [{ cost }, { costs }, label] = [this.#phrase, this.#menus, say("workshop-cost")];
    const rows = cost.map((term) => termRow(term, costs, { label, onchange: this.#onchange, onremove: this.#remover(cost, term) }));
    return this.#part(label, rows, this.#adder(say("workshop-add-cost"), cost, costs, 1));
  }

  /** @param {string} label @param {BuiltTerm[]} terms @param {number} least */
  #effects(label, terms, least) {
    const entries = fitting(this.#menus.effects, this.#phrase.trigger);
    const rows = terms.map((term) => {
      const onremove = terms.length > least && this.#remover(terms, term);
      return termRow(term, entries, { label: say("workshop-effect"), onchange: this.#onchange, onremove });
    });
    return this.#part(label, rows, this.#adder(say("workshop-add-effect"), terms, entries));
  }

  #fork() {
    const [phrase, menus] = [this.#phrase, this.#menus];
    const forks = ["", "test", ...(menus.has_choice ? ["or"] : [])].map((id) => ({ id, name: say("workshop-fork", { fork: id || "none" }) }));
    const select = dropdown(forks, phrase.fork, (fork) => {
      const spare = () => [newTerm(fitting(menus.effects, phrase.trigger)[0])];
      const lead = [phrase.first, phrase.effects, phrase.second].find((terms) => terms.length) ?? spare();
      const other = phrase.second.length && phrase.second !== lead ? phrase.second : spare();
      Object.assign(phrase, {
        fork,
        effects: fork ? [] : lead,
        test: fork === "test" ? [newTerm(menus.tests[0], USUAL_TARGET)] : [],
        first: fork ? lead : [],
        second: fork === "or" ? other : [],
      });
      this.#reshape();
    });
    select.setAttribute("aria-label", say("workshop-how"));
    const tests = phrase.test.map((term) => termRow(term, menus.tests, { label: say("workshop-test"), onchange: this.#onchange }));
    return this.#part(say("workshop-how"), select, tests);
  }
}
