// Where the site's files are. All but three have a hash in their address, so two versions can never mix.

/**
 * @typedef {object} SiteFile
 * @property {string} path From the site's root.
 * @property {number} size
 * @property {string} integrity
 * @property {boolean} [late] Heavy, and fetched only after the first move.
 */

/**
 * What `lonetable site` wrote.
 * @typedef {object} Site
 * @property {string} app The folder of this version's page.
 * @property {{loader: string, module: string, wasm: string, stdlib: string, lock: object}} runtime
 * @property {string[]} parts The Python code that every worker starts with.
 * @property {Record<string, string>} late The part that holds each heavy module.
 * @property {SiteFile[]} files
 */

export const ROOT = new URL("../../../", import.meta.url);

/** @param {string} path */
export const address = (path) => new URL(path, ROOT).href;

/** Something that the player must be told, by the id of its message. */
export class Trouble extends Error {
  /** @param {"download" | "wasm" | "start" | "storage" | "full" | "failed"} kind @param {unknown} [cause] */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

/** @param {string | URL} url @param {RequestInit} [how] */
export async function get(url, how) {
  const response = await fetch(url, how).catch((error) => Promise.reject(new Trouble("download", error)));
  if (!response.ok) throw new Trouble("download", `${response.status} ${url}`);
  return response;
}

/** @param {string | URL} url @param {RequestInit} [how] */
export const getJson = async (url, how) =>
  (await get(url, how)).json().catch((error) => Promise.reject(new Trouble("download", error)));

/** @returns {Promise<Site>} */
export const readSite = () => getJson(new URL("../site.json", import.meta.url));
