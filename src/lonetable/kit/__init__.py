"""The parts that a game is built from. docs/adding-a-game.md shows how they fit together.

Only the names in `__all__` and the module `testing` are public. Every other submodule may change in any release.
"""

from lonetable.bots.bot import Bot
from lonetable.core.actions import PASS, Action
from lonetable.core.decks import Deck, Draw
from lonetable.core.dice import Dice
from lonetable.core.rng import Rng
from lonetable.core.steps import CardDraw, Decision, DiceRoll, Procedure
from lonetable.kit.box import Box
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import Choice, Number, Switch

__all__ = [
    "PASS",
    "Action",
    "Bot",
    "Box",
    "CardDraw",
    "Choice",
    "Decision",
    "Deck",
    "Dice",
    "DiceRoll",
    "Draw",
    "Narrator",
    "Number",
    "Procedure",
    "Rng",
    "Switch",
]
