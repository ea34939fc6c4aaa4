// The strip along the top of every screen.

import { to } from "../routes.js";
import { changeSettings } from "../settings.js";
import { language, say } from "../words.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { showRule } from "./rulebook.js";
import { LANGUAGES, showSettings } from "./settings-dialog.js";
import { staticFile } from "./static.js";

/** @import {Shortcut} from "../board-interface.js" */
/** @import {Child, Props} from "./dom.js" */
/** @import {IconName} from "./icons.js" */

/** A narrow screen shows the icon alone. @param {IconName} name @param {string} label @param {Props} props */
export const barButton = (name, label, props) =>
  button({ class: "bar-button", "aria-label": label, ...props }, icon(name), el("span", { class: "bar-label" }, label));

export const rulesButton = () => barButton("book", say("rules"), { "data-keys": "KeyR", onclick: () => showRule() });

function languageSwitch() {
  const [{ id, name }] = LANGUAGES.filter((other) => other.id !== language());
  return button({ class: "bar-button", lang: id, onclick: () => changeSettings({ language: id }) }, name);
}

/** @param {{title?: string, shortcuts?: Shortcut[]}} look @param {...Child} tools */
export function bar({ title, shortcuts = [] }, ...tools) {
  return el(
    "header",
    { class: "bar" },
    el(
      "a",
      { class: "bar-button brand", href: to.home, "aria-label": `Lonetable: ${say("to-home")}` },
      el("img", { src: staticFile("icon.svg"), alt: "", width: 28, height: 28 }),
      el("span", { class: title && "bar-label" }, "Lonetable"),
    ),
    title && el("h1", {}, title),
    el(
      "div",
      { class: "bar-tools" },
      ...tools,
      !title && languageSwitch(),
      barButton("settings", say("settings"), { "data-keys": "Slash", onclick: () => showSettings(shortcuts) }),
    ),
  );
}
