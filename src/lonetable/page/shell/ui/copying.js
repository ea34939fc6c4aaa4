import { say } from "../words.js";
import { button, el, fill } from "./dom.js";

/** Over plain HTTP a browser withholds `navigator.clipboard`, but still copies a selection. @param {HTMLInputElement | HTMLTextAreaElement} box */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** A button that copies some lines, or shows them if the browser refuses. @param {string} text @param {string} label */
export function copyButton(text, label) {
  const box = el("textarea", { readonly: true, hidden: true, rows: 3, "aria-label": label }, text);
  const note = el("small", { role: "status" });
  const onclick = async () => {
    box.hidden = false;
    box.hidden = await copy(box);
    fill(note, box.hidden ? say("copied") : say("copy-by-hand"));
  };
  return el("div", { class: "copying" }, button({ class: "button small", onclick }, label), box, note);
}
