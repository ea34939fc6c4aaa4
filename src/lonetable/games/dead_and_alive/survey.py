"""Which of Dead & Alive's things the lab compares with each other."""

from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.things import Item
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, Holder
from lonetable.kit.survey import Survey, SurveyedCard


def surveyed_cards(game: DeadAndAlive) -> dict[str, SurveyedCard]:
    pack, cards = game.pack, {}
    for character in pack.characters.values():
        cards[character.id] = SurveyedCard("characters", "character", False, has_triggers(character))
    for item in (item for item in pack.items.values() if item.loaded is None):
        cards[item.id] = SurveyedCard("items", "weapon" if item.works else "item", False, is_active(item))
    for enemy in pack.enemies.values():
        cards[enemy.id] = SurveyedCard("enemies", "enemy", True, has_triggers(enemy))
    cards |= {trap: SurveyedCard("traps", "trap", True, False) for trap in pack.traps}
    return cards | {building: SurveyedCard("contents", "building", True, False) for building in pack.buildings}


def has_triggers(holder: Holder) -> bool:
    return any(ability.trigger != ALWAYS for ability in holder.abilities)


def is_active(item: Item) -> bool:
    return item.works or item.heals > 0 or item.armour > 0 or has_triggers(item)


SURVEY = Survey(surveyed_cards, frozenset({"ability", "used", "killed", "missed", "armour"}))
