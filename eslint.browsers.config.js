// Checks the page's JavaScript and CSS against `oldestBrowsers` in package.json, by MDN's tables of support.
// The ready-made plug-ins miss a new method of an element, and a new function inside a custom property.

import { createRequire } from "node:module";
import css from "@eslint/css";

const require = createRequire(import.meta.url);
const { api, javascript, css: styling } = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("./package.json");

/** A browser that lacks one of these only looks a little plainer. */
const COSMETIC = ["cursor", "page", "safe", "scrollbar-color", "scrollbar-width", "text-wrap"];
/** The page asks whether the browser has these, and does without. */
const OPTIONAL = ["canShare", "share", "vibrate", "wakeLock"];

const message = "The oldest supported browsers lack this. See docs/building.md.";

/** Whether `since`, a version in the tables, is no later than `oldest`. */
const isReached = (since, oldest) =>
  Boolean(since) && since.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

const isSupported = (feature) =>
  Object.entries(oldestBrowsers).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
      .some((span) => isReached(span.version_added, oldest) && !isReached(span.version_removed, oldest)),
  );

/** The features right under a table's node, as names and nodes. A prefixed one is meant for some browsers only. */
const under = (node) =>
  Object.entries(node)
    .filter(([name, feature]) => feature.__compat && /^\w[\w-]*$/.test(name) && ![...COSMETIC, ...OPTIONAL].includes(name))
    .map(([name, feature]) => [name.replace(/_static$/, ""), feature]);

/** The names under which nothing is supported. */
function lacking(features) {
  const supported = new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return [...new Set(features.map(([name]) => name))].filter((name) => !supported.has(name));
}

const anyOf = (names) => `/^(${names.join("|")})$/`;
const forbid = (selectors) => ["error", ...selectors.map((selector) => ({ selector, message }))];

function scriptRules() {
  const classes = [...under(api), ...under(javascript.builtins)];
  const globals = lacking([...classes, ...under(api.Window)]);
  const objects = [...classes, ["navigator", api.Navigator], ["document", api.Document], ["window", api.Window]];
  const properties = objects.flatMap(([object, node]) =>
    lacking(under(node)).map((property) => ({ object, property, message })),
  );
  // Types are not known here, so a method passes if any class has had one of its name for long enough.
  const known = classes.map(([, node]) => node).filter(isSupported);
  const methods = lacking(known.flatMap(under)).filter((name) => known.some((node) => name in node));
  return {
    "no-restricted-globals": ["error", ...globals.map((name) => ({ name, message }))],
    "no-restricted-properties": ["error", ...properties],
    "no-restricted-syntax": forbid([`CallExpression > .callee > Identifier.property[name=${anyOf(methods)}]`]),
  };
}

function styleRules() {
  const { properties, selectors, types, "at-rules": atRules } = styling;
  const functions = lacking([...under(types), ...under(types).flatMap(([, type]) => under(type))]);
  const declarations = under(properties).flatMap(([name, property]) => {
    const declaration = `Declaration[property="${name}"]`;
    if (!isSupported(property)) return `${declaration}:not(Declaration[property="-webkit-${name}"] + *)`;
    const words = lacking(under(property));
    return words.length ? `${declaration} Identifier[name=${anyOf(words)}]` : [];
  });
  const unsupported = [
    "Rule :matches(Rule, Atrule)", // nesting
    `Atrule[name=${anyOf(lacking(under(atRules)))}]`,
    `:matches(PseudoClassSelector, PseudoElementSelector)[name=${anyOf(lacking(under(selectors)))}]`,
    `Function[name=${anyOf(functions)}]`,
    `Raw[value=/(^|[^\\w-])(${functions.join("|")})\\(/]`, // a custom property's value is left unparsed
    `Dimension[unit=${anyOf(lacking(under(types.length)))}]`,
    ...declarations,
  ];
  return { "no-restricted-syntax": forbid(unsupported.map((each) => `${each}:not(Atrule[name="supports"] *)`)) };
}

export default [
  { ignores: ["**/.*/", "**/build/"] },
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2023 }, rules: scriptRules() },
  { files: ["**/*.css"], language: "css/css", plugins: { css }, rules: styleRules() },
];
