// The table, with a game in progress on it.

import * as api from "../api.js";
import { request } from "../transport.js";
import { loadBoard } from "../boards.js";
import { door } from "../passes.js";
import { to } from "../routes.js";
import { adjust } from "../table/adjust.js";
import { allHereAgree } from "../table/consent.js";
import { inviting } from "../table/friends.js";
import { Multiplayer } from "../table/multiplayer.js";
import { Hints } from "../table/hints.js";
import { Match } from "../table/match.js";
import { Presenter } from "../table/presenter.js";
import { Stage } from "../table/stage.js";
import { bar, barButton, rulesButton } from "../ui/bar.js";
import { confirm } from "../ui/dialog.js";
import { dots, el, fill } from "../ui/dom.js";
import { isSpokenFor } from "../ui/keys.js";
import { noteHouseRules } from "../ui/rulebook.js";
import { say } from "../words.js";

/** @import {Offer, Run} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

/** @param {boolean} hasHints @param {boolean} hasCorrections */
const shellShortcuts = (hasHints, hasCorrections) => [
  { keys: [say("key-space")], label: say("key-skip") },
  { keys: ["2", "…", "12"], label: say("key-roll") },
  { keys: ["U"], label: say("undo") },
  ...(hasHints ? [{ keys: ["H"], label: say("hint") }] : []),
  ...(hasCorrections ? [{ keys: ["J"], label: say("adjust") }] : []),
  { keys: ["R"], label: say("rules") },
  { keys: ["Y"], label: say("key-yes") },
  { keys: ["−", "+"], label: say("key-zoom") },
];

/** @param {Match} match @param {Offer} offer @param {Run} [run] The run that begins with it. */
async function choose(match, offer, run) {
  const { warning: text, label } = offer;
  if (!text || (await confirm({ title: say("warning-title"), text, yes: label }))) match.act(offer, run);
}

/** @param {Match} match @param {Run} run */
function startRun(match, run) {
  const first = match.seatView.offers.find(({ action }) => action === run.action);
  if (first) choose(match, first, run);
}

/** @param {Match} match @param {Stage} stage */
async function undo(match, stage) {
  if (match.busy) stage.clock.hurry();
  await match.halt();
  if (match.seatView.undo === "free") return match.undo(false);
  const text = match.seatView.dice === "computer" ? say("take-back-text") : say("take-back-roll-text");
  const question = { title: say("take-back-title"), text, yes: say("take-back") };
  const { undo: kind, take_back_label: label } = match.seatView;
  if (kind && (await confirm(question)) && (await allHereAgree(match, label))) match.undo(true);
  else match.resume();
}

/**
 * A click or a key while steps play out skips to the next choice.
 * @param {Match} match @param {Stage} stage @param {AbortSignal} signal
 */
function listenForSkips(match, stage, signal) {
  stage.root.addEventListener("click", () => match.busy && stage.clock.hurry(), { capture: true });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!match.busy || event.defaultPrevented || event.repeat || isSpokenFor(event)) return;
    if (!/^(Space|Enter|Arrow|Digit|Numpad)/.test(event.code)) return;
    event.preventDefault();
    stage.pad.typeAhead(event);
    stage.clock.hurry();
  };
  addEventListener("keydown", onKey, { signal, capture: true });
}

/** A game among bots is played to its end and then watched. @param {string} game @param {Visit} visit */
async function playOut(game, { path: [id], signal, show }) {
  const count = el("p");
  let made = await request("play_on", { game_id: id });
  const notice = el("main", { class: "sheet trouble" }, el("h1", {}, say("bots-play")), count);
  if (!made.over) show({ game }, bar({}), notice);
  while (!made.over && !signal.aborted) {
    fill(count, say("bots-steps", { count: made.steps }), " ", dots());
    made = await request("play_on", { game_id: id });
  }
  if (!signal.aborted) location.replace(to.replay(id));
}

/** @param {Visit} visit */
export async function playScreen(visit) {
  const { path, signal, show } = visit;
  const [id] = path;
  const opened = await request("open_game", { game_id: id });
  const { game, tokens, spectator } = opened;
  const token = tokens.find(Boolean) ?? spectator;
  if (!token) return playOut(game, visit);
  const [module, box, seatView] = await Promise.all([
    loadBoard(game),
    request("box_of_game", { game_id: id }),
    api.seat(id, token).look(),
  ]);

  /** @type {Stage} */
  const stage = new Stage(opened, module, {
    act: (offer) => choose(match, offer),
    run: (run) => startRun(match, run),
    preview: (action) => match.preview(action),
    plan: (pointed) => match.requests.plan(pointed),
    seatView,
    signal,
  });
  const undoButton = barButton("undo", say("undo"), {
    "data-keys": "KeyU Control+KeyZ",
    disabled: !seatView.undo,
    onclick: () => undo(match, stage),
  });
  const adjustButton = barButton("pencil", say("adjust"), { "data-keys": "KeyJ", onclick: () => adjust(match, stage) });
  const hints = new Hints(stage, { ask: () => match.hint(), act: (offer) => choose(match, offer) });
  const multiplayer = new Multiplayer(() => match, module, box.bots, signal);
  const parts = { undo: undoButton, adjust: adjustButton, hints, multiplayer };
  const presenter = new Presenter(stage, module, () => match, parts);
  /** @type {Match} */
  const match = new Match(seatView, opened, presenter, signal);

  const { title } = box;
  const shortcuts = [...(module.shortcuts?.() ?? []), ...shellShortcuts(seatView.advised, box.has_corrections)];
  const invite = barButton("people", say("friends"), { "data-invites": true, onclick: () => multiplayer.showFriends() });
  const helps = [seatView.advised && hints.button, undoButton, box.has_corrections && adjustButton];
  const playing = seatView.seat === null ? [] : helps;
  const tools = [(door.shared || seatView.seats.length > 1) && invite, ...playing, rulesButton()];
  const { players, proposals } = multiplayer;
  show({ title, game }, bar({ title, shortcuts }, ...tools), players.root, stage.root, hints.root, proposals.root);
  noteHouseRules(id, box, seatView.options, signal);
  listenForSkips(match, stage, signal);
  multiplayer.draw(seatView);
  match.start();
  if (inviting.has(id)) multiplayer.showFriends();
}
