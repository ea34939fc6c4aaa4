// What a game on several screens adds to the table: the players' strip, proposals and live updates.

import { keepPass, passFor } from "../passes.js";
import { reopen, to } from "../routes.js";
import { IS_SITE } from "../transport.js";
import { PlayersStrip } from "./players.js";
import { Proposals } from "./consent.js";
import { showFriends } from "./friends.js";
import { keepConnected } from "./live.js";
import { TurnAlert } from "./turn-alert.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Choice, Pulse, SeatView} from "../protocol.js" */
/** @import {Match} from "./match.js" */

export class Multiplayer {
  players = new PlayersStrip(() => this.showFriends());
  /** Redraws the open dialog. @type {() => void} */
  onchange = () => {};
  #isListening = false;

  /** @param {() => Match} match @param {BoardModule} module @param {Choice[]} bots @param {AbortSignal} signal */
  constructor(match, module, bots, signal) {
    this.match = match;
    this.module = module;
    this.bots = bots;
    this.signal = signal;
    this.proposals = new Proposals(match);
    this.turnAlert = new TurnAlert();
  }

  showFriends() {
    showFriends(this);
  }

  /** @param {SeatView} seatView */
  draw(seatView) {
    this.players.draw(seatView, this.match().here);
    this.proposals.draw(seatView);
    this.onchange();
    if (this.#isListening || !(IS_SITE || seatView.spread || passFor(seatView.id))) return;
    this.#isListening = true;
    const lost = () => {
      this.players.isLost = true;
      this.draw(this.match().seatView);
    };
    const pulse = this.#onUpdate.bind(this);
    keepConnected((connection) => this.match().requests.live(connection), { pulse, lost, refused: reopen }, this.signal);
  }

  /** Show whose turn it is, once all steps have played out. @param {SeatView} seatView */
  showTurn(seatView) {
    this.draw(seatView);
    const isDue = this.match().here.some((seat) => seat === seatView.awaited);
    if (seatView.places.some(({ away }) => away)) this.turnAlert.turn(isDue);
  }

  /** @param {Pulse} pulse @param {boolean} isFirst */
  #onUpdate(pulse, isFirst) {
    const match = this.match();
    const hasNotice = isFirst || pulse.notices !== this.players.pulse?.notices;
    const pass = passFor(match.seatView.id);
    if (pulse.again && pass) {
      keepPass(pulse.again, pass);
      location.replace(to.play(pulse.again)); // or Back would lead here again
      return;
    }
    Object.assign(this.players, { pulse, isLost: false });
    this.draw(match.seatView);
    match.reconnected();
    match.noteRevision(pulse.revision);
    if (hasNotice) match.refresh().catch(() => {}); // live updates have stopped too, and will reconnect
  }
}
