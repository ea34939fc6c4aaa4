"""Choosing the town: one of the pack's, or one that is dealt."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot
from lonetable.games.dead_mans_hand.rules.fitting import suitable_towns, takes_new_town
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.generator import deal_town
from lonetable.games.dead_mans_hand.rules.town.town import Town, build_town

DEALT_TOWNS: Final = 999
NEW_TOWN: Final = "new"


def choose_town(state: Showdown, seat: i64) -> None:
    """Have this seat pick the town, unless an option names one or the set-up is quick."""
    if state.game.town:
        PickTown(state.game.town).do(state)
    else:
        state.push(DrawOurTown(NOBODY) if state.game.is_quick else ChooseTown(seat))


class ChooseTown(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        """In a story, the town of the last scene comes first."""
        towns = [state.town_id] if state.town_id else []
        towns += suitable_towns(state.game) + ([NEW_TOWN] if takes_new_town(state.game) else [])
        return [PickTown(town) for town in dict.fromkeys(towns)]


class DrawOurTown(Lot):
    def lots(self, state: Showdown) -> list[Action]:
        return [PickTown(town) for town in suitable_towns(state.game) or [NEW_TOWN]]


class PickTown(Action):
    def __init__(self, town: str) -> None:
        self.town = town

    def words(self) -> list[str]:
        return ["town", self.town]

    def do(self, state: Showdown) -> None:
        if self.town == NEW_TOWN:
            state.push(DealTown(NOBODY))
            return
        towns = state.game.pack.towns
        if self.town != state.town_id:
            needed = [kind for scene in state.scenes for kind in scene.buildings()]
            town = towns[self.town] if self.town in towns else dealt_town(int(self.town), needed)
            state.town = state.bare_town = town.under_rule(state.game.solid_obstacles)
        state.town_id = self.town
        if state.heard:
            state.tell("town", NOBODY, town=self.town, dealt=self.town not in towns)


def dealt_town(seed: int, needed: list[str]) -> Town:
    """Deal a town. Each kind of building that the scenes need, and that it lacks, takes over a spare one."""
    data = deal_town(seed)
    for kind in needed:
        kinds = [plan["kind"] for plan in data["buildings"]]
        spare = [place for place, each in enumerate(kinds) if each not in needed or each in kinds[:place]]
        if kind not in kinds and spare:
            data["buildings"][spare[0]]["kind"] = kind
    return build_town(data)


class DealTown(Lot):
    def lots(self, state: Showdown) -> list[Action]:
        return [PickTown(str(seed)) for seed in range(1, DEALT_TOWNS + 1)]
