// Shows a live game on the stage: its steps, its questions, and the curtain between people.

import { closing, openDialog } from "../ui/dialog.js";
import { button, dots, el } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { playerName } from "./players.js";
import { showEnding } from "./ending.js";
import { sound } from "./speaker.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {SeatView, Told} from "../protocol.js" */
/** @import {Multiplayer} from "./multiplayer.js" */
/** @import {Hints} from "./hints.js" */
/** @import {Display, Match} from "./match.js" */
/** @import {Stage} from "./stage.js" */

const LINGER_BEATS = 1.6;

/** @implements {Display} */
export class Presenter {
  /** What has happened since the player last chose. @type {Told[]} */
  #recent = [];
  /** The name of the control that had the focus, or null if it lay outside the table. @type {string | null} */
  #focus = null;
  #isThinking = false;
  #stage;
  #module;
  #match;
  #undo;
  #adjust;
  #hints;
  #multiplayer;
  fail = complain;

  /**
   * @param {Stage} stage @param {BoardModule} module @param {() => Match} match
   * @param {{undo: HTMLButtonElement, adjust: HTMLButtonElement, hints: Hints, multiplayer: Multiplayer}} tools
   */
  constructor(stage, module, match, { undo, adjust, hints, multiplayer }) {
    this.#stage = stage;
    this.#module = module;
    this.#match = match;
    this.#undo = undo;
    this.#adjust = adjust;
    this.#hints = hints;
    this.#multiplayer = multiplayer;
    stage.veil.toggle = () => this.#toggleVeil();
  }

  /** @param {SeatView} seatView */
  jumpTo({ view, events, dice }) {
    this.#stage.tray.realDice = dice !== "computer";
    this.#stage.jumpTo(view, events);
  }

  /** @param {SeatView} seatView */
  async play({ frames, events, pace, prompt, thinking, outcome }) {
    if (thinking === null && this.#isThinking) this.#offerSkip();
    // A question that is answered for the player still has its rule to explain, unless a standing order spares them it.
    this.#recent.push(...events, ...(prompt && !Object.keys(pace.standing).length ? [prompt] : []));
    await this.#stage.play(frames, events);
    if (outcome && frames.length) sound(this.#match().here.some((seat) => outcome.winners.includes(seat)) ? "won" : "lost");
  }

  /** @param {SeatView} seatView */
  updatePlayers(seatView) {
    this.#multiplayer.draw(seatView);
    if (!this.#match().busy && !seatView.outcome) this.#awaitOthers(seatView);
  }

  /** Says who is waited for, unless it is someone here. @param {SeatView} seatView */
  #awaitOthers(seatView) {
    const { seat, seats, awaited, thinking } = seatView;
    if (seat !== null && seats[seat] !== "human") {
      const onclick = () => this.#match().requests.arrange({ player: "human" }).catch(complain);
      this.#stage.prompt(say("bot-stands-in"), button({ class: "button primary small", onclick }, say("sit-back")));
    } else if (seat === null && thinking !== null) this.think(seatView);
    else if (awaited === null || awaited === seat) return false;
    else this.#stage.prompt(say("waiting-for", { name: playerName(seatView, awaited) }), dots());
    return true;
  }

  /** @param {number} seat */
  async handOver(seat) {
    const { cover } = this.#match().seatView.pace;
    if (cover === "veil") Object.assign(this.#stage.veil, { isUsed: true, isDown: true });
    else if (cover === "curtain") await this.#curtain(seat);
  }

  /** @param {number} seat */
  async #curtain(seat) {
    const curtain = openDialog(
      { title: say("seat", { number: seat + 1 }), kind: "curtain" },
      el("p", {}, say("hand-over")),
      button({ class: "button primary", autofocus: true, onclick: () => curtain.close() }, say("hand-over-done")),
    );
    await closing(curtain);
  }

  #toggleVeil() {
    const { veil } = this.#stage;
    const { seatView, busy } = this.#match();
    if (busy) return;
    if (veil.isDown) this.#curtain(seatView.seat ?? 0);
    veil.isDown = !veil.isDown;
    this.#draw(seatView);
  }

  /** @param {SeatView} seatView */
  #draw(seatView) {
    this.#stage.board.draw(seatView.view, seatView.chance ? [] : seatView.offers, seatView);
  }

