// What one click may cover: a walk to a known location, or the rounds of a fight.

/** @import {Run} from "../../shell/board-interface.js" */
/** @import {Offer} from "../../shell/protocol.js" */
/** @import {Place, View} from "./view.js" */

const UNEVENTFUL_WALK = ["moved", "quiet", "passed", "peril-up", "peril-down", "ability", "points", "healed", "turn"];
const UNEVENTFUL_FIGHT = ["foe-attacks", "clash", "struck", "ability", "peril-up"];

/** The end of a turn in which nothing is left to do. @param {Offer[]} offers */
export const foregone = (offers) => offers.find(({ facts }) => facts.idle);

/** A walk takes the fewest steps, then the tamest, and goes far round a monster. @param {Place} place */
const toll = ({ monster, ward, visited }) => (monster ? 6 : ward || visited ? 0.7 : 1);

/**
 * The way from the hero to every location that doors lead to, without the hero's own.
 * @param {View} view @returns {Map<string, Place[]>}
 */
export function routesFrom({ map, heroes, seat }) {
  const places = new Map(map.map((place) => [place.id, place]));
  const routes = new Map();
  /** @type {{id: string, cost: number, route: Place[]}[]} */
  const open = [{ id: heroes[seat].location, cost: 0, route: [] }];
  for (let next = open.pop(); next; next = open.sort((a, b) => b.cost - a.cost).pop()) {
    const { id, cost, route } = next;
    if (routes.has(id)) continue;
    routes.set(id, route);
    for (const { to, target, opened } of places.get(id)?.doors ?? []) {
      const place = to && places.get(to);
      const door = target && !opened ? 0.5 : 0;
      if (place) open.push({ id: place.id, cost: cost + toll(place) + door, route: [...route, place] });
    }
  }
  routes.delete(heroes[seat].location);
  return routes;
}

/** @param {string} goal @param {View} view @param {Offer[]} offers */
export function stepTowards(goal, view, offers) {
  const next = routesFrom(view).get(goal)?.[0];
  return offers.find(({ verb, facts }) => verb === "move" && facts.location === next?.id);
}

/** It stops short of a sure fight, unless the walk has only just begun. @param {string} goal @returns {Run} */
export function walkTo(goal) {
  let begun = false;
  return ({ view, offers }, news) => {
    if (news.some(({ kind }) => !UNEVENTFUL_WALK.includes(kind))) return undefined;
    const step = stepTowards(goal, view, offers);
    const foe = step?.facts.monster ?? step?.facts.hazard?.monster;
    if (begun && (foe || offers.some(({ verb }) => verb === "attempt"))) return undefined;
    begun = true;
    return step ?? foregone(offers);
  };
}

/** Rounds go on until the hero is hurt, the monster falls, or a round could only be dodged. @type {Run} */
export const fightOn = ({ offers }, news) =>
  news.every(({ kind }) => UNEVENTFUL_FIGHT.includes(kind))
    ? offers.find(({ verb, facts }) => verb === "fight" && !facts.dodge)
    : undefined;
