"""A faction as a pack describes it: its ranks, their figures and limits, and its special rules."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, Weapon

RANKS: Final[tuple[str, ...]] = ("boss", "gunhand", "dude", "citizen")
ANY_NUMBER: Final = 99

# The special rules that a faction may have.
STEADIED: Final = "steadied"  # better nerve in sight of the boss
RELIEF: Final = "relief"  # a marker is removed at each turn's end
SECOND_CARD: Final = "second-card"  # a model near the boss may draw again
GRIT: Final = "grit"  # once a turn, a test that would remove a model is a plain one
SHIFTY: Final = "shifty"  # once a turn, a model that ducks may keep its card
TRADE: Final = "trade"  # once a game, a hand card becomes an initiative card
RECKLESS: Final = "reckless"  # they may fire into a brawl
SPECIAL_RULES: Final[tuple[str, ...]] = (STEADIED, RELIEF, SECOND_CARD, GRIT, SHIFTY, TRADE, RECKLESS)


class Rank:
    def __init__(self, id: str, rep: i64, hits: i64, nerve: i64, shoot: i64, brawl: i64, weapons: list[Weapon]) -> None:
        self.id = id
        self.rep = rep
        self.hits = hits
        self.nerve = nerve
        self.shoot = shoot
        self.brawl = brawl
        self.weapons = [PISTOL] + [weapon for weapon in weapons if weapon is not PISTOL]
        self.least: i64 = 0  # in a gang
        self.most: i64 = ANY_NUMBER
        self.knack = ""
        self.has_spare = False  # a second pistol


class Gang:
    def __init__(
        self, id: str, side: i64, suit: str, looks: str, shotguns: i64, ranks: list[Rank], rules: list[str]
    ) -> None:
        self.id = id
        self.side = side  # the one that it takes in a story, or EACH
        self.suit = suit
        self.looks = looks  # the faction of ours whose pictures it has
        self.shotguns = shotguns  # among its dudes, at most
        self.ranks = {rank.id: rank for rank in ranks}
        self.rules = rules
