// Play with real miniatures: the table waits while each order is carried out, and takes rough touches.

import { loadSheet } from "../../../shell/boards.js";
import { recall, remember } from "../../../shell/tab-memory.js";
import { button, el, fill, keycap, svg } from "../../../shell/ui/dom.js";
import { redrawing } from "../../../shell/ui/redrawing.js";
import { keepAwake } from "../../../shell/ui/wake-lock.js";
import { say } from "../../../shell/words.js";
import { orderMarks, orderWords } from "./drawing.js";
import { OrderBook } from "./order-book.js";

/** @import {Board, Table} from "../../../shell/board-interface.js" */
/** @import {GameEvent, SeatView} from "../../../shell/protocol.js" */
/** @import {Frame} from "../../../shell/ui/frame.js" */
/** @import {Street} from "../street.js" */
/** @import {Moment} from "../view.js" */
/** @import {TapeOrder} from "./order-book.js" */

await loadSheet("boards/dead-mans-hand/tape/tape.css");

/** The player is told of these even when they concern their own models. */
const BEFALLING = ["hindered", "out", "fled"];

/** A touch that is refused goes to the nearest legal spot. @param {Table} table @param {string} action @param {Table["preview"]} preview */
async function roughly(table, action, preview) {
  const exact = await preview(action);
  const [, x, y, how] = action.match(/ (-?\d+),(-?\d+)( \w+)?$/) ?? [];
  if (exact.legal || !x) return exact;
  /** @type {{nearest?: string[]}} */
  const { nearest = [] } = await table.plan({ place: [Number(x), Number(y)] });
  const alike = nearest.find((each) => each.match(/ [a-z]+$/)?.[0] === how);
  return alike ? preview(alike) : exact;
}

/** @param {Element} parent @param {string} selector */
const focusOn = (parent, selector) => /** @type {HTMLElement | null} */ (parent.querySelector(selector))?.focus({ preventScroll: true });

class Tape {
  #root = el("section", { class: "tape-order", "aria-label": say("dm-tape") });
  #redraw = redrawing(this.#root);
  #marks = svg("g", { class: "hinted" });
  #reread = button({ class: "button small", onclick: () => this.#turnTo(this.#book.orders.findLast(({ isDone }) => isDone)) }, say("dm-tape-reread"));
  /** The table's address names its game. */
  #name = `tape ${location.hash}`;
  #book = new OrderBook(recall(this.#name)?.done ?? 0);
  /** An order that is being read again. @type {TapeOrder | undefined} */
  #earlier;
  /** What the table last asked to have drawn. @type {Parameters<Board["draw"]>} */
  #wanted = [null, []];
  /** The spot at which the player last pointed to place a model. */
  #pointed = "";
  #release = () => {};
  #moment;
  #street;
  #frame;
  #board;
  #seatView;

