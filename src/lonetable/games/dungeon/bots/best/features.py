"""A hero's position as a row of numbers. After any change here, run `benchmarks/fit_dungeon.py`."""

from __future__ import annotations

from math import log, sqrt
from typing import Final

from lonetable.bots.evaluation import flag
from lonetable.games.dungeon.bots.best.loadout import (
    COUNTER_SHARE,
    POWERS,
    SPENT_HEALING,
    SPENT_STRIKES,
    WAYS,
    Clash,
    Loadout,
    loadout_key,
    powers_of,
)
from lonetable.games.dungeon.bots.best.paths import Paths, entry_costs
from lonetable.games.dungeon.bots.best.work import RemainingWork, finale_wounds
from lonetable.games.dungeon.bots.steady.goals import healing_cost
from lonetable.games.dungeon.bots.steady.worth import gear_worth
from lonetable.games.dungeon.rules.cards import ENTRANCE, Gear
from lonetable.games.dungeon.rules.effects import DrawLoot
from lonetable.games.dungeon.rules.fights import retreats
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, QUEST_FOE, SITTING, Foe, Hero
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import GLORY

MOST_CACHED_LOADOUTS: Final = 4000
MOST_CACHED_PATHS: Final = 6
LOOT_IN_GLORY: Final = 3
NO_FIGHT: Final = [0.0] * 14


