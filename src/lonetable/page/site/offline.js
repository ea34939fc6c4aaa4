// Keeps the site's files for use with no connection, and fetches updates.
//
// One cache holds files by their hashed addresses, and under the site's own address the page of the version in use.
// The service worker only reads it. So an update changes nothing until that one entry is replaced.

import { ROOT, Trouble, address, get, getJson, readSite } from "./site.js";

/** @import {Site, SiteFile} from "./site.js" */

const CACHE = `lonetable ${ROOT.pathname}`;
const AT_ONCE = 6;
const CHECK_MS = 60 * 60 * 1000;
const FILE_MS = 5 * 60 * 1000;

/**
 * "partial" lacks only the heavy parts. "insecure" is a plain-HTTP address, and "unable" any other refusal.
 * @typedef {"unknown" | "insecure" | "unable" | "saving" | "partial" | "ready" | "broken" | "full"} Readiness
 */

const tabs = new BroadcastChannel(CACHE);
tabs.onmessage = () => location.reload();

/** @param {Cache} cache */
const keptAddresses = async (cache) => new Set((await cache.keys()).map(({ url }) => url));

/** A file is kept only if it is whole. @param {SiteFile[]} files @param {(share: number) => void} onProgress */
async function keep(files, onProgress = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = await keptAddresses(cache);
  const missing = files.filter(({ path }) => !kept.has(address(path)));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  async function work() {
    for (let file; (file = missing.pop()); ) {
      // Hosts may add to a page, so a page has no hash to be checked by.
      const response = await get(address(file.path), { integrity: file.integrity, signal: AbortSignal.timeout(FILE_MS) });
      // A browser refuses to open a page from an answer that was redirected, as some hosts do with ".html".
      await cache.put(address(file.path), new Response(await response.blob(), { headers: typeOf(response) }));
      onProgress((done += file.size) / total);
    }
  }
  const ended = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const each of ended) if (each.status === "rejected") throw each.reason;
}

/** @param {Response} response */
const typeOf = (response) => ({ "Content-Type": response.headers.get("Content-Type") ?? "" });

/** The list of a version's files is itself one of them. @param {Site} site @returns {SiteFile[]} */
const filesOf = (site) => [...site.files, { path: `${site.app}site.json`, size: 1, integrity: "" }];

/** Have this version open from now on, and delete any other's files. @param {Site} site */
async function adopt(site) {
  const cache = await caches.open(CACHE);
  const page = await cache.match(address(`${site.app}start.html`));
  if (!page) throw new Trouble("download");
  await cache.put(ROOT, page);
  const needed = new Set([ROOT.href, ...filesOf(site).map(({ path }) => address(path))]);
  const old = [...(await keptAddresses(cache))].filter((url) => !needed.has(url));
  await Promise.all(old.map((url) => cache.delete(url)));
  if (old.length) tabs.postMessage("updated");
}

class Offline extends EventTarget {
  /** @type {Readiness} */
  readiness = "unknown";
  share = 0;
  /** A newer version that has arrived whole. @type {Site | null} */
  update = null;
  #wantsAll = matchMedia("(display-mode: standalone)").matches;
  #isStarted = false;
  #checked = 0;
  #work = Promise.resolve();

  /** Call this only once Python has been downloaded, so that nothing competes with that. */
  start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    if (!isSecureContext) return this.#set("insecure");
    addEventListener("online", () => this.refresh());
    addEventListener("appinstalled", () => this.keepAll());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#checked > CHECK_MS) this.refresh();
    });
    this.refresh();
  }

  /** Keep the heavy parts too. */
  keepAll() {
    this.#wantsAll = true;
    if (this.readiness !== "ready") this.refresh();
  }

  /** Fetch whatever is missing, and then any update. */
  refresh() {
    if (!this.#isStarted || !isSecureContext) return;
    this.#checked = Date.now();
    // An update that breaks off is no news to the player. It goes on from there the next time.
    this.#work = this.#work.then(() => this.#keepOwn()).then(() => this.#fetchUpdate().catch(() => {}));
  }

  /** Switch every tab to the update. */
  async takeUpdate() {
    if (!this.update) return;
    await keep(filesOf(this.update));
    await adopt(this.update);
    location.reload();
  }

  /** Forget the kept files, but no game, and load the site anew. Offline that would leave nothing, so it asks first. */
  async loadAfresh() {
    const isReached = await get(address("version.json"), { cache: "no-store" }).then(Boolean, () => false);
    if (isReached && isSecureContext) await caches.delete(CACHE).catch(() => {});
    location.reload();
  }

  async #keepOwn() {
    try {
      await navigator.serviceWorker.register(address("service-worker.js"));
    } catch {
      // With no connection it fails too, and then the one that is already there serves.
      if (!navigator.serviceWorker?.controller) return this.#set(navigator.serviceWorker && !navigator.onLine ? "broken" : "unable");
    }
    try {
      const site = await readSite();
      const cache = await caches.open(CACHE);
      const onProgress = (/** @type {number} */ share) => this.#set("saving", share);
      await keep(filesOf(site).filter(({ late }) => !late), onProgress);
      // A page that was loaded past the service worker, by a hard reload, may be another version than the kept one.
      if (!(await cache.match(ROOT)) || !navigator.serviceWorker.controller) await adopt(site);
      if (this.#wantsAll) await keep(site.files, onProgress);
      await navigator.serviceWorker.ready;
      const kept = await keptAddresses(cache);
      this.#set(site.files.every(({ path }) => kept.has(address(path))) ? "ready" : "partial");
    } catch (error) {
      this.#set(/** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "broken");
    }
  }

  async #fetchUpdate() {
    if (this.readiness === "unable") return;
    const [own, { app }] = await Promise.all([readSite(), getJson(address("version.json"), { cache: "no-store" })]);
    if (app === own.app || app === this.update?.app) return;
    /** @type {Site} */
    const site = await getJson(address(`${app}site.json`));
    await keep(filesOf(site));
    this.update = site;
    this.dispatchEvent(new Event("update"));
    this.#set(this.readiness);
  }

  /** @param {Readiness} readiness */
  #set(readiness, share = 0) {
    Object.assign(this, { readiness, share });
    this.dispatchEvent(new Event("change"));
  }
}

export const offline = new Offline();
