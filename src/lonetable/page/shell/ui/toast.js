import { el } from "./dom.js";

const SHOWN_MS = 8000;

/** @param {unknown} error */
export const wording = (error) => (error instanceof Error ? error.message : String(error));

export const dropComplaint = () => document.querySelector(".toast")?.remove();

/** Say what went wrong without getting in the way. @param {unknown} error */
export function complain(error) {
  dropComplaint();
  const toast = el("p", { class: "toast", role: "alert", onclick: () => toast.remove() }, wording(error));
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  setTimeout(() => toast.remove(), SHOWN_MS);
}
