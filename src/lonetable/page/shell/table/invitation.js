// A link with its QR code.

import { copy } from "../ui/copying.js";
import { button, el, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** @param {{link: string, code: string | null}} invitation @param {HTMLElement | false} other A control beside "Copy". */
export function invitationCard({ link, code }, other) {
  const box = el("input", { type: "text", readonly: true, value: link, "aria-label": say("invitation") });
  box.addEventListener("focus", () => box.select());
  const note = el("small", { role: "status" });
  const onclick = async () => fill(note, (await copy(box)) ? say("copied") : say("copy-by-hand"));
  return el(
    "div",
    { class: "invitation" },
    code && el("img", { src: code, alt: say("invitation-code"), width: 164, height: 164 }),
    el("div", {}, box, el("div", { class: "buttons" }, button({ class: "button primary small", onclick }, say("copy")), other), note),
  );
}
