// Shortcuts. They go by `code`, the key's place on the keyboard, so they work in any layout.

/** @param {number} digit */
export const digitKeys = (digit) => (digit <= 9 ? `Digit${digit} Numpad${digit}` : null);

/** Whether the focused control needs this key for itself. @param {KeyboardEvent} event */
export function isSpokenFor({ target, code }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("select, textarea, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  if (/^(Arrow|Home|End|Page)/.test(code)) return target.matches("input, [role=log]");
  return /Enter|Space/.test(code) && target.matches("a, button, input, summary, [role=button]");
}

/** @param {KeyboardEvent} event @returns {Element | undefined} */
function controlFor(event) {
  const { target, code } = event;
  if (target instanceof Element && target.matches("[role=button]") && /Enter|Space/.test(code)) return target;
  if (isSpokenFor(event) || event.altKey) return undefined;
  const chord = event.ctrlKey || event.metaKey ? `Control+${code}` : code;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  // The last one wins: a tooltip's link comes after the bar's button.
  return [...scope.querySelectorAll(`[data-keys~="${CSS.escape(chord)}"]`)].findLast(
    (node) => !node.closest("[inert], [hidden], :disabled") && (!event.repeat || node.hasAttribute("data-repeats")),
  );
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const control = event.defaultPrevented ? undefined : controlFor(event);
    if (!control) return;
    event.preventDefault();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  });
}
