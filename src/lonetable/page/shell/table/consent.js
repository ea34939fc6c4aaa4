// Asks for people's consent to a correction or a take-back.

import { confirm } from "../ui/dialog.js";
import { button, dots, el, fill } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { playerName } from "./players.js";

/** @import {Proposal, SeatView} from "../protocol.js" */
/** @import {Match} from "./match.js" */

/** Ask the other people at this screen, one by one. @param {Match} match @param {string} text */
export async function allHereAgree(match, text) {
  for (const seat of match.here.filter((other) => other !== match.seatView.seat)) {
    const title = say("adjust-consent", { number: seat + 1 });
    if (!(await confirm({ title, text, yes: say("adjust-agree") }))) return false;
  }
  return true;
}

/** Lists the proposals that wait for people at other screens. It is no dialog, so that it can't land under a finger. */
export class Proposals {
  root = el("div", { class: "proposals", "aria-live": "polite" });
  #shown = "";
  /** The revision at which this screen waits for the others. @type {number | null} */
  #waitsAt = null;
  #match;

  /** @param {() => Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** @param {SeatView} seatView */
  draw(seatView) {
    const { here } = this.#match();
    const proposals = here.length ? seatView.proposals : [];
    /** @param {Proposal} proposal */
    const isAgreed = ({ seats }) => here.every((seat) => seats.includes(seat));
    const waits = proposals.some(isAgreed);
    if (!waits && this.#waitsAt === seatView.revision) {
      complain(seatView.refused ? say("proposal-refused") : say("proposal-lapsed"));
    }
    this.#waitsAt = waits ? seatView.revision : null;
    if (this.#shown === (this.#shown = JSON.stringify(proposals))) return;
    fill(this.root, ...proposals.map((proposal) => this.#card(seatView, proposal, isAgreed(proposal))));
  }

  /** @param {SeatView} seatView @param {Proposal} proposal @param {boolean} isAgreed */
  #card(seatView, proposal, isAgreed) {
    /** @param {boolean} agrees */
    const answer = (agrees) => () => {
      this.#waitsAt = null;
      this.#match().answer(proposal, agrees).catch(complain);
    };
    const asks = { name: playerName(seatView, proposal.seats[0]), kind: proposal.take_back ? "take-back" : "correction" };
    return el(
      "section",
      { class: "proposal" },
      el("p", {}, el("strong", {}, isAgreed ? [say("proposal-waits"), " ", dots()] : say("proposal", asks)), proposal.label),
      el(
        "div",
        { class: "buttons" },
        button({ class: "button small", onclick: answer(false) }, isAgreed ? say("withdraw") : say("refuse")),
        !isAgreed && button({ class: "button small primary", onclick: answer(true) }, say("adjust-agree")),
      ),
    );
  }
}
