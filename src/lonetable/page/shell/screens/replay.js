// A saved game on the table, to be watched.

import { to } from "../routes.js";
import { Reel } from "../table/reel.js";
import { reelShortcuts, transport } from "../table/replay-controls.js";
import { seatLinks, setOut } from "../table/watching.js";
import { bar, barButton, rulesButton } from "../ui/bar.js";
import { say } from "../words.js";

/** @import {Visit} from "../routes.js" */

/** @param {Visit} visit */
export async function replayScreen(visit) {
  const { source, stage, title } = await setOut(visit);
  const { id, seat, replay } = source;
  const reel = new Reel(source, stage, () => {
    controls.update();
    const ending = reel.atEnd && replay.outcome?.title;
    stage.prompt(
      ending || say("replay-step", { step: reel.place, steps: reel.stops.length - 1 }),
      seatLinks(replay, (other) => to.replay(id, other)),
    );
  });
  const controls = transport(reel);
  visit.signal.addEventListener("abort", () => reel.stop());
  await reel.goTo(0);
  const onclick = () => (location.hash = to.review(id, seat));
  const review = replay.advised && replay.outcome && barButton("chart", say("review"), { onclick });
  const top = bar({ title, shortcuts: reelShortcuts() }, review, rulesButton());
  visit.show({ title, game: replay.game }, top, stage.root, controls.root);
}
