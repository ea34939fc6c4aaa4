"""What a choice sets off before any die is rolled, found by making it on a copy."""

from dataclasses import dataclass, field

from lonetable.core.actions import Action
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.rules.cards import MOST_ABILITIES, Card
from lonetable.games.dungeon.rules.fights import Fight, Retreat, StandOff
from lonetable.games.dungeon.rules.forks import Choose, awaits_rescue
from lonetable.games.dungeon.rules.moving import Move
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.replies import Keep
from lonetable.games.dungeon.rules.shop import Buy
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import End
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import ON_MISS, ON_USE, Ability


@dataclass
class Consequences:
    abilities: list[tuple[Card, Ability]] = field(default_factory=list)  # that fire in this turn, in order
    kills_hero: bool = False
    kills_escort: bool = False


def consequences(state: Delve, action: Action) -> Consequences:
    """Try a choice. A move is tried as if its door were passed."""
    if not isinstance(action, Move | Retreat | Fight | Attempt | Buy | Use | End | StandOff | Choose | Keep):
        return Consequences()
    twin = copy_of(state)
    notes, hero = twin.notes, twin.hero()  # a new turn replaces the state's notes, and leaves these as they were
    if isinstance(action, Move):
        notes.opened.append(4 * hero.place + action.side)
    escorts = twin.escorts_of(hero)
    twin.do(action)
    keys = [divmod(key, MOST_ABILITIES) for key in notes.used[len(state.notes.used) :]]
    fired = [(state.card(card), state.card(card).abilities[number]) for card, number in keys]
    has_won = twin.outcome is not None and hero.seat in twin.outcome.winners
    return Consequences(
        abilities=[(card, ability) for card, ability in fired if ability.trigger not in (ON_USE, ON_MISS)],
        kills_hero=hero.life == 0 and not has_won and not awaits_rescue(twin, hero),
        kills_escort=hero.life > 0 and any(quest.leader != hero.seat for quest in escorts),
    )