class FeatureExtractor:
    """Turns a position into the evaluation's inputs. Its caches only save time, and change no result."""

    def __init__(self, game: Dungeon) -> None:
        self.game = game
        self.powers = [powers_of(card) for card in game.pack.cards]
        self.healers: list[tuple[int, int]] = []  # each place that heals for glory, and its price
        for location in game.pack.locations:
            cost = healing_cost(location)
            if cost is not None and cost.measure == GLORY:
                self.healers.append((int(location.index), max(1, int(cost.amount))))
        self.loadouts: dict[tuple[int, ...], Loadout] = {}
        self.recent_paths: list[Paths] = []

    def loadout(self, hero: Hero) -> Loadout:
        key = loadout_key(hero)
        loadout = self.loadouts.get(key)
        if loadout is None:
            if len(self.loadouts) >= MOST_CACHED_LOADOUTS:
                self.loadouts = {}
            loadout = self.loadouts[key] = Loadout(self.game, hero)
        return loadout

    def paths(self, state: Delve, hero: Hero) -> Paths:
        loadout = self.loadout(hero)
        entries = entry_costs(state, hero, loadout)
        for paths in self.recent_paths:
            if paths.layout is state.layout and paths.loadout is loadout and paths.entries == entries:
                return paths
        paths = Paths(state.layout, loadout, entries)
        self.recent_paths = [paths, *self.recent_paths[: MOST_CACHED_PATHS - 1]]
        return paths

    def features(self, state: Delve, hero: Hero) -> list[float]:
        paths, powers = self.paths(state, hero), [0.0] * (len(POWERS) * WAYS)
        for index in [hero.card.index] + [card.index for card in hero.gear]:
            for place, amount in self.powers[index]:
                powers[place] += amount
        stamina, foe = float(hero.life) + powers[SPENT_HEALING], state.foe_of(hero)
        row = own_features(state, hero, paths.loadout)
        row.extend(work_features(state, hero, paths, stamina))
        row.extend(finale_features(state, paths.loadout, stamina, powers[SPENT_STRIKES]))
        row.extend(NO_FIGHT if foe is None else fight_features(state, hero, foe, stamina))
        row.extend(self.help_features(state, hero, paths))
        row.extend(powers)
        return row

    def help_features(self, state: Delve, hero: Hero, paths: Paths) -> list[float]:
        """Describe what glory could buy elsewhere. What is on sale here is left out, so that buying it is a gain."""
        here, missing = int(hero.place), float(hero.full_life - hero.life)
        healing = nearness = bargain = finest = 0.0
        for place, price in self.healers:
            if place != here and state.layout.has(place):
                near = 1 / (1 + paths.cost(here, place) / 100)
                nearness = max(nearness, near)
                healing = max(healing, near * min(missing, float(hero.glory // price)))
        for card in state.shop if here != ENTRANCE else []:
            worth = self.worth(hero, card)
            finest = max(finest, worth)
            bargain = max(bargain, worth if card.cost <= hero.glory else 0.0)
        home = 1 / (1 + paths.cost(here, ENTRANCE) / 100)
        return [nearness, healing, healing / float(hero.life), home * bargain, home * finest, flag(here == ENTRANCE)]

    def worth(self, hero: Hero, card: Gear) -> float:
        return min(5.0, float(gear_worth(hero, card)) / 100)


def own_features(state: Delve, hero: Hero, loadout: Loadout) -> list[float]:
    life, worth, cursed = float(hero.life), 0.0, 0.0
    glory = float(hero.glory) + (LOOT_IN_GLORY if isinstance(state.step, DrawLoot) else 0)
    for card in hero.gear:
        worth += float(gear_worth(hero, card)) / 100
    for curse in hero.curses:
        cursed += 1.0 if curse.turns == 0 else 0.0
    row = [
        log(life),
        1 / life,
        min(life, 12.0),
        log(float(hero.full_life) / 6),
        min(glory, 4.0),
        log(1 + min(glory, 30.0) / 4),
        min(float(hero.peril), 6.0),
        min(float(hero.peril), 12.0),
        log(1 + min(float(hero.peril), 40.0)),
        sqrt(min(float(hero.wards), 9.0)),
        float(hero.level),
        float(len(hero.curses)),
        cursed,
        min(worth, 15.0),
        loadout.encounter,
        flag(state.game.peril_always),
        flag(hero.life == 1),
        flag(hero.life == 2),
        loadout.encounter / life,
        flag(hero.in_pit),
    ]
    row.extend([float(max(-3, min(9, modifier))) for modifier in loadout.modifiers])
    return row


def work_features(state: Delve, hero: Hero, paths: Paths, stamina: float) -> list[float]:
    work = RemainingWork(state, hero, paths)
    walk, home = min(work.walk / 100, 12.0), min(paths.cost(int(hero.place), ENTRANCE) / 100, 5.0)
    ahead = walk + work.wounds + work.draws / 4
    rounds_left = float(state.game.turn_limit - state.round) + 1
    return [
        float(work.quests),
        flag(work.quests == 0),
        float(work.unknown),
        walk,
        sqrt(walk),
        home,
        sqrt(home),
        work.missing,
        work.draws,
        work.wounds,
        work.hardest,
        work.rewards,
        float(work.glory_owed),
        float(max(0, work.glory_owed - int(hero.glory))),
        float(work.treasures_owed),
        flag(work.treasures_owed > 0 and not hero.treasures()),
        float(len(state.wards)),
        edge(stamina, ahead),
        edge(stamina, home),
        edge(stamina, work.hardest),
        walk * paths.loadout.encounter,
        home * paths.loadout.encounter,
        min(1.0, home) * min(float(hero.peril), 6.0),
        float(len(state.foes)),
        max(0.0, min(3.0, (2 * walk + work.draws + 2 * work.quests) / rounds_left - 0.5)),
    ]


def edge(stamina: float, wounds: float) -> float:
    """Roughly, by how many standard deviations the hero outlasts what should cost so many wounds."""
    return max(-4.0, min(4.0, (stamina - wounds) / sqrt(1 + 2 * wounds)))


def finale_features(state: Delve, loadout: Loadout, stamina: float, strikes: float) -> list[float]:
    wounds, lives = finale_wounds(state, loadout)
    if lives == 0:
        return [0.0] * 4
    left = wounds * max(0.0, 1 - strikes / lives)
    return [log(1 + wounds), float(min(lives, 12)), edge(stamina, left), log(stamina / (0.5 + left))]


def fight_features(state: Delve, hero: Hero, foe: Foe, stamina: float) -> list[float]:
    clash, life, points = Clash(state, hero, foe.card), float(foe.life), float(hero.points)
    wounds = life * clash.wound_cost(min(1.0, points / (2 * life + 1)))
    return [
        1.0,
        flag(foe.role == QUEST_FOE),
        flag(foe.role == FINALE_FOE),
        float(state.location(hero.place).glory) if foe.role == SITTING else 0.0,
        min(life, 8.0),
        clash.hits,
        clash.wounds,
        clash.counter_hits - clash.counter_wounds,
        min(points, 4.0),
        flag(state.notes.may_counter and points > 0),
        flag(not retreats(state, hero)),
        log(1 + wounds),
        log(1 + life * clash.wound_cost(COUNTER_SHARE)),
        max(0.0, 3 - edge(stamina, wounds)),
    ]
