"""What a player may correct by hand: the heroes, the monsters, the wards, the shop and the quests."""

from __future__ import annotations

from lonetable.core.adjusting import Dial
from lonetable.games.dungeon.adjusting.heroes import hero_dials
from lonetable.games.dungeon.adjusting.quests import quest_dials
from lonetable.games.dungeon.adjusting.table import foe_dials, shop_dials, ward_dials
from lonetable.games.dungeon.adjusting.timing import at_ease
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import AnswerTrade


def delve_dials(state: Delve) -> list[Dial]:
    if state.round == 0:
        return []
    heroes = state.heroes[state.seat :] + state.heroes[: state.seat]
    dials = [dial for hero in heroes if not hero.is_dead for dial in hero_dials(state, hero)] + foe_dials(state)
    dials += at_ease(state, [*ward_dials(state), *shop_dials(state), *quest_dials(state)])
    # An offer's price and card were checked when it was made.
    return [dial.only_if(not isinstance(state.step, AnswerTrade), "adjust-in-trade") for dial in dials]
