import { button } from "./dom.js";
import { complain } from "./toast.js";

/** @import {Child} from "./dom.js" */

/** A button that is disabled while its work goes on, and shows any failure. @param {string} kind @param {() => Promise<unknown>} work @param {...Child} label */
export function busyButton(kind, work, ...label) {
  const control = button({ class: kind }, ...label);
  control.addEventListener("click", async () => {
    control.disabled = true;
    await work().catch(complain);
    control.disabled = false;
  });
  return control;
}
