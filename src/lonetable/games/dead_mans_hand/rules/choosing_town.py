"""Choosing the town: one of the pack's, one that is dealt, or one that the player lays out."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot, pick
from lonetable.games.dead_mans_hand.pack.town_notation import town_from_words, town_words
from lonetable.games.dead_mans_hand.rules.fitting import misfit, suitable_towns, takes_new_town
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.generator import deal_town
from lonetable.games.dead_mans_hand.rules.town.town import Town, build_town

DEALT_TOWNS: Final = 999
NEW_TOWN: Final = "new"
LAID_TOWN: Final = "laid out"  # in place of an id, which never has a space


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

    def read(self, state: Showdown, text: str) -> Action:
        if not text.startswith(f"town {LAID_TOWN} "):
            return pick(self.legal(state), text)
        town = town_from_words(text.removeprefix(f"town {LAID_TOWN} "))
        fault = misfit(state.game, town)
        if fault is not None:
            raise IllegalAction("laid-town", fault=fault)
        return LayTown(town)


class DrawOurTown(Lot):
    def lots(self, state: Showdown) -> list[Action]:
        return [PickTown(town) for town in suitable_towns(state.game) or [NEW_TOWN]]


class PickTown(Action):
    def __init__(self, town: str) -> None:
        self.town = town

    def words(self) -> list[str]:
        return ["town"] + self.town.split()

    def do(self, state: Showdown) -> None:
        if self.town == NEW_TOWN:
            state.push(DealTown(NOBODY))
            return
        towns = state.game.pack.towns
        if self.town != state.town_id:
            needed = [kind for scene in state.scenes for kind in scene.buildings()]
            settle_in(state, self.town, towns[self.town] if self.town in towns else dealt_town(int(self.town), needed))
        elif self.town not in towns:
            if state.heard:
                state.tell("town-kept", NOBODY)
            return
        if state.heard:
            state.tell("town", NOBODY, town=self.town, dealt=self.town not in towns)


class LayTown(Action):
    """A town that the player has laid out. All of it is in the action's words, so that a record needs no pack."""

    def __init__(self, town: Town) -> None:
        self.town = town

    def words(self) -> list[str]:
        return ["town"] + LAID_TOWN.split() + town_words(self.town)

    def do(self, state: Showdown) -> None:
        settle_in(state, LAID_TOWN, self.town)
        if state.heard:
            state.tell("town-laid", NOBODY)


def settle_in(state: Showdown, town_id: str, town: Town) -> None:
    state.town_id = town_id
    state.town = state.bare_town = town.under_rule(state.game.solid_obstacles)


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
