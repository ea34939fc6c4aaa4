// The gang that is being built, kept through a reload.

import { recall, remember } from "../../../shell/tab-memory.js";

/** There is one for each game, scene and gang. @param {import("./facts.js").Muster} muster */
export function gangDraft({ scene, gang }) {
  const key = ["gang", location.hash, scene, gang].join(" ");
  return {
    /** @returns {string[] | undefined} */
    read: () => recall(key) ?? undefined,
    /** @param {string[]} words */
    keep: (words) => remember(key, words),
  };
}
