// A game's board with the shell's parts on it. It shows and plays out steps, for a live game and a replay alike.

import { el, fill } from "../ui/dom.js";
import { hideTooltip } from "../ui/tooltip.js";
import { Clock } from "./clock.js";
import { Log } from "./log.js";
import { Pad } from "./pad.js";
import { sound } from "./speaker.js";
import { Tips } from "./tips.js";
import { Tray } from "./tray.js";

/** @import {BoardModule, Table, Veil} from "../board-interface.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Frame, GameEvent, Offer, Opened} from "../protocol.js" */

const ROLL_BEATS = 0.6;

export class Stage {
  clock = new Clock();
  tray = new Tray();
  #line = el("p", { class: "prompt-line", role: "status", tabindex: -1 });
  #aside = el("div", { class: "prompt-aside" });
  /** @type {Veil} */
  veil = { isUsed: false, isDown: false, toggle() {} };
  #signal;

  /**
   * @param {Opened} opened @param {BoardModule} module
   * @param {Pick<Table, "act" | "run" | "preview" | "plan" | "signal" | "seatView">} player
   */
  constructor({ legend }, module, player) {
    this.#signal = player.signal;
    this.log = new Log(player.signal);
    this.pad = new Pad(player.act, player.signal);
    this.tips = new Tips(player.signal);
    const prompt = el("div", { class: "prompt" }, this.#line, this.#aside);
    this.board = module.mount({
      ...player,
      parts: { prompt, dice: this.tray.root, pad: this.pad.root, tip: this.tips.root, log: this.log.root },
      veil: this.veil,
      term: (group, id) => legend[group]?.[id] ?? { name: "", hint: null, rule: null, facts: {} },
      move: (node, keyframes, beats) => this.clock.move(node, keyframes, beats),
    });
    if (this.board.opensParagraph) this.log.opensParagraph = this.board.opensParagraph;
    if (this.board.drawn) this.tray.drawn = this.board.drawn;
    this.tray.keepsLastRoll = this.board.keepsLastRoll ?? false;
    this.root = el("main", { class: "table" }, this.board.root);
    player.signal.addEventListener("abort", () => this.clock.hurry());
  }

  /** @param {string} line @param {...Child} aside Small print or a button beside it. */
  prompt(line, ...aside) {
    if (this.#line.textContent !== line) fill(this.#line, line);
    fill(this.#aside, ...aside);
  }

  /** Back to a control that was redrawn. If it is gone, Tab goes on from the question. @param {string} name */
  refocus(name) {
    const control = this.root.querySelector(`[data-focus="${CSS.escape(name)}"]`);
    if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
    else if (document.activeElement === document.body) this.#line.focus({ preventScroll: true });
  }

  /** Show where a choice would be made, in place of the last one. @param {Offer | null} offer */
  point(offer) {
    for (const node of this.root.querySelectorAll(".pointed")) node.classList.remove("pointed");
    const controls = offer ? this.root.querySelectorAll(`[data-action="${CSS.escape(offer.action)}"]`) : [];
    for (const node of controls) node.classList.add("pointed");
    this.board.point?.(offer);
    const pointed = this.root.querySelector(".pointed");
    (pointed ?? this.board.root).dispatchEvent(new Event("reveal", { bubbles: true }));
    (pointed?.closest(".camera") ?? pointed)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {GameEvent[]} events Those of one step. */
  #spellOut(events) {
    const sequel = events.find((event) => this.board.isSequel?.(event));
    this.tray.show(events, sequel ? this.log.wordsOf(sequel.step - 1) : "");
  }

  /** Go straight to a moment. @param {unknown} view @param {GameEvent[]} events All up to it. */
  jumpTo(view, events) {
    hideTooltip();
    this.board.recall?.(events);
    this.board.draw(view, []);
    this.log.tell(events);
    const latest = events.findLast(({ text }) => text)?.step;
    if (this.tray.keepsLastRoll) this.tray.clear();
    this.#spellOut(events.filter(({ step }) => step === latest));
  }

  /** Play out steps one by one. @param {Frame[]} frames @param {GameEvent[]} events */
  async play(frames, events) {
    hideTooltip();
    const script = frames.map(({ steps, view }) => {
      const happened = events.filter(({ step }) => step === steps);
      const beats = Math.max(0, ...happened.map((event) => this.board.pace?.(event) ?? (event.text ? 1 : 0)));
      const rolls = happened.filter(({ chance }) => chance);
      return { view, happened, beats, rolls, rollBeats: ROLL_BEATS * Math.min(1, beats) };
    });
    const total = script.reduce((sum, { beats, rolls, rollBeats }) => sum + beats + rolls.length * rollBeats, 0);
    const haste = Math.min(1, (this.board.mostBeats ?? Infinity) / total);
    for (const { view, happened, beats, rolls, rollBeats } of script) {
      if (this.#signal.aborted) return;
      for (const event of rolls) await this.tray.roll(event, this.clock, rollBeats * haste);
      this.board.draw(view, []);
      this.#spellOut(happened);
      this.log.add(happened);
      for (const event of happened) {
        this.board.animate?.(event);
        sound(this.board.soundOf?.(event));
      }
      await this.clock.pause(beats * haste);
      // The tap that ends a hold is no wish to skip what follows.
      await this.board.hold?.()?.then(() => this.clock.relax());
    }
  }
}
