"""Which of Dungeon's cards the lab compares with each other."""

from lonetable.games.dungeon.rules.cards import Card, Gear, Location, Monster, Upheaval
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.vocabulary import ALWAYS
from lonetable.kit.survey import Survey, SurveyedCard

BAND = 3  # cards are peers if their costs lie in one band this wide, and all from the third band up
SECTIONS = {"hero": "heroes", "room": "locations", "passage": "locations"}


def surveyed_cards(game: Dungeon) -> dict[str, SurveyedCard]:
    pack = game.pack
    perils = [card for card in pack.perils if card.index in game.peril_cards and not is_boss(card)]
    cards = [*pack.heroes, *pack.gear, *perils, *pack.quests, *pack.locations[1:]]
    return {card.id: surveyed(card, card in perils) for card in cards}


def is_boss(card: Card) -> bool:
    return isinstance(card, Monster) and card.is_boss


def surveyed(card: Card, is_peril: bool) -> SurveyedCard:
    kind = "consumable" if isinstance(card, Gear) and card.is_consumable else card.kind
    return SurveyedCard(
        section=SECTIONS.get(card.kind, f"{card.kind}s"),
        peers=f"{kind} {min(card.cost // BAND, 2)}",
        is_threat=is_peril or card.kind == "quest" or isinstance(card, Location),
        is_active=isinstance(card, Upheaval) or any(ability.trigger != ALWAYS for ability in card.abilities),
    )


SURVEY = Survey(surveyed_cards, frozenset({"ability", "used", "shift-drawn", "warp-drawn"}))
