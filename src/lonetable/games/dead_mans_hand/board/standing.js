// Standing orders: what the table answers for the player. pacing/ judges each question, and this keeps the player's wishes.

import { changeSettings, settings } from "../../shell/settings.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { button, el } from "../../shell/ui/dom.js";
import { radios } from "../../shell/ui/pickers.js";
import { redrawing } from "../../shell/ui/redrawing.js";
import { say } from "../../shell/words.js";
import { mark } from "./art.js";
import { SILENCES, Silences } from "./standing-silences.js";
import { GAME } from "./view.js";

/** @import {Table} from "../../shell/board-interface.js" */
/** @import {SeatView} from "../../shell/protocol.js" */

/** The orders for each matter, the usual one first. "always" and "by-hand" answer nothing. */
const ORDERS = { replies: ["worthwhile", "always", "never"], routine: ["for-me", "by-hand"] };

/** @param {keyof typeof ORDERS} matter */
const given = (matter) => ORDERS[matter].find((order) => order === settings.standing?.[GAME]?.[matter]) ?? ORDERS[matter][0];

/** @param {keyof typeof ORDERS} matter */
function picker(matter) {
  return radios({
    label: say("dm-standing-matter", { matter }),
    kind: "cards",
    choices: ORDERS[matter].map((order) => ({
      id: order,
      name: say("dm-standing-order", { order }),
      hint: say("dm-standing-hint", { order }),
    })),
    value: given(matter),
    onpick(order) {
      const orders = { replies: given("replies"), routine: given("routine"), [matter]: order };
      changeSettings({ standing: { ...settings.standing, [GAME]: orders } });
    },
  });
}

/** @param {SeatView} seatView */
const passOf = ({ offers }) => offers.find(({ verb }) => verb === "pass");

/** @param {Table} table */
export function mountStanding(table) {
  const silences = new Silences();
  const aside = el("div", { class: "hushing" });
  const redraw = redrawing(aside);
  /** The question on show. @type {SeatView | undefined} */
  let asked;

  /** Whether the orders leave every reply to the player: between people they must. @param {SeatView} seatView */
  const isAlwaysAsked = ({ pace }) => given("replies") === "always" || !("never" in pace.standing);

  /** The offer to send without asking. @param {SeatView} seatView */
  function answer(seatView) {
    const { offers, pace, prompt, view } = seatView;
    const ordered = pace.standing[given("replies")] ?? pace.standing[given("routine")];
    if (ordered) return offers.find(({ action }) => action === ordered);
    return silences.covers(view, prompt?.kind ?? "") && isAlwaysAsked(seatView) ? passOf(seatView) : undefined;
  }

  function open() {
    const before = asked && answer(asked);
    const dialog = openDialog(
      { title: say("dm-standing"), kind: "standing-orders" },
      picker("replies"),
      picker("routine"),
      el("small", {}, say("dm-standing-limits")),
    );
    dialog.addEventListener("close", () => {
      const now = asked && answer(asked);
      if (now && now !== before && !table.signal.aborted) table.act(now);
      else draw(asked);
    });
  }

  /** Ways to be asked less for a while, or to be asked again. @param {SeatView} seatView */
  function hushing(seatView) {
    const { view, prompt } = seatView;
    const pass = prompt?.kind.startsWith("reply-") && passOf(seatView);
    if (!pass) {
      const onclick = () => {
        silences.end(view);
        draw(asked);
      };
      return [silences.of(view) !== undefined && button({ onclick }, say("dm-ask-again"))];
    }
    if (!isAlwaysAsked(seatView)) return [];
    const choices = SILENCES.map((silence, index) => {
      const onclick = () => {
        silences.begin(view, silence);
        table.act(pass);
      };
      const props = { "data-keys": `Key${"ZXV"[index]}`, "data-silence": silence, onclick };
      return button(props, say("dm-silence", { silence }));
    });
    return [el("span", {}, say("dm-dont-ask")), ...choices];
  }

  /** @param {SeatView | undefined} seatView Undefined while steps play out. */
  function draw(seatView) {
    asked = seatView?.offers.length && !seatView.chance ? seatView : undefined;
    const shown = asked && [asked.revision, asked.seat, silences.of(asked.view), given("replies")];
    redraw(shown ?? null, () => (asked ? hushing(asked) : []));
  }

  const props = { class: "button small standing-button", "data-keys": "KeyO", "data-focus": "standing", onclick: open };
  return { button: button(props, mark("star"), say("dm-standing")), aside, answer, draw };
}

export const standingShortcuts = () => [
  { keys: ["O"], label: say("dm-standing") },
  { keys: ["Z", "X", "V"], label: say("dm-key-silence") },
];
