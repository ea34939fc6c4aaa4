"""Where to head for, when to set off, and where to lay a card. Costs are in hundredths of a life."""

from __future__ import annotations

from typing import Final

from lonetable.games.dungeon.bots.best.atlas import FAR, Atlas, entry_costs
from lonetable.games.dungeon.bots.best.errands import best_errand, gain_at
from lonetable.games.dungeon.bots.best.judge import Judge
from lonetable.games.dungeon.bots.best.work import Work, quest_toll
from lonetable.games.dungeon.bots.steady.goals import is_left_to_another, is_within_reach, wants_new_rooms
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.rules.building import Place, can_build
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Location
from lonetable.games.dungeon.rules.layout import beside
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.quests import has_done_enough
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import HEAL, ON_USE

LOG_ODDS: Final = 300  # the cost that one unit of them is worth
BOTHER: Final = 10  # of any detour; it grows with each round past the next figure, so that no game drags on
UNHURRIED_ROUNDS: Final = 30
HASTE: Final = 2  # against rivals, a detour costs so many times more


def goals_of(state: Delve, hero: Hero, atlas: Atlas) -> list[tuple[int, int]]:
    """Each place with work to do, and what counts against it wherever the hero stands. So no plan flips on the way."""
    if has_done_enough(state, hero):
        return [(ENTRANCE, 0)]
    layout, goals = state.layout, []
    for quest in state.quests:
        if is_within_reach(state, hero, quest):
            toll = int(30 * quest_toll(state, quest, atlas.kit))  # a hard quest is easier a level later
            for site in quest.sites():
                if layout.has(site):
                    goals.append((site, toll + (150 if is_left_to_another(state, hero, site) else 0)))
    if wants_new_rooms(state, hero):
        for place in layout.places:
            if can_build(state, place):
                doors = len([door for door in layout.free_doors if door >> 2 == place])
                goals.append((place, 90 - 15 * doors + 3 * atlas.cost(place, ENTRANCE) // 10))
    return goals


def nearest_goal(atlas: Atlas, start: int, goals: list[tuple[int, int]]) -> tuple[int, int]:
    nearest, least = NOWHERE, 2 * FAR
    for place, against in goals:
        if atlas.cost(start, place) + against < least:
            nearest, least = place, atlas.cost(start, place) + against
    return nearest, least


def choose_goal(judge: Judge, state: Delve, atlas: Atlas, goals: list[tuple[int, int]]) -> int:
    """The nearest work, unless a shop or a healer is worth the way round."""
    hero, here = state.hero(), int(state.hero().place)
    goal, direct = nearest_goal(atlas, here, goals)
    most = float(BOTHER + 2 * max(0, int(state.round) - UNHURRIED_ROUNDS))
    for place in state.layout.places if hero.glory > 0 else []:
        if place != here and is_haven(state, place):
            detour = atlas.cost(here, place) + nearest_goal(atlas, place, goals)[1] - direct
            gain = LOG_ODDS * gain_at(judge, state, place) - detour * (HASTE if state.game.is_versus else 1)
            if gain > most:
                goal, most = place, gain
    return goal


def is_haven(state: Delve, place: int) -> bool:
    if place == ENTRANCE:
        return not has_done_enough(state, state.hero())
    return state.sitting_at(place) is None and is_healer(state.location(place))


def is_healer(location: Location) -> bool:
    for ability in location.abilities:
        if ability.trigger == ON_USE and sum_of(ability.effects, HEAL) > 0:
            return True
    return False


def would_come_back(judge: Judge, state: Delve, place: int) -> bool:
    """Whether the next step of a hero who has just left this place would be straight back into it."""
    hero = state.hero()
    atlas = judge.surveyor.atlas(state, hero)
    goals = goals_of(state, hero, atlas)
    if not goals or best_errand(judge, state, state.legal())[0] is not None:
        return False
    goal = choose_goal(judge, state, atlas, goals)
    return goal != hero.place and state.layout.link(hero.place, atlas.first_side(int(hero.place), goal)) == place


def placing_merit(judge: Judge, state: Delve, action: Place) -> float:
    """A short round of the quests' rooms, and free cells that are cheap to reach while cards are wanted."""
    laid, hero = copy_of(state), state.hero()
    layout = laid.layout = state.layout.moved(action.location.index, action.cell(state), action.turned)
    kit = judge.surveyor.kit(hero)
    atlas = Atlas(layout, kit, entry_costs(laid, hero, kit))
    work = Work(laid, hero, atlas)
    cells: dict[int, float] = {}
    for door in layout.free_doors:
        place = door >> 2
        cell = int(beside(layout.cells[place], door & 3))
        way = atlas.cost(int(hero.place), place) + atlas.cost(place, ENTRANCE)
        cells[cell] = max(cells.get(cell, 0.0), 1 / (30 + way))
    links = len(layout.links) - layout.links.count(NOWHERE)
    return 600 * min(work.draws, 5.0) * sum(cells.values()) + 2 * links - work.walk
