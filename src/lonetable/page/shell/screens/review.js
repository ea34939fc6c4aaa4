// A finished game gone through by the adviser.

import { request } from "../transport.js";
import { Panel } from "../review/panel.js";
import { Playback } from "../table/replay.js";
import { replayShortcuts } from "../table/replay-controls.js";
import { openForViewing } from "../table/watching.js";
import { bar, rulesButton } from "../ui/bar.js";
import { el, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

const POLL_MS = 250;

/** @param {Visit} visit */
export async function reviewScreen(visit) {
  const { signal, show } = visit;
  const { source, stage, title } = await openForViewing(visit);
  const { id, seat, replay } = source;
  let progress = await request("review", { game_id: id, seat });

  const meter = el("progress", { max: progress.total, value: progress.done, "aria-label": say("review-working") });
  const waiting = [el("h2", {}, say("review-working")), meter, el("p", {}, say("review-working-text"))];
  const side = el("aside", { "aria-label": say("review") }, el("div", { class: "review-waiting" }, waiting));
  await new Playback(source, stage, () => stage.prompt(replay.outcome?.title ?? "")).goTo(Infinity);
  const root = el("div", { class: "review", "aria-busy": "true" }, stage.root, side);
  show({ title, game: replay.game }, bar({ title, shortcuts: replayShortcuts() }, rulesButton()), root);

  while (!progress.review) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    signal.throwIfAborted();
    progress = await request("review", { game_id: id, seat });
    meter.value = progress.done;
  }
  const panel = new Panel(source, stage, progress.review, signal);
  await panel.open();
  fill(side, panel.parts);
  root.setAttribute("aria-busy", "false");
}
