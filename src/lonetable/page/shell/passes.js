// Whether this browser is the host's, and the tokens that it was invited with.

/** As the server said when the page started. */
export const door = { shared: false, host: true, longest_name: 0 };

const KEY = "lonetable-passes";
const KEPT = 30;

/** For a browser whose storage is switched off. @type {Record<string, string>} */
const unsaved = {};

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/** A tab keeps its own seat. A guest's browser remembers it too, but the host's must stay the host's. */
const shelves = () => /** @type {Shelf[]} */ (door.host ? ["sessionStorage"] : ["localStorage", "sessionStorage"]);

/** @param {Shelf} shelf @returns {Record<string, string>} */
function read(shelf) {
  try {
    return JSON.parse(window[shelf].getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** By game, the oldest first. @returns {Record<string, string>} */
const passes = () => Object.assign({}, ...shelves().map(read), unsaved);

/** @param {string} id @returns {string | undefined} */
export const passFor = (id) => passes()[`game ${id}`];

export const joinedGames = () => Object.keys(passes()).map((key) => key.slice("game ".length));

/** @param {string} id @param {string} token */
export function keepPass(id, token) {
  unsaved[`game ${id}`] = token;
  for (const shelf of shelves()) {
    const kept = Object.entries({ ...read(shelf), [`game ${id}`]: token }).slice(-KEPT);
    try {
      window[shelf].setItem(KEY, JSON.stringify(Object.fromEntries(kept)));
    } catch {
      // The invitation will have to be opened again after a reload.
    }
  }
}

/** @param {string} id */
export const isHostOf = (id) => door.host && !passFor(id);
