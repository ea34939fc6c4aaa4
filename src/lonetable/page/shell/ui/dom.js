// Builds elements. Strings always become text nodes, so nothing from a record or a pack can turn into markup.

/** @typedef {Record<string, any>} Props Attributes, `on…` listeners, and `--…` custom properties. */
/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/** @template {HTMLElement | SVGElement} T @param {T} node @param {Props} props @param {Child[]} children */
function build(node, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(node, ...children);
}

/** Replace an element's children. @template {Element} T @param {T} node @param {...Child} children */
export function fill(node, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...Child} children
 */
export const el = (tag, props = {}, ...children) => build(document.createElement(tag), props, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...Child} children
 */
export const svg = (tag, props = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/** @param {Props} props @param {...Child} children */
export const button = (props, ...children) => el("button", { type: "button", ...props }, ...children);

/** A button that flips its own `aria-expanded`, by which styles show what it unfolds. @param {Props} props @param {...Child} children */
export function disclosure(props, ...children) {
  const node = button({ ...props, "aria-expanded": "false" }, ...children);
  node.addEventListener("click", () => node.setAttribute("aria-expanded", String(node.getAttribute("aria-expanded") !== "true")));
  return node;
}

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** A key's name, printed on the control that it presses. @param {string | number} name */
export const keycap = (name) => el("kbd", { class: "keycap", "aria-hidden": "true", "data-name": name });

/** A sign that something is at work. */
export const dots = () => el("span", { class: "dots", "aria-hidden": "true" }, el("i"), el("i"), el("i"));

/** Words for a screen reader alone. @param {string} text */
export const spoken = (text) => el("span", { class: "spoken" }, text);

/** Pictures and figures that `spoken` words stand in for. @param {...Child} content */
export const unspoken = (...content) => el("span", { class: "unspoken", "aria-hidden": "true" }, ...content);
