// Where on the map the hero has to go.

import { say } from "../../shell/words.js";
import { centre } from "./grid.js";
import { errandsAt } from "./quests.js";

/** @import {Run} from "../../shell/protocol.js" */
/** @import {Place, View} from "./view.js" */

/** More arrows than this would crowd a phone's map. */
const MOST_ARROWS = 2;

/** The laid rooms where the hero can take a quest further, the nearest first.
 * @param {View} view @param {Run[]} runs @returns {(Place & {number: number})[]}
 */
export function errands(view, runs) {
  const here = view.heroes[view.seat]?.location;
  /** @param {Place} place */
  const steps = ({ id }) => (id === here ? 0 : (runs.find(({ route }) => route.at(-1) === id)?.route.length ?? 99));
  return view.map
    .flatMap((place) => {
      const own = errandsAt(view, place.id).find(
        ({ foreign, quest }) => !foreign && (quest.escort?.leader ?? view.seat) === view.seat,
      );
      return own ? { ...place, number: own.number } : [];
    })
    .sort((a, b) => steps(a) - steps(b));
}

/** What the camera points to while it is out of sight. @param {View} view @param {Run[]} runs */
export function goals(view, runs) {
  if (view.heroes[view.seat]?.homeward) return [{ ...centre(view.map[0]), label: say("dn-goal-exit") }];
  return errands(view, runs)
    .slice(0, MOST_ARROWS)
    .map((place) => ({ ...centre(place), label: say("dn-goal-quest", { number: place.number }) }));
}
