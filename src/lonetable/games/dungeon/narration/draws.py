"""What a player with real cards must know of a draw: whose card it is, and where it goes."""

from typing import Any

from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.opening import DrawHero, DrawPassage
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.upheavals import DrawUpheaval
from lonetable.games.dungeon.rules.vocabulary import EFFECTS


def draw_facts(state: Delve) -> dict[str, Any]:
    step = state.step
    facts: dict[str, Any] = {"deck": step.name(), "players": state.game.seats, "hero": None}
    if isinstance(step, DrawHero):
        return facts | {"owner": step.seat + 1}
    if isinstance(step, DrawPassage):
        return facts | {"side": SIDES[step.side]}
    if isinstance(step, DrawUpheaval):
        facts["upheaval"] = EFFECTS[step.effect]
    if step.seat >= 0:
        hero = state.heroes[step.seat]
        facts |= {"hero": hero.card.id, "location": state.location(hero.place).id}
    return facts
