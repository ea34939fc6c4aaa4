// All that a game among several screens adds to the table.

import { keepPass, passFor } from "../passes.js";
import { reopen, to } from "../routes.js";
import { Company } from "./company.js";
import { Proposals } from "./consent.js";
import { showFriends } from "./friends.js";
import { stayInTouch } from "./live.js";
import { Summons } from "./summons.js";

/** @import {BoardModule} from "../board-interface.js" */
/** @import {Choice, Pulse, SeatView} from "../protocol.js" */
/** @import {Match} from "./match.js" */

export class Gathering {
  company = new Company(() => this.showFriends());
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
    this.summons = new Summons(signal);
  }

  showFriends() {
    showFriends(this);
  }

  /** @param {SeatView} seatView */
  draw(seatView) {
    this.company.draw(seatView, this.match().here);
    this.proposals.draw(seatView);
    this.onchange();
    if (this.#isListening || !(seatView.spread || passFor(seatView.id))) return;
    this.#isListening = true;
    const lost = () => {
      this.company.isLost = true;
      this.draw(this.match().seatView);
    };
    const pulse = this.#hear.bind(this);
    stayInTouch((connection) => this.match().requests.live(connection), { pulse, lost, refused: reopen }, this.signal);
  }

  /** The table has come to rest, and waits for someone. @param {SeatView} seatView */
  rest(seatView) {
    this.draw(seatView);
    const isDue = this.match().here.some((seat) => seat === seatView.awaited);
    if (seatView.places.some(({ away }) => away)) this.summons.turn(isDue);
  }

  /** @param {Pulse} pulse @param {boolean} isFirst */
  #hear(pulse, isFirst) {
    const match = this.match();
    const hasNotice = isFirst || pulse.notices !== this.company.pulse?.notices;
    const pass = passFor(match.seatView.id);
    if (pulse.again && pass) {
      keepPass(pulse.again, pass);
      location.hash = to.play(pulse.again);
      return;
    }
    Object.assign(this.company, { pulse, isLost: false });
    this.draw(match.seatView);
    match.wake();
    match.hear(pulse.revision);
    if (hasNotice) match.refresh().catch(() => {}); // the line has dropped too, and is dialled again
  }
}
