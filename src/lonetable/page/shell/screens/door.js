// Coming in by a link, and what a guest has for a home page.

import * as api from "../api.js";
import { rememberHost } from "../http.js";
import { request } from "../transport.js";
import { door, joinedGames, keepPass, passFor } from "../passes.js";
import { to } from "../routes.js";
import { playerName } from "../table/players.js";
import { inviting } from "../table/friends.js";
import { bar } from "../ui/bar.js";
import { coverPicture } from "../ui/cover.js";
import { el } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

const LISTED = 6;

/** The secret leaves the address at once, so that it is not passed on with it. @param {Visit} visit */
export async function hostScreen({ path: [key] }) {
  await rememberHost(key);
  Object.assign(door, await request("door", {}));
  if (!door.host) throw new Error(say("needs-cookies"));
  location.replace(to.home);
}

/** @param {Visit} visit */
export async function joinScreen({ path: [invitedTo, token] }) {
  if (!invitedTo || !token) throw new Error(say("no-such-page"));
  const id = (await request("open_game", { game_id: invitedTo }, { token })).again ?? invitedTo;
  const { seat, places } = await api.seat(id, token).look();
  keepPass(id, token);
  if (seat !== null && !places[seat].name) inviting.add(id);
  location.replace(to.play(id));
}

/** @param {string} id */
async function joinedGame(id) {
  const [seatView, { title }, { again }] = await Promise.all([
    api.seat(id, passFor(id) ?? "").look(),
    request("box_of_game", { game_id: id }),
    request("open_game", { game_id: id }),
  ]);
  // The table of such a game would lead on to the next.
  const isPast = again !== null && seatView.seat !== null;
  const verb = isPast ? say("replay") : seatView.outcome ? say("show-ending") : say("resume");
  const players = seatView.seats.map((_, seat) => playerName(seatView, seat)).join(", ");
  const link = el(
    "a",
    { class: "saved-open", href: isPast ? to.replay(id) : to.play(id) },
    coverPicture(seatView.game),
    el("span", {}, el("strong", {}, title), el("small", {}, seatView.outcome?.title ?? players)),
    el("span", { class: "saved-verb" }, verb),
  );
  return el("li", { class: "saved" }, link);
}

/** @param {Visit} visit */
export async function guestScreen({ show }) {
  const tried = await Promise.allSettled(joinedGames().reverse().slice(0, LISTED).map(joinedGame));
  const rows = tried.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  const sheet = el(
    "main",
    { class: "sheet trouble" },
    el("h1", {}, say("guest-title")),
    el("p", {}, say("guest-text")),
    el("p", {}, el("small", {}, say("guest-if-host"))),
  );
  const games = rows.length > 0 && el("section", {}, el("h2", {}, say("guest-games")), el("ul", {}, rows));
  show({}, bar({}), sheet, el("div", { class: "saved-games guest-games" }, games));
}
