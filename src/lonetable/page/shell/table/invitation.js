// A link with its QR code.

import { button, el, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** Over plain HTTP a browser withholds `navigator.clipboard`, but still copies a selection. @param {HTMLInputElement} box */
async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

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