  /** @param {Moment} moment @param {Street} street @param {Frame} frame @param {Board} board @param {SeatView} seatView */
  constructor(moment, street, frame, board, seatView) {
    this.#moment = moment;
    this.#street = street;
    this.#frame = frame;
    this.#board = board;
    this.#seatView = seatView;
    const { table } = moment;
    const { preview } = table;
    table.preview = async (action) => {
      const answer = await roughly(table, action, preview);
      if (answer.legal) this.#pointed = String(answer.facts.spot);
      return answer;
    };
    frame.dock.append(this.#root);
    street.effects.append(this.#marks);
    street.root.append(el("b", { class: "tape-north", "aria-hidden": "true" }, say("dm-tape-north")));
    // A scene's opening that has just been closed gives the question back to the board.
    frame.root.addEventListener("click", () => this.#order && moment.offers.length && this.#refresh());
    table.signal.addEventListener("abort", () => this.#release());
    keepAwake(table.signal);
  }

  get #order() {
    return this.#earlier ?? this.#book.due;
  }

  /** @param {GameEvent} event */
  hear(event) {
    const { kind, facts, seat } = event;
    const { seats, spread, seat: own } = this.#seatView;
    const isHere = seat === own || (seat !== null && seats[seat] === "human" && !spread);
    const isUnforeseen = BEFALLING.includes(kind) || (kind === "placed" && String(facts.spot) !== this.#pointed);
    this.#book.hear(event, isHere && !isUnforeseen);
    remember(this.#name, { done: this.#book.done });
  }

  /** @param {GameEvent[]} events */
  recall(events) {
    const before = this.#book;
    [this.#book, this.#earlier] = [new OrderBook(before.done), undefined];
    for (const event of events) this.hear(event);
    this.#book.rewindFrom(before);
    remember(this.#name, { done: this.#book.done });
  }

  /** @param {Parameters<Board["draw"]>} wanted */
  draw(wanted) {
    this.#wanted = wanted;
    const [, , asking] = wanted;
    this.#seatView = asking ?? this.#seatView;
    // The real table must be as the map is before the player answers anything.
    if (asking) this.#book.close();
    this.#refresh();
  }

  /** @returns {Promise<void> | undefined} */
  hold() {
    if (!this.#order || this.#moment.table.signal.aborted) return undefined;
    this.#refresh();
    return new Promise((resolve) => (this.#release = resolve));
  }

  #refresh() {
    const [view, offers, seatView] = this.#wanted;
    const order = this.#order;
    // The camera and the name tag go to the order's model, though the next may be up already.
    const activation = order?.model ? { model: order.model, plan: [], path: null, target: null } : view.activation;
    if (order && !(seatView && this.#board.holdsBack?.(seatView))) this.#board.draw({ ...view, activation }, []);
    else this.#board.draw(view, offers, seatView);
    this.#show();
  }

  /** @param {TapeOrder | undefined} order Without one, the game goes on. */
  #turnTo(order) {
    this.#earlier = order?.isDone ? order : undefined;
    remember(this.#name, { done: this.#book.done });
    this.#refresh();
    if (this.#order) return;
    focusOn(this.#frame.dock, ".prompt-line");
    this.#release();
  }

  #show() {
    const order = this.#order;
    const { marks = [], spots = [] } = order ? orderMarks(this.#moment, order) : {};
    this.#frame.root.classList.toggle("is-taping", Boolean(order));
    this.#root.hidden = !order;
    if (!this.#reread.isConnected && this.#book.orders.some(({ isDone }) => isDone)) this.#frame.more.append(this.#reread);
    fill(this.#marks, marks);
    this.#redraw(order ?? null, () => (order ? [orderWords(this.#moment, order), this.#buttons(order)] : []));
    if (!order) return;
    this.#frame.open(null);
    this.#street.include(...spots);
    if (!this.#root.contains(document.activeElement)) focusOn(this.#root, ".main");
  }

  /** @param {TapeOrder} order */
  #buttons(order) {
    const { orders } = this.#book;
    const [before, after] = [-1, 1].map((step) => orders[orders.indexOf(order) + step]);
    const onward = () => {
      this.#book.finish(order);
      this.#turnTo(after);
    };
    /** @param {string} kind @param {string} label @param {object} props @param {string} [key] */
    const control = (kind, label, props, key) => button({ class: `plaque ${kind}`, ...props }, el("b", {}, label), key && keycap(key));
    const label = !order.isDone ? say("dm-tape-done") : after ? say("dm-tape-next") : say("dm-tape-return");
    return el(
      "div",
      { class: "tape-buttons" },
      control("quiet", say("dm-tape-earlier"), { disabled: !before, "data-keys": "KeyB", onclick: () => this.#turnTo(before) }, "B"),
      order.isDone && after?.isDone && control("quiet", say("dm-tape-return"), { "data-keys": "Escape", onclick: () => this.#turnTo(undefined) }),
      control("main", label, { "data-keys": "Enter NumpadEnter KeyN", "aria-describedby": "tape-words", onclick: onward }, "↵"),
    );
  }
}

/**
 * Give a board the orders, if its game is played with miniatures. A replay and a spectator get none.
 * @param {Moment} moment @param {Street} street @param {Frame} frame @param {Board} board @returns {Board}
 */
export function withTape(moment, street, frame, board) {
  const { seatView } = moment.table;
  if (!seatView?.options.miniatures || seatView.seat === null) return board;
  const tape = new Tape(moment, street, frame, board, seatView);
  return {
    ...board,
    draw: (...wanted) => tape.draw(wanted),
    hold: () => tape.hold(),
    animate(event) {
      board.animate?.(event);
      tape.hear(event);
    },
    recall(events) {
      board.recall?.(events);
      tape.recall(events);
    },
  };
}
