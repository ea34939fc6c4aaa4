// Names a drawn card by a few letters of its name, in either language.

import { button, classes, el } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Offer} from "../protocol.js" */

const STRIDES = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

/** A name as it is searched by. @param {string} text */
export const plain = (text) =>
  text
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/['’]/g, "")
    .split(/[\s-]+/)
    .filter(Boolean)
    .join(" ");

/**
 * Lower is better: the whole name, its start, its words' starts, anywhere.
 * @param {string} name @param {string} typed
 */
function fit(name, typed) {
  const startsWords = typed.split(" ").every((word) => ` ${name}`.includes(` ${word}`));
  const rank = [name === typed, name.startsWith(typed), startsWords, name.includes(typed)].indexOf(true);
  return rank < 0 ? Infinity : rank;
}

/**
 * @param {HTMLElement} root Gets the search box, and after it a key for each card that fits.
 * @param {Offer[]} offers @param {Record<string, string[]>} names @param {(offer: Offer) => void} act
 */
export function searchCards(root, offers, names, act) {
  let found = offers;
  let chosen = 0;
  const label = say("card-search");
  const box = el("input", {
    type: "search",
    class: "pad-search",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const draw = () => {
    const keys = found.map((offer, place) => {
      const look = classes("pad-key", plain(box.value) && place === chosen && "chosen");
      return button({ class: look, "data-action": offer.action, onclick: () => act(offer) }, offer.label);
    });
    while (box.nextSibling) box.nextSibling.remove();
    box.after(...(keys.length ? keys : [el("p", { role: "status" }, say("card-search-none"))]));
  };
  box.addEventListener("input", () => {
    const typed = plain(box.value);
    /** @param {Offer} offer */
    const rank = ({ action, label }) => Math.min(...(names[action] ?? [label]).map((name) => fit(plain(name), typed)));
    found = offers.filter((offer) => rank(offer) < Infinity).sort((a, b) => rank(a) - rank(b));
    chosen = 0;
    draw();
  });
  box.addEventListener("keydown", (event) => {
    const stride = STRIDES.get(event.key);
    if (event.key === "Escape") box.blur(); // which gives the letters back to the shortcuts
    if (!found.length || !plain(box.value) || event.isComposing || !(stride || event.key === "Enter")) return;
    event.preventDefault();
    if (!stride) return act(found[chosen]);
    chosen = (chosen + stride + found.length) % found.length;
    draw();
  });
  root.replaceChildren(box);
  draw();
  // On a phone the keyboard would cover the table.
  if (matchMedia("(hover: hover)").matches) box.focus({ preventScroll: true });
}
