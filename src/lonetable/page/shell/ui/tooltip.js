// Anything on the table explains itself on hover, focus or a long press.

import { el, fill } from "./dom.js";
import { placeBeside } from "./place.js";
import { ruleLink } from "./rulebook.js";

/** @import {Odds} from "../protocol.js" */
/** @typedef {{name?: string, hint: string | null, rule: string | null, odds?: Odds | null}} Explanation */

const HOVER_MS = 550;
const LEAVE_MS = 200;
const PRESS_MS = 450;
const PRESS_SLACK = 10;

/** @type {WeakMap<Element, Explanation>} */
const explanations = new WeakMap();
const tooltip = el("div", { class: "tooltip", role: "tooltip", id: "tooltip", hidden: true });
/** @type {Element | null} */
let subject = null;
let timer = 0;

/** @template {Element} T @param {T} node @param {Explanation} explanation */
export function explain(node, explanation) {
  explanations.set(node, explanation);
  node.setAttribute("data-explained", "");
  return node;
}

export function hideTooltip() {
  clearTimeout(timer);
  subject?.removeAttribute("aria-describedby");
  subject = null;
  tooltip.hidden = true;
}

/** @param {Element | null} node */
function show(node) {
  hideTooltip();
  const explanation = node?.isConnected && explanations.get(node);
  if (!node || !explanation) return;
  const { name, hint, rule, odds } = explanation;
  fill(
    tooltip,
    name && el("strong", {}, name),
    hint && el("p", {}, hint),
    odds && el("p", { class: "tooltip-odds" }, odds.text),
    ruleLink(rule, "KeyR"),
  );
  subject = node;
  node.setAttribute("aria-describedby", tooltip.id);
  tooltip.hidden = false;
  placeBeside(tooltip, node);
}

/** @param {() => void} action @param {number} delay */
function soon(action, delay) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

/** @param {Event} event */
const explained = ({ target }) => (target instanceof Element ? target.closest("[data-explained]") : null);

/** @param {Event} event */
const isOnTooltip = ({ target }) => target instanceof Node && tooltip.contains(target);

function listenForHover() {
  // Only a pointer that moves counts, or a redraw under a resting one would cover the board.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" || event.buttons) return;
    const node = explained(event);
    if (isOnTooltip(event) || (node && node === subject)) clearTimeout(timer);
    else soon(() => show(node), subject ? LEAVE_MS : HOVER_MS);
  });
}

function listenForPress() {
  let start = { x: 0, y: 0 };
  let touching = false;
  let held = false;
  addEventListener("pointerdown", (event) => {
    held = false;
    touching = event.pointerType === "touch";
    if (isOnTooltip(event)) return;
    hideTooltip();
    const node = explained(event);
    start = { x: event.clientX, y: event.clientY };
    if (!node || !touching) return;
    soon(() => {
      held = true;
      show(node);
    }, PRESS_MS);
  });
  addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
    if (pointerType === "touch" && Math.hypot(clientX - start.x, clientY - start.y) > PRESS_SLACK) clearTimeout(timer);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => touching && explained(event) && event.preventDefault());
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const node = explained(event);
    // A long press asks about a thing; it must not also choose it.
    if (held && event.isTrusted) event.stopPropagation();
    else if (node && !node.closest("button, [role=button], [aria-busy=true]")) show(node);
    else hideTooltip();
    held = false;
  };
  addEventListener("click", onClick, { capture: true });
}

function listenForFocus() {
  addEventListener("keyup", (event) => event.code === "Tab" && !isOnTooltip(event) && show(explained(event)));
  addEventListener("keydown", (event) => event.code === "Escape" && hideTooltip());
}

export function listenForTooltips() {
  document.body.append(tooltip);
  listenForHover();
  listenForPress();
  listenForFocus();
}
