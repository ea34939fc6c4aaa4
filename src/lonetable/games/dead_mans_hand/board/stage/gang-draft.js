// The gang that is being built, kept through a reload.

const STORED_AS = "lonetable-gang-draft";

/** There is one for each game, scene and gang. @param {import("./facts.js").Muster} muster */
export function gangDraft({ scene, gang }) {
  const key = [STORED_AS, location.hash, scene, gang].join(" ");
  return {
    read() {
      try {
        return sessionStorage.getItem(key)?.split(" ").filter(Boolean);
      } catch {
        return undefined;
      }
    },
    /** @param {string[]} words */
    keep(words) {
      try {
        sessionStorage.setItem(key, words.join(" "));
      } catch {
        // With storage switched off, a reload starts from a ready gang.
      }
    },
  };
}
