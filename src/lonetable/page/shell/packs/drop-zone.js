// Takes a file that is chosen, or dropped anywhere on the screen.

import { button, dots, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** More than any pack may hold, so the server still refuses a file that is cut here. */
const MOST_BYTES = 10e6;

/** A copy, since a browser won't read a file again once its editor has saved it. @param {File} file */
async function copyOf(file) {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => Promise.reject(new Error(say("pack-unreadable", { file: file.name }))));
  return new File([bytes], file.name);
}

/** @param {(file: File) => Promise<void>} onfile @param {AbortSignal} signal */
export function dropZone(onfile, signal) {
  const input = el("input", { type: "file", accept: ".xlsx,.ods,.csv,.tsv,.txt,.toml,.json", hidden: true });
  const status = el("small", { role: "status" }, say("pack-formats"));
  const choose = button({ class: "button small", onclick: () => input.click() }, icon("upload"), say("pack-choose"));
  const link = el("input", { type: "text", placeholder: say("pack-paste"), "aria-label": say("pack-paste"), autocomplete: "off" });
  const zone = el("div", { class: "pack-drop" }, el("strong", {}, say("pack-drop")), choose, status, input, link);

  /** @param {FileList | null | undefined} files */
  async function take(files) {
    if (!files?.length) return;
    if (files.length > 1) return complain(say("pack-one-file"));
    const [file] = files;
    fill(status, say("pack-reading", { file: file.name }), " ", dots());
    await copyOf(file).then(onfile).catch(complain);
    fill(status, say("pack-formats"));
    input.value = "";
  }

  /** @param {DragEvent} event */
  function ondrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("ready", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  input.addEventListener("change", () => take(input.files));
  link.addEventListener("input", (event) => {
    if (!link.value.includes("#/open/") && /** @type {InputEvent} */ (event).inputType !== "insertFromPaste") return;
    onfile(new File([link.value], "link.json")).catch(complain);
    link.value = "";
  });
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(kind, ondrag, { signal });
  return zone;
}
