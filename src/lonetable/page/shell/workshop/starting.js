import { request } from "../transport.js";
import { STANDARD, to } from "../routes.js";
import { language, say } from "../words.js";
import { Draft, nameOf } from "./drafts.js";

/** Start an empty add-on, or a copy of a pack, and open it. @param {string} game @param {string} [pack] */
export async function startDraft(game, pack = "") {
  const data = await request("start_draft", { game, pack });
  const original = pack !== STANDARD && nameOf(data);
  const name = original ? say("workshop-copy-of", { name: original }) : say("workshop-unnamed");
  const draft = Draft.create(game, { ...data, name: { [language()]: name } });
  location.hash = to.workshop(game, draft.id);
}
