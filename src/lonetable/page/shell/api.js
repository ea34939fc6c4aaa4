// Shorthands for the requests that many screens make. The rest call `request` themselves.

import { Refused, liveUpdates, request } from "./transport.js";
import { say } from "./words.js";

/** @import {OwnSeatChange, PlanRequest} from "./protocol.js" */

/** @type {string[] | undefined} */
let boards;

/** @param {string} game */
export async function hasBoard(game) {
  boards ??= await request("boards", {});
  return boards.includes(game);
}

/** @param {string} game */
export async function box(game) {
  const found = (await request("catalog", {})).find(({ id }) => id === game);
  if (!found) throw new Refused(404, say("no-such-page"));
  return found;
}

/** With the pack's own choices and presets. @param {string} game @param {string} [pack] */
export const packedBox = async (game, pack) =>
  request("packed_box", { game: (await box(game)).id, pack: pack || undefined });

/** The requests of one seat at one game. @param {string} game_id @param {string} token */
export function seat(game_id, token) {
  /** @type {typeof request} */
  const ask = (name, parameters) => request(name, parameters, { token });
  return {
    look: () => ask("look", { game_id }),
    /** @param {number} since */
    since: (since) => ask("look", { game_id, since, frames: true }),
    /** @param {number} revision @param {string} action @param {string} unguided @param {boolean} unasked */
    act: (revision, action, unguided, unasked) => ask("act", { game_id, unguided, unasked, body: { revision, action } }),
    /** @param {number} revision @param {string} unguided */
    think: (revision, unguided) => ask("think", { game_id, unguided, body: { revision } }),
    /** @param {number} revision */
    hint: (revision) => ask("hint", { game_id, body: { revision } }),
    dials: () => ask("dials", { game_id }),
    /** @param {string[]} actions */
    tryOut: (actions) => ask("try_corrections", { game_id, body: { actions } }),
    /** @param {number} revision @param {string[]} actions */
    correct: (revision, actions) => ask("correct", { game_id, body: { revision, actions } }),
    /** @param {number} revision @param {string} proposal @param {boolean} agrees */
    answer: (revision, proposal, agrees) => ask("answer", { game_id, body: { revision, proposal, agrees } }),
    /** @param {OwnSeatChange} body */
    arrange: (body) => ask("arrange_own_seat", { game_id, body }),
    /** @param {AbortController} connection */
    live: (connection) => liveUpdates(game_id, token, connection),
    /** @param {string} action */
    preview: (action) => ask("preview", { game_id, body: { action } }),
    /** @param {PlanRequest} body */
    plan: (body) => ask("plan", { game_id, body }),
    /** @param {number} revision @param {boolean} take_back */
    undo: (revision, take_back) => ask("undo", { game_id, body: { revision, take_back } }),
  };
}
