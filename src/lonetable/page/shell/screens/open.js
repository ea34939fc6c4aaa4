// A link from a friend, with rules or an add-on in it.

import { loadSheet } from "../boards.js";
import { receivedReport } from "../packs/received.js";
import { bar } from "../ui/bar.js";
import { el } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function openScreen({ show }) {
  const [{ game, root }] = await Promise.all([receivedReport(new Blob([location.hash])), loadSheet("shell/css/packs.css")]);
  const title = say("received");
  show({ title, game }, bar({}), el("main", { class: "sheet packs received" }, el("h1", { class: "spoken" }, title), root));
}
