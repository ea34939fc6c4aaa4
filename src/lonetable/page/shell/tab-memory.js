// Unfinished work, such as a form, kept for as long as this tab is open. It outlasts a reload.

/** For a browser whose storage is switched off or full. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
const keyFor = (name) => `lonetable-draft ${name}`;

/** @param {string} name @returns {any} Null if nothing is kept. */
export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? sessionStorage.getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {object} value */
export function remember(name, value) {
  const text = JSON.stringify(value, (_, part) => (part instanceof Set ? [...part] : part));
  unsaved.set(name, text);
  try {
    sessionStorage.setItem(keyFor(name), text);
  } catch {
    // It then lasts until a reload.
  }
}

/**
 * Remember a screen's work whenever the player leaves it. A phone may drop a hidden tab with no further warning.
 * @param {string} name @param {() => object} present @param {AbortSignal} signal Fires when the screen is left.
 */
export function rememberOnLeaving(name, present, signal) {
  const keep = () => remember(name, present());
  signal.addEventListener("abort", keep);
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", keep, { signal });
}
