// What the static site adds to the home page: its maker's packs, and whether it is ready for use with no connection.

import { to } from "../shell/routes.js";
import { coverPicture } from "../shell/ui/cover.js";
import { button, el, fill } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, say } from "../shell/words.js";
import { prepared } from "./backend.js";
import { storage, updateButton } from "./notices.js";
import { offline } from "./offline.js";

/** @import {Box} from "../shell/protocol.js" */

/** Chromium's offer to install, which it makes once and early. @type {(Event & {prompt: () => void}) | null} */
let installing = null;
addEventListener("beforeinstallprompt", (event) => {
  installing = /** @type {any} */ (event);
  offline.dispatchEvent(new Event("change"));
});

/** @param {Box[]} catalog */
export async function featuredPacks(catalog) {
  /** @type {{game: string, pack: string, name: string}[]} */
  const packs = (await prepared(language())).featured;
  const rows = packs.map(({ game, pack, name }) => {
    const title = catalog.find((box) => box.id === game)?.title ?? game;
    const link = el(
      "a",
      { class: "saved-open", href: to.newGame(game, "", pack) },
      coverPicture(game),
      el("span", {}, el("strong", {}, name), el("small", {}, say("site-pack-for", { title }))),
      icon("next"),
    );
    return el("li", { class: "saved" }, link);
  });
  return rows.length > 0 && el("section", { class: "saved-games featured" }, el("ul", { "aria-label": say("packs") }, rows));
}

function installation() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const offer = installing;
  if (offer) {
    const onclick = () => {
      installing = null;
      offer.prompt();
    };
    return button({ class: "link", onclick }, icon("phone"), say("site-install"));
  }
  return matchMedia("(pointer: coarse)").matches && el("small", {}, say("site-install-by-hand"));
}

/** @param {AbortSignal} signal */
export function offlineSign(signal) {
  const root = el("div", { class: "offline-sign" });
  const draw = () => {
    const { readiness, share, update } = offline;
    const isKept = readiness === "ready" || readiness === "partial";
    const isFault = ["insecure", "unable", "broken", "full"].includes(readiness);
    const words = say("site-offline", { readiness, percent: Math.floor(100 * share) });
    const fetchRest = ["partial", "broken", "full"].includes(readiness);
    root.dataset.readiness = readiness;
    fill(
      root,
      storage.isMissing && el("p", { class: "site-fault" }, icon("warning"), say("site-unsaved")),
      el("p", {}, icon(isKept ? "tick" : isFault ? "warning" : "download"), words),
      fetchRest && button({ class: "link", onclick: () => offline.keepAll() }, isKept ? say("site-fetch-rest") : say("try-again")),
      readiness === "ready" && installation(),
      update && el("div", { class: "site-update" }, el("p", {}, say("site-update")), updateButton()),
    );
  };
  offline.addEventListener("change", draw, { signal });
  draw();
  return root;
}

export const licencesLink = () => el("a", { class: "link", href: new URL("../licences.html", import.meta.url) }, say("site-licences"));
