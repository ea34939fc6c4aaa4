import { request } from "../transport.js";
import { to } from "../routes.js";
import { language, say } from "../words.js";
import { Draft } from "./drafts.js";

/** Start an empty add-on, or a copy of a pack, and open it. @param {string} game @param {string} [pack] */
export async function startDraft(game, pack = "") {
  const data = await request("start_draft", { game, pack });
  const draft = Draft.create(game, { ...data, name: data.name ?? { [language()]: say("workshop-unnamed") } }, pack);
  location.hash = to.workshop(game, draft.id);
}
