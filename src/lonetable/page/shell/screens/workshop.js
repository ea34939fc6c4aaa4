// The workshop: the drafts in this browser, one of them, or one of its cards.

import { request } from "../transport.js";
import { loadGallery, loadSheet } from "../boards.js";
import { STANDARD, to } from "../routes.js";
import { bar } from "../ui/bar.js";
import { busyButton } from "../ui/busy-button.js";
import { coverPicture } from "../ui/cover.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { language, say } from "../words.js";
import { CardEditor } from "../workshop/card.js";
import { Draft } from "../workshop/drafts.js";
import { overview } from "../workshop/overview.js";
import { startDraft } from "../workshop/starting.js";

/** @import {Box} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {Box} box */
function bench({ id: game, title }) {
  const rows = Draft.all()
    .filter((draft) => draft.game === game)
    .map(({ id, name, changed }) => {
      const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
      return el("li", {}, el("a", { href: to.workshop(game, id) }, el("span", {}, el("strong", {}, name), el("small", {}, when)), icon("next")));
    });
  return el(
    "section",
    { class: "bench", "aria-label": title },
    el("h2", {}, coverPicture(game), title),
    rows.length > 0 && el("ul", { class: "card-list" }, rows),
    el(
      "div",
      { class: "buttons" },
      busyButton("button primary", () => startDraft(game), icon("plus"), say("workshop-start")),
      busyButton("link", () => startDraft(game, STANDARD), icon("cards"), say("workshop-start-copy")),
    ),
  );
}

/** @param {Visit} visit */
export async function workshopScreen({ path: [game, id, section, card = ""], show }) {
  const [catalog] = await Promise.all([request("catalog", {}), loadSheet("shell/css/workshop.css")]);
  const boxes = catalog.filter((box) => box.has_workshop);
  const title = say("workshop");
  if (!id) {
    const head = el("header", {}, el("h1", {}, title), el("p", {}, say("workshop-what")));
    const benches = boxes.filter((box) => !game || box.id === game).map(bench);
    return show({ title }, bar({}), el("main", { class: "sheet workshop" }, head, benches));
  }
  const [draft, box] = [Draft.open(game, id), boxes.find((each) => each.id === game)];
  if (!draft || !box) throw new Error(say("workshop-gone"));
  const gallery = await loadGallery(game);
  const editor = section && new CardEditor(draft, section, card, gallery);
  show({ title, game }, ...(await (editor && editor.exists ? editor.open() : overview(draft, box.title))));
}
