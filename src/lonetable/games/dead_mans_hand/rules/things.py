"""A parsed pack: its factions, action cards, legends, towns and scenes. None of it changes in play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.decks import Draw
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.script import Plot, Scene
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.games.dead_mans_hand.rules.weapons import Weapon

# A card is known by its value, which is also its place in the order of initiative.
JOKER: Final = 1
JACK: Final = 11
ACE: Final = 14
NO_CARD: Final = 0
CARD_NAMES: Final[tuple[str, ...]] = ("", "joker", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")
DRAWS: Final = [Draw(value, name) for value, name in enumerate(CARD_NAMES)]

# When a card may be played: before one's own model declares, or in reply to an enemy's move or shot.
ACTIVATION: Final = "activation"
ENEMY_MOVE: Final = "enemy-move"
ENEMY_SHOT: Final = "enemy-shot"
MOMENTS: Final = {
    "extra-move": ACTIVATION,
    "recover": ACTIVATION,
    "rally": ACTIVATION,
    "sharpen": ACTIVATION,
    "pierce": ACTIVATION,
    "wrestle": ACTIVATION,
    "draw": ACTIVATION,
    "townsman": ACTIVATION,
    "scare": ACTIVATION,
    "dynamite": ACTIVATION,
    "hurry": ACTIVATION,
    "delay": ACTIVATION,
    "trip": ENEMY_MOVE,
    "halt": ENEMY_MOVE,
    "bite": ENEMY_MOVE,
    "spoil": ENEMY_SHOT,
    "misfire": ENEMY_SHOT,
    "jam": ENEMY_SHOT,
}
BY_HAND: Final = "by-hand"  # in place of an effect: the players carry out the card's text themselves
LARGEST_AMOUNT: Final = 9  # of a card's effect
KNACKS: Final[tuple[str, ...]] = ("quick-draw", "marksman", "brawler", "fleet", "fanning", "lucky", "slippery", "tough")


class Trick:
    """What a card does when it is played from the hand."""

    def __init__(self, id: str, effect: str, amount: i64) -> None:
        self.id = id
        self.effect = effect
        self.amount = amount
        self.moment = ACTIVATION if effect == BY_HAND else MOMENTS[effect]


class Legend:
    """A named model. It fills a place of its rank, at its own cost, and has one knack."""

    def __init__(self, id: str, gang: str, rank: str, weapon: Weapon, rep: i64, knack: str) -> None:
        self.id = id
        self.gang = gang
        self.rank = rank
        self.weapon = weapon
        self.rep = rep
        self.knack = knack


class Pack:
    def __init__(
        self,
        gangs: dict[str, Gang],
        tricks: dict[str, dict[int, Trick]],
        legends: dict[str, Legend],
        ready: dict[str, list[str]],
        towns: dict[str, Town],
        scenes: dict[str, Scene],
        stories: dict[str, Plot],
        names: dict[str, dict[str, str]],
    ) -> None:
        self.gangs = gangs
        self.tricks = tricks  # by gang, then by value
        self.legends = legends
        self.ready = ready  # by gang, in a roster's notation; the first is the usual one
        self.towns = towns
        self.scenes = scenes
        self.stories = stories
        self.names = names  # by id: "name.en", "flavour.ru" and so on
