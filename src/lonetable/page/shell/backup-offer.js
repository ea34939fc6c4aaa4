// When to offer a backup to someone whose games are only in a browser.

import { changeSettings, settings } from "./settings.js";

const FINISHED_GAMES = 5;
const DAYS_OF_PLAY = 5; // fewer than the seven after which Safari may clear its storage
const DAY_MS = 86_400_000;

/**
 * A time in milliseconds, and how many games had finished by then.
 * @typedef {{at: number, finished: number}} Mark
 */

/**
 * Time alone makes none due: with no play there is nothing new to lose.
 * @param {Mark} mark The last backup or "Not now". @param {Mark} play The latest move.
 */
export const isBackupDue = (mark, play) =>
  play.at > mark.at && (play.finished - mark.finished >= FINISHED_GAMES || play.at - mark.at >= DAYS_OF_PLAY * DAY_MS);

/** Tell whether to offer one now. Counting starts with the first game. @param {Mark} play */
export function offersBackup(play) {
  const mark = settings.backupMark ?? { at: play.at - 1, finished: 0 };
  changeSettings({ backupMark: { at: mark.at, finished: Math.min(mark.finished, play.finished) } }); // some may be deleted
  return isBackupDue(mark, play);
}

/** Start counting afresh. @param {number} finished */
export function putOffBackup(finished) {
  const homeTop = settings.homeTop && { ...settings.homeTop, offersBackup: false };
  changeSettings({ backupMark: { at: Date.now(), finished }, homeTop });
}

/** Games that came out of a backup are no reason to make another. @param {number} more How many of them are finished. */
export function discountMerged(more) {
  const { at, finished } = settings.backupMark ?? { at: Date.now(), finished: 0 };
  changeSettings({ backupMark: { at, finished: finished + more } });
}
