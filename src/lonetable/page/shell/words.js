// The page's own strings. The server parses the Fluent files; this only fills them in.

/** @import {Pattern} from "./protocol.js" */
/** @typedef {Record<string, string | number>} Variables */

/** @type {Record<string, Pattern>} */
let words = {};
let plurals = new Intl.PluralRules("en");

export const language = () => document.documentElement.lang;

/** @param {{lang: string, words: Record<string, Pattern>}} bundle */
export function learn(bundle) {
  words = bundle.words;
  plurals = new Intl.PluralRules(bundle.lang);
  document.documentElement.lang = bundle.lang;
  dispatchEvent(new Event("words"));
}

export const hasWords = () => Object.keys(words).length > 0;

/** Give the id as a literal, so that the tests can find it. @param {string} id @param {Variables} [variables] */
export function say(id, variables = {}) {
  return id in words ? fill(words[id], variables) : id;
}

/** A game's own text for the shell: `<id>-<game>` in its board's words, if it has one. @param {string} id @param {string} game */
export function sayForGame(id, game) {
  return fill(words[`${id}-${game}`] ?? [], {});
}

/** @param {Pattern} pattern @param {Variables} variables @returns {string} */
function fill(pattern, variables) {
  return pattern
    .map((part) => {
      if (typeof part === "string") return part;
      if ("variable" in part) return variables[part.variable]?.toLocaleString(language()) ?? "";
      const value = variables[part.select];
      const form = typeof value === "number" ? plurals.select(value) : value;
      return fill(part.variants[value] ?? part.variants[form] ?? part.variants[part.otherwise], variables);
    })
    .join("");
}
