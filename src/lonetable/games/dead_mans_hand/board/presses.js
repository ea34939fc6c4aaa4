// Tells a press on the street from a drag and from a mouse that passes over.

import { distance } from "./token.js";

/** @import {Street} from "./street.js" */

/** @typedef {{from: number[], isGrip: boolean, isDrag: boolean}} Press A grip holds a model, and does not pan the camera. */
/**
 * @typedef {object} Handlers
 * @property {(event: PointerEvent) => "grip" | "ground" | null} takes What a press would hold. Null leaves it alone.
 * @property {(event: PointerEvent) => void} drag A grip has moved.
 * @property {(event: PointerEvent) => void} hover
 * @property {(press: Press | null) => void} breakOff The browser has taken the pointer away, or a second finger is down.
 */

/** In pixels. */
const DRAG_SLACK = 8;

export class Presses {
  /** @type {Press | null} */
  #press = null;

  /** @param {Street} street @param {Handlers} handlers */
  constructor({ root, surface }, { takes, drag, hover, breakOff }) {
    /** @param {PointerEvent} event */
    const down = (event) => {
      if (!event.isPrimary) return breakOff(this.end());
      const held = event.button ? null : takes(event);
      this.#press = held && { from: [event.x, event.y], isGrip: held === "grip", isDrag: false };
      if (held !== "grip") return;
      event.stopPropagation();
      surface.setPointerCapture(event.pointerId);
    };
    // This listens first, so that the camera never hears of a grip.
    root.addEventListener("pointerdown", down, { capture: true });
    surface.addEventListener("pointermove", (event) => {
      const press = event.buttons ? this.#press : null;
      if (press) press.isDrag ||= distance(press.from, [event.x, event.y]) > DRAG_SLACK;
      if (press?.isGrip && press.isDrag) drag(event);
      else if (event.pointerType === "mouse" && !event.buttons) hover(event);
    });
    surface.addEventListener("pointercancel", () => breakOff(this.end()));
  }

  /** Returns the press that was under way, if any. */
  end() {
    const press = this.#press;
    this.#press = null;
    return press;
  }
}
