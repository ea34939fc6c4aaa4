// What a friend has sent. Nothing of it is stored until one of its buttons is pressed.

import * as api from "../api.js";
import { request } from "../transport.js";
import { loadGallery, loadTheme } from "../boards.js";
import { beginAgainstBots } from "../screens/seating.js";
import { to } from "../routes.js";
import { openSetUp } from "../screens/set-up-draft.js";
import { busyButton } from "../ui/busy-button.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { gallery } from "./gallery.js";

/** @param {Blob} content A file, or the text of a link. */
export async function receivedReport(content) {
  const { game, name, settings, contents, challenge } = await request("preview_rules", { content });
  const [box, module] = await Promise.all([api.box(game), contents && loadGallery(game), loadTheme(game)]);
  const accept = () => request("accept_rules", { content });
  const play = async () => {
    const { options, seats } = await accept();
    await beginAgainstBots(box, options, seats);
  };
  const takeUp = async () => (location.hash = to.play((await request("accept_challenge", { content })).id));
  const hasDeal = challenge && !challenge.trouble;
  const root = el(
    "section",
    { class: "pack-report" },
    el("header", {}, el("p", { class: "eyebrow" }, say("received-for", { title: box.title })), el("h2", { tabindex: -1 }, challenge ? say("challenge-received") : name || say("house-rules"))),
    challenge && el("p", {}, el("strong", {}, challenge.trouble ?? say("challenge-what", { theirs: challenge.to_beat ?? 0 }))),
    (settings.length > 0 || !contents) && el("p", {}, settings.join(" · ") || say("as-written")),
    el(
      "div",
      { class: "buttons" },
      busyButton("button primary", hasDeal ? takeUp : play, icon("play"), challenge?.trouble ? say("challenge-new-deal") : say("pack-play")),
      busyButton("button", async () => openSetUp(game, (await accept()).options), icon("settings"), say("set-up")),
    ),
    el("small", {}, say("received-not-kept")),
    contents && module && gallery(module, contents),
  );
  return { game, root };
}
