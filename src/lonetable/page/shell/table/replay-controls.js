// A replay's buttons and slider.

import { el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {Playback} from "./replay.js" */

export const replayShortcuts = () => [
  { keys: ["←", "→"], label: say("key-step") },
  { keys: ["Home", "End"], label: say("key-ends") },
  { keys: [say("key-space")], label: say("key-play") },
];

/** @param {Playback} playback */
export function replayControls(playback) {
  /** @param {() => number} place */
  const jump = (place) => () => playback.goTo(place()).catch(complain);
  const last = playback.stops.length - 1;
  const slider = el("input", { type: "range", min: 0, max: last, value: 0, "aria-label": say("replay-position") });
  slider.addEventListener("input", () => playback.goTo(slider.valueAsNumber).catch(complain));
  const play = iconButton("play", say("replay-play"), {
    class: "icon-button primary",
    title: null,
    "data-keys": "Space",
    onclick: () => (playback.playing ? playback.goTo(playback.place) : playback.play()).catch(complain),
  });
  const held = { "data-repeats": true };
  const root = el(
    "nav",
    { class: "transport", "aria-label": say("replay") },
    iconButton("first", say("replay-first"), { "data-keys": "Home", onclick: jump(() => 0) }),
    iconButton("back", say("replay-back"), { ...held, "data-keys": "ArrowLeft", onclick: jump(() => playback.place - 1) }),
    play,
    iconButton("next", say("replay-next"), { ...held, "data-keys": "ArrowRight", onclick: jump(() => playback.place + 1) }),
    iconButton("last", say("replay-last"), { "data-keys": "End", onclick: jump(() => last) }),
    slider,
  );
  const update = () => {
    slider.valueAsNumber = playback.place;
    fill(play, icon(playback.playing ? "pause" : "play"));
    play.setAttribute("aria-label", playback.playing ? say("replay-pause") : say("replay-play"));
  };
  return { root, slider, update };
}
