// A saved game on the table, to be watched.

import * as api from "../api.js";
import { loadBoard } from "../boards.js";
import { to } from "../routes.js";
import { Reel } from "../table/reel.js";
import { Stage } from "../table/stage.js";
import { bar, rulesButton } from "../ui/bar.js";
import { el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { noteHouseRules } from "../ui/rulebook.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {Replay} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

const shortcuts = () => [
  { keys: ["←", "→"], label: say("key-step") },
  { keys: ["Home", "End"], label: say("key-ends") },
  { keys: [say("key-space")], label: say("key-play") },
];

/** @param {Reel} reel */
function transport(reel) {
  /** @param {() => number} place */
  const jump = (place) => () => reel.goTo(place()).catch(complain);
  const last = reel.stops.length - 1;
  const slider = el("input", { type: "range", min: 0, max: last, value: 0, "aria-label": say("replay-position") });
  slider.addEventListener("input", () => reel.goTo(slider.valueAsNumber).catch(complain));
  const play = iconButton("play", say("replay-play"), {
    class: "icon-button primary",
    title: null,
    "data-keys": "Space",
    onclick: () => (reel.playing ? reel.goTo(reel.place) : reel.play()).catch(complain),
  });
  const held = { "data-repeats": true };
  const root = el(
    "nav",
    { class: "transport", "aria-label": say("replay") },
    iconButton("first", say("replay-first"), { "data-keys": "Home", onclick: jump(() => 0) }),
    iconButton("back", say("replay-back"), { ...held, "data-keys": "ArrowLeft", onclick: jump(() => reel.place - 1) }),
    play,
    iconButton("next", say("replay-next"), { ...held, "data-keys": "ArrowRight", onclick: jump(() => reel.place + 1) }),
    iconButton("last", say("replay-last"), { "data-keys": "End", onclick: jump(() => last) }),
    slider,
  );
  const update = () => {
    slider.valueAsNumber = reel.place;
    fill(play, icon(reel.playing ? "pause" : "play"));
    play.setAttribute("aria-label", reel.playing ? say("replay-pause") : say("replay-play"));
  };
  return { root, update };
}

/** Links to the same game as each other seat saw it. @param {string} id @param {Replay} replay */
const seatLinks = (id, { open_seats, seat }) =>
  open_seats
    .filter((other) => other !== seat)
    .map((other) => el("a", { class: "link", href: to.replay(id, other) }, say("seat", { number: other + 1 })));

/** @param {Visit} visit */
export async function replayScreen({ path: [id, seatName], signal, show }) {
  const [opened, replay] = await Promise.all([api.open(id), api.replay(id, seatName)]);
  const { seat } = replay;
  const { game } = opened;
  const [module, box] = await Promise.all([loadBoard(game), api.box(game)]);
  const stage = new Stage(opened, module, {
    act() {},
    run() {},
    preview: async () => ({ legal: false, detail: "" }),
    signal,
  });
  const reel = new Reel({ id, seat, replay }, stage, () => {
    controls.update();
    const ending = reel.atEnd && replay.outcome?.title;
    stage.prompt(
      ending || say("replay-step", { step: reel.place, steps: reel.stops.length - 1 }),
      seatLinks(id, replay),
    );
  });
  const controls = transport(reel);
  signal.addEventListener("abort", () => reel.stop());
  await reel.goTo(0);
  const { title } = box;
  show({ title, game }, bar({ title, shortcuts: shortcuts() }, rulesButton()), stage.root, controls.root);
  noteHouseRules(box, replay.options, signal);
}
