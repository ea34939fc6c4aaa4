"""Where to head for, when to set off, and where to lay a card. Costs are in hundredths of a life."""

from __future__ import annotations

from typing import Final

from lonetable.bots.evaluation import log_odds
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.forks import mean_alone, rolled
from lonetable.games.dungeon.bots.best.free_actions import best_free_action, gain_at
from lonetable.games.dungeon.bots.best.paths import FAR, Paths, entry_costs
from lonetable.games.dungeon.bots.best.work import RemainingWork, quest_wounds
from lonetable.games.dungeon.bots.steady.goals import is_left_to_another, is_within_reach, wants_new_rooms
from lonetable.games.dungeon.chances.lookahead import after, clash_results, copy_of
from lonetable.games.dungeon.rules.building import JoinLocation, can_build
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Location
from lonetable.games.dungeon.rules.fights import RollFoe
from lonetable.games.dungeon.rules.layout import beside
from lonetable.games.dungeon.rules.pieces import Hero, Quest
from lonetable.games.dungeon.rules.quests import Attempt, RollQuest, has_done_enough
from lonetable.games.dungeon.rules.scores import sum_of, turn_points
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import ChooseAction
from lonetable.games.dungeon.rules.vocabulary import HEAL, ON_USE

LOG_ODDS: Final = 400  # the walking cost that is worth one unit of log-odds
DETOUR_COST: Final = 5  # of any detour. It grows after UNHURRIED_ROUNDS, so that no game drags on
UNHURRIED_ROUNDS: Final = 30
HASTE: Final = 2  # against rivals, a detour costs so many times more


def goals_of(evaluator: Evaluator, state: Delve, hero: Hero, paths: Paths) -> list[tuple[int, int]]:
    """List each place with work to do, and its penalty.

    A penalty does not depend on where the hero stands, so the goal stays the same on the way.
    """
    if has_done_enough(state, hero):
        return [(ENTRANCE, 0)]
    layout, goals = state.layout, []
    for quest in state.quests:
        if is_within_reach(hero, quest):
            wound_cost = int(60 * quest_wounds(state, quest, paths.loadout))  # a hard quest is easier a level later
            for site in quest.sites():
                if layout.has(site):
                    gain = int(LOG_ODDS * attempt_gain(evaluator, state, quest, site) / 2)
                    goals.append((site, wound_cost - gain + (150 if is_left_to_another(state, hero, site) else 0)))
    if wants_new_rooms(state, hero):
        for place in layout.places:
            if can_build(state, place):
                doors = len([door for door in layout.free_doors if door >> 2 == place])
                goals.append((place, 140 - 15 * doors + 55 * paths.cost(place, ENTRANCE) // 100))
    return goals


def attempt_gain(evaluator: Evaluator, state: Delve, quest: Quest, site: int) -> float:
    """Return what a rested hero at this site would gain, in log-odds, by attempting the quest before any other."""
    if quest.card.sacrifice is not None or not isinstance(state.step, ChooseAction):
        return 0.0
    there, seat = copy_of(state), int(state.seat)
    hero = there.hero()
    hero.place, hero.in_pit, hero.points = site, False, turn_points(state, hero)
    begun = after(there, Attempt(quest.card, None))
    step, results = begun.step, [(1.0, begun)]
    if isinstance(step, RollFoe):
        results = clash_results(begun, step)
    elif isinstance(step, RollQuest):
        results = rolled(begun, 0, 0)
    return log_odds(mean_alone(evaluator, results, seat)) - log_odds(evaluator.alone(there, seat))


def nearest_goal(paths: Paths, start: int, goals: list[tuple[int, int]]) -> tuple[int, int]:
    nearest, least = NOWHERE, 2 * FAR
    for place, against in goals:
        if paths.cost(start, place) + against < least:
            nearest, least = place, paths.cost(start, place) + against
    return nearest, least


def choose_goal(evaluator: Evaluator, state: Delve, paths: Paths, goals: list[tuple[int, int]]) -> int:
    """Return the nearest work, unless a shop or a healer is worth the detour."""
    hero, here = state.hero(), int(state.hero().place)
    goal, direct = nearest_goal(paths, here, goals)
    most = float(DETOUR_COST + 2 * max(0, int(state.round) - UNHURRIED_ROUNDS))
    for place in state.layout.places if hero.glory > 0 else []:
        if place != here and is_shop_or_healer(state, place):
            detour = paths.cost(here, place) + nearest_goal(paths, place, goals)[1] - direct
            gain = LOG_ODDS * gain_at(evaluator, state, place) - detour * (HASTE if state.is_race() else 1)
            if gain > most:
                goal, most = place, gain
    return goal


def is_shop_or_healer(state: Delve, place: int) -> bool:
    if place == ENTRANCE:
        return not has_done_enough(state, state.hero())
    return state.sitting_at(place) is None and is_healer(state.location(place))


def is_healer(location: Location) -> bool:
    for ability in location.abilities:
        if ability.trigger == ON_USE and sum_of(ability.effects, HEAL) > 0:
            return True
    return False


def would_come_back(evaluator: Evaluator, state: Delve, place: int) -> bool:
    """Whether the next step of a hero who has just left this place would be straight back into it."""
    hero = state.hero()
    paths = evaluator.extractor.paths(state, hero)
    goals = goals_of(evaluator, state, hero, paths)
    if not goals or best_free_action(evaluator, state, state.legal())[0] is not None:
        return False
    goal = choose_goal(evaluator, state, paths, goals)
    return goal != hero.place and state.layout.link(hero.place, paths.first_side(int(hero.place), goal)) == place


def placing_merit(evaluator: Evaluator, state: Delve, action: JoinLocation) -> float:
    """Rate a way to lay the card: by the walk round the quests' rooms, and by free cells within cheap reach."""
    laid, hero = copy_of(state), state.hero()
    layout = laid.layout = state.layout.moved(action.location.index, action.cell(state), action.turned)
    loadout = evaluator.extractor.loadout(hero)
    paths = Paths(layout, loadout, entry_costs(laid, hero, loadout))
    work = RemainingWork(laid, hero, paths)
    cells: dict[int, float] = {}
    for door in layout.free_doors:
        place = door >> 2
        cell = int(beside(layout.cells[place], door & 3))
        way = paths.cost(int(hero.place), place) + paths.cost(place, ENTRANCE)
        cells[cell] = max(cells.get(cell, 0.0), 1 / (30 + way))
    links = len(layout.links) - layout.links.count(NOWHERE)
    return 600 * min(work.draws, 5.0) * sum(cells.values()) + 2 * links - work.walk
