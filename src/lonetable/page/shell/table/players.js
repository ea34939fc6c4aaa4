// The strip that shows who is at the table, who is connected and whose turn it is.

import { IS_SITE } from "../transport.js";
import { button, classes, el, fill, spoken } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Pulse, SeatView} from "../protocol.js" */

/** @param {Pick<SeatView, "places">} seatView @param {number} seat */
export const playerName = ({ places }, seat) => places[seat].name || say("seat", { number: seat + 1 });

/** @param {SeatView} seatView @param {number} seat @param {Pulse | null} pulse */
export function presence({ seats, places }, seat, pulse) {
  if (seats[seat] !== "human") return "bot";
  return (IS_SITE ? !places[seat].away : pulse?.present.includes(seat)) ? "present" : "absent";
}

export class PlayersStrip {
  /** @type {Pulse | null} */
  pulse = null;
  isLost = false;
  #seats = el("span", { class: "players-seats" });
  #state = el("span", { class: "players-state", role: "status" });

  /** @param {() => void} onclick */
  constructor(onclick) {
    const opener = button({ class: "players-open", onclick }, icon("people"), spoken(say("friends")), this.#seats);
    this.root = el("nav", { class: "players", hidden: true, "aria-label": say("friends") }, opener, this.#state);
  }

  /** @param {SeatView} seatView @param {number[]} here */
  draw(seatView, here) {
    this.root.hidden = !seatView.spread;
    this.root.classList.toggle("lost", this.isLost);
    const chips = seatView.seats.map((_, seat) => {
      const state = presence(seatView, seat, this.isLost ? null : this.pulse);
      const isDue = seat === (seatView.awaited ?? seatView.thinking);
      return el(
        "span",
        { class: classes("guest", isDue && "due"), "data-presence": state },
        el("i", { class: "presence", "aria-hidden": "true", title: say("presence", { state }) }),
        el("bdi", {}, playerName(seatView, seat)),
        state === "bot" && el("small", {}, say("presence", { state })),
        here.length === 1 && here[0] === seat && el("small", {}, say("you")),
        spoken([state !== "bot" && say("presence", { state }), isDue && say("their-turn")].filter(Boolean).join(", ")),
      );
    });
    fill(this.#seats, chips);
    const count = this.pulse?.spectators ?? 0;
    const calm = seatView.seat === null ? say("you-watch") : count ? say("spectators-now", { count }) : "";
    const state = this.isLost ? say("line-lost") : calm;
    if (this.#state.textContent !== state) fill(this.#state, state);
  }
}
