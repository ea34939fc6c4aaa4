import { changeSettings, settings } from "../settings.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { field, radios, toggle } from "./pickers.js";

/** @import {Shortcut} from "../board-interface.js" */

/** Each is named in itself, for a reader who is lost in the other. */
export const LANGUAGES = [
  { id: "en", name: "English" },
  { id: "ru", name: "Русский" },
];

/** @param {Shortcut[]} shortcuts */
function shortcutList(shortcuts) {
  const rows = shortcuts.flatMap(({ keys, label }) => [
    el("dt", {}, ...keys.map((key) => el("kbd", {}, key))),
    el("dd", {}, label),
  ]);
  return el("section", { class: "shortcuts" }, el("h3", {}, say("keys")), el("dl", {}, rows));
}

/** @param {Shortcut[]} shortcuts */
export function showSettings(shortcuts) {
  openDialog(
    { title: say("settings"), kind: "settings" },
    radios({
      label: say("language"),
      kind: "segments",
      choices: [{ id: "auto", name: say("language-auto") }, ...LANGUAGES],
      value: settings.language,
      onpick: (language) => changeSettings({ language }),
    }),
    radios({
      label: say("speed"),
      kind: "segments",
      choices: ["slow", "normal", "fast", "instant"].map((id) => ({ id, name: say("speed-name", { speed: id }) })),
      value: settings.speed,
      onpick: (speed) => changeSettings({ speed }),
    }),
    field(
      say("sound"),
      say("sound-help"),
      toggle(settings.sound, (sound) => changeSettings({ sound })),
    ),
    field(
      say("tips"),
      say("tips-help"),
      toggle(settings.tips, (tips) => changeSettings({ tips, seenTips: [] })),
    ),
    field(
      say("hints"),
      say("hints-help"),
      toggle(settings.hints, (hints) => changeSettings({ hints })),
    ),
    shortcuts.length > 0 && shortcutList(shortcuts),
  );
}
