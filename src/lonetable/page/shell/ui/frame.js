// The layout that every board fills: upright, sideways or wide. css/frame.css draws it.

import { say } from "../words.js";
import { button, el, fill } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { makeRoomForText } from "./text-room.js";

/** @import {Table} from "../board-interface.js" */
/** @import {Child} from "./dom.js" */

/** @typedef {"upright" | "sideways" | "wide"} Layout */
/**
 * Stands at one side of a wide screen. On a phone it has a tab, and opens over the field.
 * @typedef {{name: string, label: string, sign: Element, content: Child, side?: "left" | "right"}} Panel
 */
/**
 * @typedef {object} Slots
 * @property {string} kind The board's class.
 * @property {Child} field The map.
 * @property {Child} choices The usual ones.
 * @property {Child} [status] One slim line.
 * @property {Child} [scene] A fight or the like, which can take the map's place.
 * @property {Panel[]} [panels] The log is among them only if the board puts it there.
 * @property {"below" | "beside"} [dock] Where the dock is on a wide screen. Beside the map, it has the scene above it.
 */

const WIDE = matchMedia("(min-width: 1000px) and (min-height: 500px)");
const SIDEWAYS = matchMedia("(min-width: 560px) and (orientation: landscape)");
const MORE = "more";

export class Frame {
  /** For rare choices. A phone has a tab for them while there are any; a wide screen shows them after the usual ones. */
  more = el("div", { class: "frame-more", "data-panel": MORE });
  /** Floats along the foot of the field. The camera keeps the choice clear of whatever is put here. */
  foot = el("div", { class: "frame-foot" });
  /** @type {Map<string, {tab: HTMLElement, panel: HTMLElement}>} */
  #drawers = new Map();
  /** @type {string | null} */
  #opened = null;
  #field;
  /** The open one was opened to show what a hint points at. */
  #isRevealed = false;
  #isSceneBeside;

  /** @param {Table} table @param {Slots} slots */
  constructor({ parts, signal }, { kind, status, field, scene, choices, panels = [], dock = "below" }) {
    this.#field = el("div", { class: "frame-field" }, field);
    this.scene = el("div", { class: "frame-scene" }, scene);
    this.#isSceneBeside = dock === "beside";
    const wings = {
      left: el("div", { class: "frame-wing left" }),
      right: el("div", { class: "frame-wing right" }),
    };
    for (const panel of panels) wings[panel.side ?? "right"].append(this.#panel(panel));
    this.#drawers.set(MORE, { tab: this.#tab(MORE, say("more"), icon("more")), panel: this.more });
    const tabs = [...this.#drawers.values()].map(({ tab }) => tab);
    const answers = el("div", { class: "frame-answers" }, el("div", { class: "frame-choices" }, choices), parts.pad);
    this.dock = el("div", { class: "frame-dock" }, parts.dice, parts.prompt, answers, this.more);
    this.root = el(
      "div",
      { class: `frame ${kind}`, "data-dock": dock },
      el("div", { class: "frame-status" }, status),
      this.#field,
      this.scene,
      el("div", { class: "frame-floats" }, parts.tip, this.foot),
      this.dock,
      el("div", { class: "frame-tabs" }, tabs),
      wings.left,
      wings.right,
    );
    this.#arrange();
    this.#listen(parts.tip, signal);
    makeRoomForText(this.root, this.dock, signal);
  }

  /** Also the root's `data-layout`, for styles. The root gets a `layout` event when it changes. @returns {Layout} */
  get layout() {
    if (WIDE.matches) return "wide";
    return SIDEWAYS.matches ? "sideways" : "upright";
  }

  /**
   * @param {{scene?: boolean, place?: boolean}} now `scene`: it takes the map's place. `place`: the choice is made on
   *   the map, which then keeps most of a phone's screen.
   */
  show({ scene = false, place = false }) {
    this.root.toggleAttribute("data-scene-shown", scene);
    this.root.toggleAttribute("data-place", place && !scene);
    this.#cover();
  }

  /** @param {string | null} name A panel's, or "more". Null closes the one that is open. */
  open(name) {
    this.#opened = name;
    this.#isRevealed = false;
    for (const [each, { tab, panel }] of this.#drawers) {
      if (each !== name && panel.classList.contains("open") && panel.contains(document.activeElement)) tab.focus();
      tab.setAttribute("aria-expanded", String(each === name));
      panel.classList.toggle("open", each === name);
    }
  }

  /** @param {string} name @param {{count?: number | string, lit?: boolean}} mark `lit`: there is a choice inside. */
  mark(name, { count = "", lit = false }) {
    const tab = this.#drawers.get(name)?.tab;
    const badge = tab?.querySelector(".frame-count");
    tab?.classList.toggle("lit", lit);
    if (badge && badge.textContent !== String(count)) fill(badge, count);
  }

  /** @param {Panel} panel */
  #panel({ name, label, sign, content }) {
    const close = iconButton("close", say("close"), { onclick: () => this.open(null) });
    const panel = el(
      "section",
      { class: "frame-panel", "data-panel": name, "aria-label": label },
      el("header", { class: "frame-panel-head" }, el("h2", {}, label), close),
      el("div", { class: "frame-panel-body" }, content),
    );
    this.#drawers.set(name, { tab: this.#tab(name, label, sign), panel });
    return panel;
  }

  /** @param {string} name @param {string} label @param {Element} sign */
  #tab(name, label, sign) {
    const onclick = () => this.open(this.#opened === name ? null : name);
    const props = { class: "frame-tab", "data-tab": name, "aria-expanded": "false", onclick };
    return button(props, sign, el("span", {}, label), el("b", { class: "frame-count" }));
  }

  #arrange() {
    this.root.dataset.layout = this.layout;
    this.open(null);
    this.#cover();
    this.root.dispatchEvent(new Event("layout"));
  }

  /** The keys of a map that lies under the scene must rest. */
  #cover() {
    const isBeside = this.#isSceneBeside && this.layout === "wide";
    this.#field.inert = this.root.hasAttribute("data-scene-shown") && !isBeside;
  }

  /** @param {HTMLElement} tip @param {AbortSignal} signal */
  #listen(tip, signal) {
    for (const query of [WIDE, SIDEWAYS]) query.addEventListener("change", () => this.#arrange(), { signal });
    /** @param {EventTarget | null} node */
    const drawerOf = (node) => (node instanceof Element && node.closest("[data-panel]")?.getAttribute("data-panel")) || null;
    this.root.addEventListener("reveal", ({ target }) => {
      if (target === this.root && !this.#isRevealed) return;
      this.open(drawerOf(target));
      this.#isRevealed = true;
    });
    this.root.addEventListener("acting", () => this.open(null));
    // Before the button's own listener, which may open a panel or redraw the button away.
    /** @param {MouseEvent} event */
    const leaveMore = ({ target }) => {
      if (this.#opened !== MORE || !(target instanceof Element) || target.closest(".frame-tab, [data-repeats]")) return;
      if (target.closest("button") || !this.more.contains(target)) this.open(null);
    };
    this.root.addEventListener("click", leaveMore, { capture: true });
    this.root.addEventListener("keydown", (event) => {
      if (event.code !== "Escape" || !this.#opened) return;
      event.preventDefault();
      this.open(null);
    });
    const observer = new ResizeObserver(() => this.root.style.setProperty("--frame-tip", `${tip.offsetHeight}px`));
    observer.observe(tip);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
