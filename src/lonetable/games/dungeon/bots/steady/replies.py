"""What to do when a roll is about to fail, and which of two effects to take."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.steady.worth import price_of_use, worth_now
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.chances.rolls import FACES
from lonetable.games.dungeon.rules.forks import Choose
from lonetable.games.dungeon.rules.replies import KEEP, ChooseReply, HeroRoll
from lonetable.games.dungeon.rules.scores import at_least, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import REROLL

SETBACK: Final = 25  # what any failure costs besides its wounds, in hundredths of a life
LAST_LIFE: Final = 1000


def choose_effect(state: Delve, legal: list[Action]) -> Action:
    sides = [side for side in legal if isinstance(side, Choose)]
    return max(sides, key=lambda side: int(worth_now(state, state.heroes[side.seat], side.effects)))


def choose_reply(state: Delve, step: ChooseReply, legal: list[Action]) -> Action:
    """Take the reply that saves most beyond its price, if any does."""
    pending = step.pending(state)
    best: Action = KEEP
    least = loss_from(state, pending, step.roll)
    for action in legal:
        if isinstance(action, Use):
            used = copy_of(state)
            action.do(used)
            rolls = range(1, FACES + 1) if sum_of(action.ability.effects, REROLL) > 0 else [int(step.roll)]
            loss = sum([int(loss_from(used, pending, roll)) for roll in rolls]) // len(rolls) + price_of_use(action)
            if loss < least:
                best, least = action, loss
    return best


def loss_from(state: Delve, pending: HeroRoll, roll: i64) -> i64:
    if not pending.fails(state, roll):
        return 0
    hero = state.hero()
    wounds = at_least(0, pending.wounds(state, roll) - hero.shield)
    return SETBACK + (LAST_LIFE if wounds >= hero.life else 100 * wounds)
