// Every request that the page makes.

import { passFor } from "./passes.js";
import { settings } from "./settings.js";
import { language } from "./words.js";
import { say } from "./words.js";

/** @import * as P from "./protocol.js" */
/** @import {Order, Preview} from "./board-interface.js" */
/** @import {Form, Trial} from "./table/adjust.js" */

export class Refused extends Error {
  /** @param {number} status 0 if the server was not reached. @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @typedef {{query?: P.Facts, body?: object, token?: string, signal?: AbortSignal}} Extras */

const TOO_MANY = 429;
const BREATH_MS = 1000;

/** @param {string} method @param {string} path @param {Extras} [extras] @returns {Promise<Response>} */
async function send(method, path, { query = {}, body, token, signal } = {}) {
  const search = new URLSearchParams(query);
  if (settings.language !== "auto") search.set("lang", settings.language);
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  token ||= passFor(decodeURIComponent(/^\/page\/games\/([^/]+)/.exec(path)?.[1] ?? ""));
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const attempt = () =>
    fetch(`${path}?${search}`, { method, headers, body: payload, signal }).catch(() => {
      throw new Refused(0, say("server-silent"));
    });
  let response = await attempt();
  if (response.status === TOO_MANY) response = await new Promise((wake) => setTimeout(wake, BREATH_MS)).then(attempt);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Refused(response.status, answer?.detail ?? say("server-failed"));
}

/** @param {string} method @param {string} path @param {Extras} [extras] @returns {Promise<any>} */
export async function request(method, path, extras) {
  const response = await send(method, path, extras);
  if (response.status === 204) return null;
  return response.json().catch(() => {
    throw new Refused(0, say("server-silent"));
  });
}

/** @param {string} id */
const saved = (id) => `/page/games/${encodeURIComponent(id)}`;

/** @returns {Promise<{lang: string, words: Record<string, P.Pattern>}>} */
export const words = () => request("GET", "/page/words");

/** @returns {Promise<typeof import("./passes.js").door>} */
export const door = () => request("GET", "/page/door");

/** @param {string} key @returns {Promise<null>} */
export const rememberHost = (key) => request("POST", "/page/door", { token: key });

/** @param {string} id @param {string} address @returns {Promise<P.Invitations>} */
export const invitations = (id, address) => request("GET", `${saved(id)}/invitations`, { query: { address } });

/** @param {string} id @param {number} seat @param {P.SeatChange} body @returns {Promise<null>} */
export const arrangeSeat = (id, seat, body) => request("POST", `${saved(id)}/seats/${seat}`, { body });

/** @param {string} id @param {boolean} allowed @returns {Promise<null>} */
export const letWatch = (id, allowed) => request("POST", `${saved(id)}/spectators`, { body: { allowed } });

/** @returns {Promise<P.Box[]>} */
export const catalog = () => request("GET", "/page/catalog");

/** @type {string[] | undefined} */
let boards;

/** @param {string} game */
export async function hasBoard(game) {
  boards ??= /** @type {string[]} */ (await request("GET", "/page/boards"));
  return boards.includes(game);
}

/** @param {string} game */
export async function box(game) {
  const found = (await catalog()).find(({ id }) => id === game);
  if (!found) throw new Refused(404, say("no-such-page"));
  return found;
}

/** @param {string} game @param {P.Facts} options @returns {Promise<P.Setup>} */
export const setup = (game, options) => request("POST", "/page/setup", { body: { game, options } });

/** @param {string} game @param {string} [pack] @returns {Promise<P.Rulebook>} */
export const rules = (game, pack) =>
  request("GET", `/page/rules/${encodeURIComponent(game)}`, { query: pack ? { pack } : {} });

/** With the pack's own choices and presets. @param {string} game @param {string} [pack] @returns {Promise<P.PackedBox>} */
export const packedBox = async (game, pack) =>
  request("GET", `/page/catalog/${(await box(game)).id}`, { query: pack ? { pack } : {} });

/** Its `pack` is null once that has been deleted. @param {string} id @returns {Promise<P.Box & {pack: string | null}>} */
export const boxOfGame = (id) => request("GET", `${saved(id)}/box`);

/** @param {string} id @returns {Promise<P.Rulebook>} */
export const rulesOfGame = (id) => request("GET", `${saved(id)}/rules`);

/** The same rules, pack and seats. @param {string} id @returns {Promise<{id: string}>} */
export const again = (id) => request("POST", `${saved(id)}/again`);

/** @param {string} game @param {string} pack */
const packAddress = (game, pack) => `/page/packs/${encodeURIComponent(game)}/${encodeURIComponent(pack)}`;

/** @param {string} game @param {string} pack @param {string} format */
export const packFile = (game, pack, format) => `${packAddress(game, pack)}/${format}?lang=${language()}`;

/** By game. @returns {Promise<Record<string, P.ListedPack[]>>} */
export const packs = () => request("GET", "/page/packs");

/** @param {string} game @param {string} pack @returns {Promise<P.PackReport>} */
export const packReport = (game, pack) => request("GET", packAddress(game, pack));

/** @param {File} file @returns {Promise<P.PackReport>} */
export const checkPack = (file) => request("POST", "/page/packs/check", { query: { file: file.name }, body: file });

/** @param {File} file @returns {Promise<{game: string, id: string}>} */
export const keepPack = (file) => request("POST", "/page/packs", { query: { file: file.name }, body: file });

/** @param {string} game @param {string} pack @returns {Promise<null>} */
export const deletePack = (game, pack) => request("DELETE", packAddress(game, pack));

/** @returns {Promise<P.SavedGame[]>} */
export const savedGames = () => request("GET", "/page/games");

/** @returns {Promise<P.Results[]>} */
export const results = () => request("GET", "/page/results");

/** @param {Order} order @returns {Promise<{id: string}>} */
export const create = (order) => request("POST", "/page/games", { body: order });

/** @param {string} id @returns {Promise<P.Opened>} */
export const open = (id) => request("POST", `${saved(id)}/open`);

/** @param {string} id @returns {Promise<null>} */
export const remove = (id) => request("DELETE", saved(id));

/** Fetched, since a link could neither carry a guest's token nor show a refusal. @param {string} id */
export async function record(id) {
  const response = await send("GET", `${saved(id)}/record`);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? `${id}.json`;
  return new File([await response.blob()], name);
}

/** @param {Blob} file @returns {Promise<{id: string}>} */
export const importRecord = (file) => request("POST", "/page/records", { body: file });

/** @param {string} id @param {string} [seat] The first person's, if not given. @returns {Promise<P.Replay>} */
export const replay = (id, seat) => request("GET", `${saved(id)}/replay`, { query: seat ? { seat } : {} });

/** @param {string} id @param {number} seat @param {number} start @param {number} stop @returns {Promise<P.Frame[]>} */
export const frames = (id, seat, start, stop) =>
  request("GET", `${saved(id)}/frames`, { query: { seat, start, stop } });

/** For a game among bots. @param {string} id @returns {Promise<{steps: number, over: boolean}>} */
export const playOn = (id) => request("POST", `${saved(id)}/play-on`);

/** Ask again until it has come. @param {string} id @param {number} seat @returns {Promise<P.ReviewProgress>} */
export const review = (id, seat) => request("POST", `${saved(id)}/review`, { query: { seat } });

/** @param {string} id @param {number} steps @returns {Promise<{id: string}>} */
export const retry = (id, steps) => request("POST", `${saved(id)}/retry`, { body: { steps } });

/** @param {string} game */
const gangs = (game) => `/page/gangs/${encodeURIComponent(game)}`;

/** @param {string} game @returns {Promise<P.SavedGangs>} */
export const savedGangs = (game) => request("GET", gangs(game));

/** @param {string} game @param {P.SavedGang} gang @returns {Promise<P.SavedGangs>} */
export const saveGang = (game, gang) => request("POST", gangs(game), { body: gang });

/** @param {string} game @param {P.SavedGang} gang @returns {Promise<P.SavedGangs>} */
export const deleteGang = (game, { faction, name }) => request("DELETE", gangs(game), { query: { faction, name } });

/** @param {string} game */
const presets = (game) => `/page/presets/${encodeURIComponent(game)}`;

/** @param {string} game @returns {Promise<P.SavedPresets>} */
export const savedPresets = (game) => request("GET", presets(game));

/** @param {string} game @param {P.SavedPreset} preset @returns {Promise<P.SavedPresets>} */
export const savePreset = (game, preset) => request("POST", presets(game), { body: preset });

/** @param {string} game @param {string} name @returns {Promise<P.SavedPresets>} */
export const deletePreset = (game, name) => request("DELETE", presets(game), { query: { name } });

/** @param {string} game @param {P.Facts} options @returns {Promise<{text: string | null}>} */
export const estimate = (game, options) => request("POST", "/page/lab/estimate", { body: { game, options } });

/** @returns {Promise<{advice: string | null}>} */
export const labBuild = () => request("GET", "/page/lab/build");

/** @param {P.Question} question @returns {Promise<{count: number, most: number, games: number}>} */
export const searchSize = (question) => request("POST", "/page/lab/size", { body: question });

/** @param {P.Question} question @returns {Promise<{id: string}>} */
export const startLabRun = (question) => request("POST", "/page/lab/runs", { body: question });

/** A run that nobody asks after is stopped. @param {string} id @returns {Promise<P.LabProgress>} */
export const labRun = (id) => request("GET", `/page/lab/runs/${id}`);

/** @param {string} id @returns {Promise<P.LabProgress>} */
export const stopLabRun = (id) => request("POST", `/page/lab/runs/${id}/stop`);

/** @param {string} id @param {"report" | "csv"} kind @param {string} lang */
export const labFile = (id, kind, lang) => `/page/lab/runs/${id}/${kind}?lang=${lang}`;

/** The requests of one seat at one game. @param {string} id @param {string} token */
export function seat(id, token) {
  const game = saved(id);
  return {
    /** @returns {Promise<P.SeatView>} */
    look: () => request("GET", game, { token }),
    /** @param {number} since @returns {Promise<P.SeatView>} */
    since: (since) => request("GET", game, { token, query: { since, frames: true } }),
    /** @param {number} revision @param {string} action @param {string} [unguided] @returns {Promise<P.SeatView>} */
    act: (revision, action, unguided = "") =>
      request("POST", `${game}/actions`, { token, query: { unguided }, body: { revision, action } }),
    /** @param {number} revision @param {string} unguided @returns {Promise<P.SeatView>} */
    think: (revision, unguided) => request("POST", `${game}/think`, { token, query: { unguided }, body: { revision } }),
    /** @param {number} revision @returns {Promise<P.Hint>} */
    hint: (revision) => request("POST", `${game}/hint`, { token, body: { revision } }),
    /** @returns {Promise<Form>} */
    dials: () => request("GET", `${game}/dials`, { token }),
    /** @param {string[]} actions @returns {Promise<Trial>} */
    tryOut: (actions) => request("POST", `${game}/dials`, { token, body: { actions } }),
    /** @param {number} revision @param {string[]} actions @returns {Promise<{revision: number}>} */
    correct: (revision, actions) => request("POST", `${game}/corrections`, { token, body: { revision, actions } }),
    /** @param {number} revision @param {string} proposal @param {boolean} agrees @returns {Promise<{revision: number}>} */
    answer: (revision, proposal, agrees) =>
      request("POST", `${game}/answer`, { token, body: { revision, proposal, agrees } }),
    /** @param {Pick<P.SeatChange, "player" | "name">} body @returns {Promise<null>} */
    arrange: (body) => request("POST", `${game}/seat`, { token, body }),
    /** @param {AbortSignal} signal */
    live: (signal) => send("GET", `${game}/live`, { token, signal }),
    /** @param {string} action @returns {Promise<Preview>} */
    preview: (action) => request("POST", `/api/games/${encodeURIComponent(id)}/preview`, { token, body: { action } }),
    /** @param {number} revision @param {boolean} takeBack @returns {Promise<P.SeatView>} */
    undo: (revision, takeBack) => request("POST", `${game}/undo`, { token, body: { revision, take_back: takeBack } }),
  };
}
