// Reads and writes a value deep in a pack's data.

/** @typedef {(string | number)[]} Path */

/** @param {any} data @param {Path} path @returns {any} */
export const valueAt = (data, path) => path.reduce((part, key) => (part && Object.hasOwn(part, key) ? part[key] : undefined), data);

/**
 * Return a copy with this value, or without it if it is undefined. A section and a card stay even when empty.
 * @param {any} data @param {Path} path @param {unknown} value @returns {any}
 */
export function withValue(data, [key, ...rest], value, depth = 0) {
  const inner = rest.length ? withValue(valueAt(data, [key]), rest, value, depth + 1) : value;
  if (Array.isArray(data)) return data.with(Number(key), inner);
  const copy = { ...data, [key]: inner };
  if (inner === undefined) delete copy[key];
  return depth > 2 && !Object.keys(copy).length ? undefined : copy;
}
