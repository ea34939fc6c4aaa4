// Says where the games are kept.

import { bar } from "../ui/bar.js";
import { el } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function backupScreen({ show }) {
  const title = say("backup");
  show({ title }, bar({}), el("main", { class: "sheet" }, el("h1", {}, title), el("p", {}, say("backup-on-computer"))));
}
