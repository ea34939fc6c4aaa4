// What this browser remembers about its player.

import { readStored, writeStored } from "./local-storage.js";

/**
 * @typedef {object} Settings
 * @property {string} language "auto" follows the browser.
 * @property {string} speed
 * @property {boolean} tips
 * @property {string[]} seenTips
 * @property {Record<string, Record<string, string>>} [standing] By game, the standing orders that its board keeps.
 * @property {boolean} hints
 * @property {boolean} sound With vibration.
 * @property {boolean} chime
 * @property {{at: number, finished: number} | null} backupMark The last backup or "Not now", and the games finished by then.
 * @property {{latest: string, offersBackup: boolean} | null} homeTop What the home page last showed above the boxes.
 * @property {string} siteAddress Of the published site that links to rules lead to.
 * @property {{id: string, game: string}[]} lastOpened The site's latest games.
 */

const KEY = "lonetable";

/** @type {Settings} */
export const settings = {
  language: "auto",
  speed: "normal",
  tips: true,
  seenTips: [],
  hints: false,
  sound: true,
  chime: false,
  backupMark: null,
  homeTop: null,
  siteAddress: "",
  lastOpened: [],
  ...stored(),
};

/** @returns {Partial<Settings>} */
function stored() {
  return readStored(KEY) ?? {};
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  writeStored(KEY, settings);
  dispatchEvent(new CustomEvent("settings", { detail: changes }));
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
