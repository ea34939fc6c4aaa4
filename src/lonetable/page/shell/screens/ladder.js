// A game's ladder. Each rung adds a house rule, and a win opens the next.

import * as api from "../api.js";
import { request } from "../transport.js";
import { loadSheet, loadTheme } from "../boards.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { classes, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { field } from "../ui/pickers.js";
import { say } from "../words.js";
import { dropdown } from "./option-fields.js";
import { beginAgainstBots } from "./seating.js";

/** @import {Facts, Rung} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function ladderScreen({ path: [game], show }) {
  const [box, rungs] = await Promise.all([api.box(game), request("ladder", { game }), loadTheme(game), loadSheet("shell/css/progress.css")]);
  const role = box.options.find(({ name }) => name === box.roles[0]);
  /** @type {Facts} */
  const picked = {};
  const highest = rungs.findLast(({ is_open }) => is_open);

  /** @param {Rung} rung @param {number} place */
  const row = (rung, place) => {
    const play = async () => {
      const options = { ...rung.options, ...picked };
      await beginAgainstBots(box, options, (await request("setup", { body: { game, options } })).seats);
    };
    const start = rung.is_open && busyButton(classes("button small", rung === highest && "primary"), play, say("pack-play"));
    if (start) start.setAttribute("aria-description", rung.name);
    const won = rung.won_by.length > 0 && el("small", { class: "won" }, icon("tick"), rung.won_by.join(", "));
    const about = el("span", {}, el("strong", {}, rung.name), el("small", {}, rung.hint), won);
    return el("li", { class: classes("rung", !rung.is_open && "closed") }, el("b", {}, place + 1), about, start);
  };
  const picker =
    role?.choices &&
    field(role.label, "", dropdown(role.choices, [rungs[0]?.options[role.name] ?? role.default].flat()[0], (id) => (picked[role.name] = role.kind === "choices" ? [id] : id)));
  const head = el("header", {}, el("p", { class: "eyebrow" }, box.title), el("h1", {}, say("ladder")));
  const sheet = el("main", { class: "sheet progress" }, head, el("p", {}, say("ladder-what")), picker, el("ol", { class: "rungs" }, rungs.map(row)));
  show({ title: say("ladder"), game }, bar({}), sheet);
}
