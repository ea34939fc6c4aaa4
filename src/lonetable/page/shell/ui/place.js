const GAP = 8;

/**
 * Put a fixed box under its anchor, or over it if there is no room.
 * @param {HTMLElement} box @param {Element} anchor
 */
export function placeBeside(box, anchor) {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const x = Math.min(left + (width - box.offsetWidth) / 2, clientWidth - box.offsetWidth - GAP);
  const y = bottom + box.offsetHeight + 2 * GAP < clientHeight ? bottom + GAP : top - box.offsetHeight - GAP;
  box.style.left = `${Math.max(GAP, x)}px`;
  box.style.top = `${Math.max(GAP, Math.min(y, clientHeight - box.offsetHeight - GAP))}px`;
}
