// The companion for play with real pieces. Its screens are a board's own.

import { request } from "../transport.js";
import { loadCompanion } from "../boards.js";
import { keepAwake } from "../ui/wake-lock.js";
import { say } from "../words.js";

/** @param {import("../routes.js").Visit} visit */
export async function companionScreen(visit) {
  const box = (await request("catalog", {})).find(({ has_companion }) => has_companion);
  if (!box) throw new Error(say("no-such-page"));
  await (await loadCompanion(box.id)).companionScreen(visit);
  keepAwake(visit.signal);
}
