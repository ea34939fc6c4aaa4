// Starts Python in a worker, with Lonetable's code unpacked.

import { Trouble, address, get, readSite } from "./site.js";

/** @import {Site} from "./site.js" */

export const DATA = "/data";
export const CACHE = "/cache";
const CODE = "/code";
const NEW_LINE = 10;
/** Starting makes many objects and little garbage, so Python’s usual 2,000 would only slow it. */
const OBJECTS_BETWEEN_COLLECTIONS = 50_000;
const SILENCE_MS = 30_000;
const ENVIRONMENT = { LONETABLE_HOME: DATA, LONETABLE_CACHE: CACHE, LONETABLE_TABLES: "small", PYTHONPATH: CODE };

/** @param {Site} site @param {string} path */
const sizeOf = (site, path) => site.files.find((file) => file.path === path)?.size ?? 0;

/** Fetch files side by side. One that is cut short fails, and so do all if nothing comes for long.
 * @param {Site} site @param {string[]} paths @param {(share: number) => void} onProgress */
function download(site, paths, onProgress) {
  const total = paths.reduce((sum, path) => sum + sizeOf(site, path), 0);
  const connection = new AbortController();
  const watch = () => setTimeout(() => connection.abort(), SILENCE_MS);
  let [watchdog, done] = [watch(), 0];

  /** @param {string} path */
  async function one(path) {
    const bytes = new Uint8Array(sizeOf(site, path));
    const reader = (await get(address(path), { signal: connection.signal })).body?.getReader();
    let filled = 0;
    for (let read; reader && !(read = await reader.read()).done; filled += read.value.length) {
      bytes.set(read.value, filled);
      clearTimeout(watchdog);
      watchdog = watch();
      onProgress((done += read.value.length) / total);
    }
    if (filled < bytes.length) throw new Error(`${path} is cut short`);
    return bytes;
  }
  const files = paths.map((path) => one(path).catch((error) => Promise.reject(new Trouble("download", error))));
  Promise.allSettled(files).then(() => clearTimeout(watchdog));
  return files;
}

/** An import can't wait for a promise, and a worker may block. @param {Site} site @param {string} path */
function downloadNow(site, path) {
  const request = new XMLHttpRequest();
  request.open("GET", address(path), false);
  request.responseType = "arraybuffer";
  request.timeout = 10 * SILENCE_MS;
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 && request.response.byteLength === sizeOf(site, path) ? request.response : undefined;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
const inflated = (bytes) => new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));

/**
 * Pyodide would fetch its own files, with no progress and only with the right media type, and it never settles if one
 * fails. So it is handed what has been downloaded.
 * @param {Site} site @param {Uint8Array<ArrayBuffer>} wasm @param {Uint8Array<ArrayBuffer>} stdlib
 * @param {any[]} modules Pyodide's loader, and its Emscripten module.
 * @returns {Promise<any>}
 */
function loadRuntime({ runtime }, wasm, stdlib, [{ loadPyodide }, { default: createPyodideModule }]) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  return new Promise((resolve, reject) => {
    self.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response() : inflated(stdlib));
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return instance;
    };
    const indexURL = new URL(".", address(runtime.wasm)).href;
    loadPyodide({ indexURL, lockFileContents: runtime.lock, createPyodideModule, env: ENVIRONMENT }).then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/** Make a part's files. They share its bytes, to save memory. @param {any} fs @param {Uint8Array} part */
function unpack(fs, part) {
  let end = part.indexOf(NEW_LINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(part.subarray(0, end)));
  for (const folder of new Set(sizes.map(([name]) => name.replace(/[^/]*$/, "")))) fs.mkdirTree(`${CODE}/${folder}`);
  for (const [name, size] of sizes) fs.writeFile(`${CODE}/${name}`, part.subarray(end, (end += size)), { canOwn: true });
}

/** @param {any} python @param {Site} site */
function allowLateParts(python, site) {
  /** @param {string} path */
  function install(path) {
    const part = downloadNow(site, path);
    if (!part) return false;
    const compressed = python.toPy(part);
    unpack(python.FS, takeBytes(python.pyimport("zlib").decompress(compressed)));
    compressed.destroy();
    return true;
  }
  python.pyimport("lonetable.browser.parts").LateParts(python.toPy(site.late), install).register();
}

/**
 * @param {(share: number) => void} [onProgress] Of the download.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(onProgress = () => {}) {
  const site = await readSite();
  const { runtime } = site;
  const importing = Promise.all([runtime.loader, runtime.module].map((path) => import(address(path))));
  const modules = importing.catch((error) => Promise.reject(new Trouble("download", error)));
  const [wasm, stdlib, ...parts] = download(site, [runtime.wasm, runtime.stdlib, ...site.parts], onProgress);
  const loading = Promise.all([wasm, stdlib, modules]).then((all) => loadRuntime(site, ...all));
  const inflating = parts.map(async (part) => new Uint8Array(await inflated(await part).arrayBuffer()));
  const [python, ...contents] = await Promise.all([loading, ...inflating]);
  for (const part of contents) unpack(python.FS, part);
  python.pyimport("gc").set_threshold(OBJECTS_BETWEEN_COLLECTIONS);
  python.pyimport("importlib").invalidate_caches();
  allowLateParts(python, site);
  return python;
}

/** Copy Python's bytes, and free them. @param {any} proxy @returns {Uint8Array<ArrayBuffer>} */
export function takeBytes(proxy) {
  const bytes = proxy.toJs();
  proxy.destroy();
  return bytes;
}
