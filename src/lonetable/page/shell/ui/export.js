import * as api from "../api.js";
import { el } from "./dom.js";
import { complain } from "./toast.js";

const KEPT_MS = 60_000;

/** Save a game's record as a file. @param {string} id */
export function exportRecord(id) {
  api.record(id).then((file) => {
    const href = URL.createObjectURL(file);
    el("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }, complain);
}
