"""The `novice` bot. It lays cards anywhere, buys on a whim, and forgets its wards, counterattacks and cards."""

from __future__ import annotations

from typing import Any

from lonetable.bots.novice import Learner
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dungeon.bots.steady.bot import Steady, choose_action
from lonetable.games.dungeon.rules.building import PlaceLocation
from lonetable.games.dungeon.rules.encounters import WARD
from lonetable.games.dungeon.rules.fights import FIGHT, STAND_OFF, ChooseInFight
from lonetable.games.dungeon.rules.forks import ChooseEffect
from lonetable.games.dungeon.rules.opening import ChooseFirstCard
from lonetable.games.dungeon.rules.shop import Buy
from lonetable.games.dungeon.rules.state import Delve


class Novice(Learner):
    def __init__(self, game: Any) -> None:
        super().__init__(game, Steady(game))

    def slips(self, state: Delve, sound: Action, rng: Rng) -> list[Action]:
        step, legal = state.step, state.legal()
        if isinstance(step, (PlaceLocation, ChooseFirstCard, ChooseEffect)):
            return legal
        if isinstance(step, ChooseInFight):
            return [FIGHT] if state.hero().life > 1 and sound is not STAND_OFF else []
        if isinstance(sound, Buy):
            return [each for each in legal if isinstance(each, Buy)]
        return [choose_action(state, [each for each in legal if each is not WARD])] if sound is WARD else []
