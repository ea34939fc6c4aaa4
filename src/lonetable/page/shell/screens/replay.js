// A saved game on the table, to be watched.

import { to } from "../routes.js";
import { whoWon } from "../table/ending.js";
import { Playback } from "../table/replay.js";
import { replayShortcuts, replayControls } from "../table/replay-controls.js";
import { seatLinks, openForViewing } from "../table/watching.js";
import { bar, barButton, rulesButton } from "../ui/bar.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function replayScreen(visit) {
  const { source, stage, title } = await openForViewing(visit);
  const { id, seat, replay } = source;
  const { outcome } = replay;
  const playback = new Playback(source, stage, () => {
    controls.update();
    const ending = playback.atEnd && outcome && [outcome.title, whoWon(replay, outcome)].filter(Boolean).join(" · ");
    stage.prompt(
      ending || say("replay-step", { step: playback.place, steps: playback.stops.length - 1 }),
      seatLinks(replay, (other) => to.replay(id, other)),
    );
  });
  const controls = replayControls(playback);
  visit.signal.addEventListener("abort", () => playback.stop());
  await playback.goTo(0);
  const onclick = () => (location.hash = to.review(id, seat));
  const review = replay.advised && outcome && barButton("chart", say("review"), { onclick });
  const top = bar({ title, shortcuts: replayShortcuts() }, review, rulesButton());
  visit.show({ title, game: replay.game }, top, stage.root, controls.root);
}
