// Saves what the application sends as files.

import { request } from "../transport.js";
import { el } from "./dom.js";
import { complain } from "./toast.js";

const KEPT_MS = 60_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {Promise<File>} coming */
export function download(coming) {
  coming.then(saveFile, complain);
}

/** @param {string} id */
export const exportRecord = (id) => download(request("download_record", { game_id: id }));
