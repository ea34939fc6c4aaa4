// Turns the mouse, the wheel and fingers into panning and zooming.

/** @typedef {{x: number, y: number}} Point */

const DRAG_SLACK = 8;

/** @param {Point[]} points */
function grip(points) {
  const [a, b = a] = points;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/**
 * @param {HTMLElement} surface
 * @param {{pan: (dx: number, dy: number) => void, zoom: (factor: number, around: Point) => void}} moves In pixels.
 */
export function listenForGestures(surface, { pan, zoom }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;

  surface.addEventListener("pointerdown", ({ pointerId, x, y, isPrimary }) => {
    if (isPrimary) {
      pointers.clear();
      travelled = 0;
    }
    pointers.set(pointerId, { x, y });
  });
  surface.addEventListener("pointermove", ({ pointerId, x, y, buttons }) => {
    if (!buttons || !pointers.has(pointerId)) return;
    const before = grip([...pointers.values()]);
    const after = grip([...pointers.set(pointerId, { x, y }).values()]);
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    if (travelled < DRAG_SLACK) return;
    surface.setPointerCapture(pointerId);
    pan(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread) zoom(after.spread / before.spread, after);
  });
  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => pointers.delete(pointerId);
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);

  // A drag that ends on a lit spot has not chosen it.
  /** @param {MouseEvent} event */
  const swallow = (event) => event.detail > 0 && travelled >= DRAG_SLACK && event.stopPropagation();
  surface.addEventListener("click", swallow, { capture: true });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 500)), event);
  };
  surface.addEventListener("wheel", wheel, { passive: false });
}
