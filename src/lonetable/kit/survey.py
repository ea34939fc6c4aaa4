"""What the lab needs to know of a game's cards, to find those that are too strong, too weak or never used."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class SurveyedCard:
    section: str
    peers: str  # it is compared with the cards that have the same
    is_threat: bool  # a strong one lowers the rate of wins
    is_active: bool  # it does something that the log tells, and not only gives a standing bonus


@dataclass(frozen=True)
class Survey:
    cards: Callable[[Any], dict[str, SurveyedCard]]  # takes the game
    use_events: frozenset[str]  # one of these that names a card means that it was used
