// Makes a double click or a double tap one action.
//
// The second press would land on whatever the first brought up, or ask for the same thing again, so it is dropped all
// over the page. A control that is meant to be pressed in a run, such as a stepper, says so with `data-repeats`.

const DOUBLE_MS = 400;
const FINGER_SLACK = 32;
const FIELDS = "input, select, textarea, label, summary";

/** The last click that counted. @type {{time: number, x: number, y: number, target: Element} | null} */
let first = null;
let second = false;

/** Whether the present press is the second of a double. For code that acts on `pointerup`, ahead of the click. */
export const isSecondPress = () => second;

/** @param {MouseEvent} event */
function followsFirst({ timeStamp, x, y, target }) {
  if (!first || !(target instanceof Element)) return false;
  if (timeStamp - first.time > DOUBLE_MS || Math.hypot(x - first.x, y - first.y) > FINGER_SLACK) return false;
  const repeats = target.closest("[data-repeats]") && first.target.closest("[data-repeats]");
  const sameField = target.closest(FIELDS)?.contains(first.target);
  return !repeats && !sameField;
}

export function listenForDoublePresses() {
  const early = { capture: true };
  let byMouse = false;
  /** @param {PointerEvent} event */
  const press = (event) => {
    byMouse = event.pointerType === "mouse";
    second = !byMouse && followsFirst(event);
  };
  /** The system counts a mouse's clicks, but not everywhere a finger's. @param {MouseEvent} event */
  const count = (event) => {
    if (byMouse) second = event.detail > 1 && followsFirst(event);
    // A control would take the focus, or open its list. Text is left to be selected.
    if (second && event.target instanceof Element && event.target.closest(`button, ${FIELDS}`)) event.preventDefault();
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    const { detail, timeStamp: time, x, y, target } = event;
    if (!detail || !(target instanceof Element)) return; // made by a key
    if (second) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else first = { time, x, y, target };
    second = false;
  };
  addEventListener("pointerdown", press, early);
  addEventListener("mousedown", count, early);
  addEventListener("click", click, early);
}

/**
 * Wrap a request that makes something. A call that comes while its answer is on the way shares that answer.
 * @template {unknown[]} Given @template Made
 * @param {(...given: Given) => Promise<Made>} work @returns {(...given: Given) => Promise<Made>}
 */
export function oneAtATime(work) {
  /** @type {Promise<Made> | null} */
  let pending = null;
  return (...given) => (pending ??= work(...given).finally(() => (pending = null)));
}
