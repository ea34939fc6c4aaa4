// The dialog of seats: the host invites and reseats, and a guest names and hands over their own.

import { IS_SITE, request } from "../transport.js";
import { door, isHostOf } from "../passes.js";
import { reopen } from "../routes.js";
import { opponents, shareCommand } from "../screens/seating.js";
import { changeSettings, settings } from "../settings.js";
import { closing, confirm, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { field, toggle } from "../ui/pickers.js";
import { redrawing } from "../ui/redrawing.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";
import { playerName, presence } from "./players.js";
import { invitationCard } from "./invitation.js";
import { chime, wakeSpeaker } from "./speaker.js";

/** @import {Invitations, SeatChange} from "../protocol.js" */
/** @import {Multiplayer} from "./multiplayer.js" */

/** Games whose screen should open with this dialog up. @type {Set<string>} */
export const inviting = new Set();

class Friends {
  /** @type {Invitations | null} */
  #invitations = null;
  #table;

  /** @param {Multiplayer} table */
  constructor(table) {
    this.#table = table;
    this.isHost = isHostOf(this.#seatView.id);
    const { seat, places } = this.#seatView;
    this.isNewcomer = !this.isHost && seat !== null && !places[seat].name;
    this.parts = [this.#reach, ...this.#seatView.seats.map((_, seat) => () => this.#seat(seat)), this.#spectators].map(
      (make) => make.bind(this),
    );
  }

  get #seatView() {
    return this.#table.match().seatView;
  }

  /** @param {number} seat */
  #isOwn(seat) {
    const { places, seats } = this.#seatView;
    return this.isHost ? !places[seat].away && seats[seat] === "human" : seat === this.#seatView.seat;
  }

  /** Parts are drawn anew only when they change, so that a name being typed survives others' moves. */
  mount() {
    const nodes = this.parts.map(() => el("section", { class: "friends-part" }));
    const drawers = nodes.map((node) => redrawing(node));
    this.draw = () => {
      const { seats, places, outcome } = this.#seatView;
      const links = this.#invitations;
      /** One's own name is in its box already, and to draw that anew would drop the focus. @param {number} seat */
      const place = (seat) => (this.#isOwn(seat) ? { ...places[seat], name: null } : places[seat]);
      const facts = [
        links?.address,
        ...seats.map((player, seat) => [player, place(seat), links?.seats[seat]?.link, Boolean(outcome)]),
        links && [links.spectators?.link],
      ];
      drawers.forEach((draw, index) => draw(facts[index] ?? null, this.parts[index]));
      for (const lamp of nodes.flatMap((node) => [...node.querySelectorAll("[data-seat]")])) {
        const state = presence(this.#seatView, Number(lamp.getAttribute("data-seat")), this.#table.players.pulse);
        lamp.setAttribute("data-presence", state);
        if (lamp.lastChild) lamp.lastChild.textContent = say("presence", { state });
      }
    };
    return nodes;
  }

  draw() {}

  async load(address = this.#invitations?.address ?? "") {
    if (this.isHost) this.#invitations = await request("invitations", { game_id: this.#seatView.id, address });
    this.draw();
  }

  /** @param {Promise<unknown>} change */
  #after(change) {
    change.then(() => Promise.all([this.load(), this.#table.match().refresh()])).catch(complain);
  }

  #reach() {
    const links = this.#invitations;
    if (!links) return [this.isNewcomer && el("p", {}, say("friends-welcome"))];
    const unshared = IS_SITE ? say("site-friends") : say("friends-unshared");
    if (!door.shared) return [el("p", { class: "friends-note" }, unshared, " ", shareCommand())];
    if (links.addresses.length === 1) return [el("p", {}, say("friends-how"))];
    const choices = links.addresses.map((each) => el("option", { selected: each === links.address }, each));
    const picker = el("select", { onchange: () => this.load(picker.value).catch(complain) }, choices);
    return [el("p", {}, say("friends-how")), field(say("friends-address"), say("friends-address-help"), picker)];
  }

  /** @param {number} seat */
  #seat(seat) {
    const { id, places, outcome, spread } = this.#seatView;
    const { module, match } = this.#table;
    const isOwn = this.#isOwn(seat);
    /** @param {SeatChange} change */
    const arrange = (change) =>
      this.isHost ? request("arrange_seat", { game_id: id, seat, body: change }) : match().requests.arrange(change);
    const title = module.seatName?.(seat, this.#seatView.options) ?? say("seat", { number: seat + 1 });
    const invitation = !IS_SITE && this.#invitations?.seats[seat];
    const reissue = async () => {
      const question = { title: say("reissue-title"), text: say("reissue-text"), yes: say("reissue") };
      if (await confirm(question)) this.#after(arrange({ reissue: true }));
    };
    const name = el("input", {
      type: "text",
      value: places[seat].name,
      maxlength: door.longest_name,
      placeholder: say("your-name"),
      "aria-label": say("your-name"),
      autocomplete: "nickname",
      autofocus: this.isNewcomer,
      onchange: () => this.#after(arrange({ name: name.value })),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing || !this.isNewcomer) return;
        event.preventDefault();
        name.blur();
        name.closest("dialog")?.close();
      },
    });
    return [
      el(
        "header",
        {},
        el(
          "h3",
          {},
          title,
          !isOwn &&
            (places[seat].name || (!this.isHost && module.seatName)) &&
            el("bdi", {}, playerName(this.#seatView, seat)),
        ),
        spread && el("small", { "data-seat": seat }, el("i", { class: "presence" }), " "),
      ),
      el(
        "div",
        { class: "friends-seat" },
        isOwn && name,
        (isOwn || this.isHost) && !outcome && this.#who(seat, arrange),
      ),
      invitation && invitationCard(invitation, button({ class: "link", onclick: reissue }, say("reissue"))),
    ];
  }

  /** @param {number} seat @param {(change: SeatChange) => Promise<null>} arrange */
  #who(seat, arrange) {
    const { seats, places } = this.#seatView;
    const { bots } = this.#table;
    /** @type {[string, SeatChange][]} */
    const people = this.isHost
      ? [[say("seat-here"), { player: "human", away: false }]]
      : [[say("seat-mine"), { player: "human" }]];
    // The site has a friend's seat only in a game that came from a computer.
    if (this.isHost && (!IS_SITE || places[seat].away)) people.push([say("seat-friend"), { player: "human", away: true }]);
    const choices = people.concat(
      opponents(bots).map((bot) => [say("seat-bot", { name: bot.name }), { player: bot.id }]),
    );
    const now = choices.findIndex(([, { player, away }]) => player === seats[seat] && away !== !places[seat].away);
    const onchange = async () => {
      const [, change] = choices[picker.selectedIndex];
      picker.selectedIndex = now;
      const movesScreen = this.isHost && (change.away === false || (seats[seat] === "human" && !places[seat].away));
      const question = { title: say("unseat-title"), text: say("unseat-text"), yes: say("unseat") };
      if (change.away === false && places[seat].away && !(await confirm(question))) return;
      if (movesScreen) arrange(change).then(reopen, complain);
      else this.#after(arrange(change));
    };
    const options = choices.map(([label], index) => el("option", { selected: index === now }, label));
    const picker = el("select", { "aria-label": say("seat-player"), onchange }, options);
    return picker;
  }

  #spectators() {
    if (!this.#invitations || IS_SITE) return [];
    const { spectators } = this.#invitations;
    /** @param {boolean} allowed @param {string} label */
    const letWatch = (allowed, label) =>
      button(
        {
          class: "link",
          onclick: () => this.#after(request("let_watch", { game_id: this.#seatView.id, body: { allowed } })),
        },
        label,
      );
    return [
      el("header", {}, el("h3", {}, say("spectators")), el("small", {}, say("spectators-see"))),
      spectators
        ? invitationCard(spectators, letWatch(false, say("spectators-off")))
        : letWatch(true, say("spectators-on")),
    ];
  }
}

/** @param {Multiplayer} table */
export async function showFriends(table) {
  const { id, seat } = table.match().seatView;
  const friends = new Friends(table);
  const rings = toggle(settings.chime, (wanted) => {
    changeSettings({ chime: wanted });
    wakeSpeaker();
    chime();
  });
  const parts = friends.mount();
  await friends.load().catch(complain);
  if (table.signal.aborted) return;
  inviting.add(id);
  table.onchange = () => friends.draw();
  const look = { title: friends.isNewcomer ? say("friends-welcome-title") : say("friends"), kind: "friends" };
  const done = button({ class: "button primary", onclick: () => dialog.close() }, say("friends-done"));
  const dialog = openDialog(look, parts, seat !== null && !IS_SITE && field(say("chime"), say("chime-help"), rings), done);
  await closing(dialog);
  // A change of seats sets the table out afresh, and the dialog comes back with it.
  if (!table.signal.aborted) inviting.delete(id);
  table.onchange = () => {};
}
