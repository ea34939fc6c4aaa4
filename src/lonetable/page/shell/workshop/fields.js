// A control for each kind of field that a card can have.

import { button, el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { field as labelled, toggle } from "../ui/pickers.js";
import { say } from "../words.js";
import { newPhrase, PhraseBuilder, phraseText } from "./phrases.js";
import { pictureControl } from "./picture.js";
import { newTerm, numberInput, termOf, termRow, termText } from "./terms.js";

/** @import {CardForm, FormField} from "../protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** Undefined removes the field from the card. @typedef {(value: unknown) => void} OnChange */
/** @typedef {(field: FormField, value: any, onchange: OnChange, form: CardForm) => HTMLElement} Control */

const MOST_ABILITIES = 8;
const USUAL_TRIGGER = "kill";

/** @param {string} label @param {...Child} content */
const group = (label, ...content) => el("fieldset", { class: "card-field" }, el("legend", {}, label), ...content);

/** @type {Control} */
function text({ id, label }, value, onchange) {
  const input = /^(story|manual)/.test(id) ? el("textarea", { rows: 3 }, value) : el("input", { type: "text", value, autocomplete: "off" });
  input.addEventListener("input", () => onchange(input.value.replace(/\s+/g, " ").trim() || undefined));
  return el("label", { class: "card-field" }, el("strong", {}, label), input);
}

/** @type {Control} */
function number(field, value, onchange) {
  const input = numberInput(field, value, onchange);
  input.placeholder = field.default ?? "—";
  return labelled(field.label, "", input);
}

/** @type {Control} */
function numbers(field, value, onchange) {
  const parts = field.parts ?? [];
  const values = parts.map((_, place) => value?.[place] ?? 0);
  const inputs = parts.map((part, place) => {
    const input = numberInput(field, values[place], (to = 0) => {
      values[place] = input.valueAsNumber = to;
      onchange([...values]);
    });
    return el("label", {}, el("small", {}, part), input);
  });
  return group(field.label, el("div", { class: "number-row" }, inputs));
}

/** @type {Control} */
function term({ id, label, entries = [] }, value, onchange) {
  const picked = termOf(String(value ?? ""), entries);
  const row = termRow(picked, entries, { label, onchange: () => onchange(termText(picked) || undefined) });
  return id.startsWith("roll_") ? el("div", { class: "phrase-part roll" }, el("b", {}, label), row) : group(label, row);
}

/** @type {Control} */
function terms({ label, entries = [], parts, high = 0 }, value, onchange) {
  const picks = /** @type {string[]} */ (value ?? []).map((each) => termOf(each, entries));
  const list = el("div", { class: "term-list" });
  const report = () => onchange(picks.map(termText));
  /** @param {() => unknown} change */
  const reshaping = (change) => () => {
    change();
    draw();
    report();
  };
  const add = button({ class: "link", onclick: reshaping(() => picks.push(newTerm(entries[0]))) }, icon("plus"), say("workshop-add"));
  const draw = () => {
    const rows = picks.map((pick, place) => {
      const onremove = !parts && reshaping(() => picks.splice(place, 1));
      const row = termRow(pick, entries, { label: parts?.[place] ?? label, onchange: report, onremove });
      return parts ? el("div", { class: "phrase-part" }, el("b", {}, parts[place]), row) : row;
    });
    return fill(list, rows, picks.length < high && add);
  };
  return group(label, draw());
}

/** @type {Control} */
function outcome({ id, label }, _, onchange, { phrases, menus }) {
  const phrase = phrases[id][0] ?? newPhrase(menus, "");
  return group(label, el("div", { class: "builder" }, new PhraseBuilder(phrase, menus, () => onchange(phraseText(phrase) || undefined)).root));
}

/** Each has a line for its rules text, which the card's screen fills. @type {Control} */
function abilities({ id, label }, _, onchange, { phrases, menus }) {
  const all = phrases[id];
  const list = el("div", { class: "term-list" });
  const report = () => onchange(all.length ? all.map(phraseText) : undefined);
  /** @param {CardForm["phrases"][string][number]} phrase */
  const box = (phrase) => {
    const onclick = () => {
      all.splice(all.indexOf(phrase), 1);
      root.remove();
      add.hidden = false;
      report();
    };
    const head = el("div", { class: "builder-head" }, el("p", { class: "builder-text" }), iconButton("bin", say("workshop-drop-ability"), { onclick }));
    const root = el("div", { class: "builder" }, head, new PhraseBuilder(phrase, menus, report).root);
    return root;
  };
  const onclick = () => {
    const phrase = newPhrase(menus, (menus.triggers.find(({ template }) => template === USUAL_TRIGGER) ?? menus.triggers[0]).template);
    all.push(phrase);
    list.append(box(phrase));
    add.hidden = all.length >= MOST_ABILITIES;
    report();
  };
  const add = button({ class: "button small", onclick, hidden: all.length >= MOST_ABILITIES }, icon("plus"), say("workshop-add-ability"));
  return group(label, fill(list, all.map(box)), add);
}

/** @type {Record<FormField["control"], Control>} */
export const CONTROLS = {
  text,
  number,
  numbers,
  term,
  terms,
  outcome,
  abilities,
  switch: (field, value, onchange) => labelled(field.label, "", toggle(value ?? field.default, onchange)),
  picture: ({ label }, value, onchange) => group(label, pictureControl(value, onchange)),
};
