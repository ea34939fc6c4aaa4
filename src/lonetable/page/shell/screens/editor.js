// A game's own editor. Its screen is the board's.

import { box } from "../api.js";
import { loadEditor } from "../boards.js";
import { say } from "../words.js";

/** @param {import("../routes.js").Visit} visit */
export async function editorScreen(visit) {
  const { id, editor } = await box(visit.path[0]);
  if (!editor) throw new Error(say("no-such-page"));
  await (await loadEditor(id)).editorScreen(visit);
}