  /** @param {SeatView} seatView */
  standing(seatView) {
    return this.#stage.board.standing?.(seatView);
  }

  /** @param {SeatView} seatView */
  holdsBack(seatView) {
    return this.#stage.board.holdsBack?.(seatView) ?? false;
  }

  async linger() {
    this.#undo.disabled = false;
    await this.#stage.clock.pause(LINGER_BEATS);
  }

  wait() {
    const stage = this.#stage;
    this.#recent = [];
    const focused = document.activeElement;
    this.#focus = focused && stage.root.contains(focused) ? (focused.getAttribute("data-focus") ?? "") : null;
    stage.root.setAttribute("aria-busy", "true");
    stage.board.root.dispatchEvent(new Event("acting"));
    stage.tips.retire();
    this.#hints.turnTo(null);
    stage.pad.ask(null, []);
    // The other person will want to watch what comes of the choice.
    if (stage.veil.isUsed && !this.#match().seatView.pace.needs_secrets) stage.veil.isDown = true;
    stage.board.draw(this.#match().seatView.view, []);
    this.#offerSkip();
  }

  #offerSkip() {
    this.#isThinking = false;
    this.#stage.prompt("", el("small", {}, say("skip-hint")), this.#stopButton());
  }

  /** @param {SeatView} seatView */
  think({ seats, thinking, undo }) {
    const bots = seats.filter((seat) => seat !== "human").length;
    this.#isThinking = true;
    this.#undo.disabled = !undo;
    this.#stage.prompt(say("thinking", { bots, number: (thinking ?? 0) + 1 }), dots(), this.#stopButton());
  }

  /** @param {SeatView} seatView */
  ask(seatView) {
    const stage = this.#stage;
    const { offers, chance, prompt, outcome } = seatView;
    stage.clock.relax();
    if (stage.veil.isDown && !outcome && seatView.pace.needs_secrets) {
      this.#curtain(seatView.seat ?? 0);
      stage.veil.isDown = false;
    }
    this.#draw(seatView);
    stage.pad.ask(chance, offers, seatView.card_names);
    stage.root.setAttribute("aria-busy", "false");
    stage.root.dataset.revision = String(seatView.revision);
    this.#undo.disabled = !seatView.undo;
    this.#adjust.disabled = Boolean(outcome) || this.#match().here.length === 0;
    this.#multiplayer.showTurn(seatView);
    this.#hints.turnTo(seatView);
    if (outcome) {
      const end = () => showEnding(this.#match(), outcome, this.#module, stage.board);
      stage.prompt(outcome.title, button({ class: "button primary", onclick: end }, say("show-ending")));
      return end();
    }
    if (this.#awaitOthers(seatView)) return;
    if (seatView.thinking !== null) {
      const resume = { class: "button primary small", "data-keys": "Space", onclick: () => this.#match().resume() };
      return stage.prompt(say("thinking-stopped"), button(resume, say("thinking-resume")));
    }
    const isShared = this.#match().here.length > 1;
    const whose = isShared && el("span", { class: "seat-badge" }, playerName(seatView, seatView.seat ?? 0));
    stage.prompt(prompt?.text ?? "", whose, this.#stopButton());
    stage.tips.offer([...(prompt ? [prompt] : []), ...this.#recent.toReversed()]);
    if (this.#focus !== null) stage.refocus(this.#focus);
  }

  #stopButton() {
    const stop = button({ class: "button small", "data-keys": "Escape" }, say("stop"));
    stop.addEventListener("click", () => {
      this.#match().stopRun();
      stop.remove();
    });
    return this.#match().running && stop;
  }
}
