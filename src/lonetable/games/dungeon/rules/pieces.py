"""What changes on the table: heroes, monsters in play, quests under way, and this turn's notes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Card, Curse, Gear, HeroCard, Monster, QuestCard
from lonetable.games.dungeon.rules.vocabulary import Effect

NO_ONE: Final = -1
HIGHEST_LEVEL: Final = 4
FIRST_GLORY: Final = 1
FIRST_PERIL: Final = 1
NO_GROWTH: Final[tuple[int, ...]] = (0, 0, 0, 0)

ROLES: Final[tuple[str, ...]] = ("sitting", "quest", "hazard", "finale")
SITTING: Final = 0
QUEST_FOE: Final = 1
HAZARD_FOE: Final = 2
FINALE_FOE: Final = 3


class Affliction:
    """A curse on a hero. It never changes: each turn's end replaces it."""

    def __init__(self, card: Curse, turns: i64) -> None:
        self.card = card
        self.turns = turns


class Hero:
    def __init__(self, seat: i64, card: HeroCard, full_life: i64, wards: i64) -> None:
        self.seat = seat
        self.card = card
        self.full_life = full_life
        self.life = full_life
        self.wards = wards
        self.glory: i64 = FIRST_GLORY
        self.peril: i64 = FIRST_PERIL
        self.level: i64 = 1
        self.points: i64 = 0
        self.quests: i64 = 0  # finished
        self.place: i64 = ENTRANCE
        self.came_from: i64 = NOWHERE
        self.foe: i64 = NO_ONE  # the key of the monster that they are fighting
        self.in_pit = False
        self.is_dead = False
        self.gear: list[Gear] = []
        self.curses: list[Affliction] = []
        self.boosts: list[Effect] = []  # until the turn ends
        self.shield: i64 = 0  # wounds that will be prevented, until then too
        self.spent: list[int] = []  # a card for each charge used. Copies share the list, so it is replaced whole.

    def copy(self) -> Hero:
        twin = Hero(self.seat, self.card, self.full_life, self.wards)
        twin.life = self.life
        twin.glory = self.glory
        twin.peril = self.peril
        twin.level = self.level
        twin.points = self.points
        twin.quests = self.quests
        twin.place = self.place
        twin.came_from = self.came_from
        twin.foe = self.foe
        twin.in_pit = self.in_pit
        twin.is_dead = self.is_dead
        twin.gear = self.gear.copy()
        twin.curses = self.curses.copy()
        twin.boosts = self.boosts.copy()
        twin.shield = self.shield
        twin.spent = self.spent
        return twin

    def charges_left(self, card: Card) -> i64:
        """Count the charges on a card. Of several copies, one is used up before the next."""
        return card.charges - self.spent.count(card.index)

    def spend_point(self) -> None:
        """Pay for a move, an exploration, a climb, a counterattack or a duel."""
        self.points -= 1

    def treasures(self) -> list[Gear]:
        """List the treasures held, without repeats."""
        treasures: list[Gear] = []
        for card in self.gear:
            if not card.is_boon and card not in treasures:
                treasures.append(card)
        return treasures


def foe_key(role: i64, owner: i64) -> i64:
    """Make a foe's key. The owner is a place, a quest's card, the seat that met a hazard, or 0 in the finale."""
    return 4 * owner + role


class Foe:
    def __init__(self, key: i64, card: Monster, life: i64) -> None:
        self.key = key
        self.role = key & 3
        self.owner = key >> 2
        self.card = card
        self.life = life
        self.growth = NO_GROWTH  # what cards have added to its three scores and its life

    def full_life(self) -> i64:
        return self.card.life + self.growth[3]

    def copy(self) -> Foe:
        twin = Foe(self.key, self.card, self.life)
        twin.growth = self.growth
        return twin


class Quest:
    def __init__(self, card: QuestCard, owner: i64, rooms: list[int]) -> None:
        self.card = card
        self.owner = owner  # NO_ONE: anyone may do it
        self.rooms = rooms  # as printed, unless one could not be placed
        self.done: list[bool] = [False] * len(rooms)
        self.leader: i64 = NO_ONE  # of the escort
        self.left_at: i64 = NOWHERE  # where the escort's last leader died
        self.escort_life = card.escort_life

    def copy(self) -> Quest:
        twin = Quest(self.card, self.owner, self.rooms.copy())
        twin.done = self.done.copy()
        twin.leader = self.leader
        twin.left_at = self.left_at
        twin.escort_life = self.escort_life
        return twin

    def sites(self) -> list[int]:
        """Where it can be taken further now."""
        if not self.card.is_escort:
            return [room for stage, room in enumerate(self.rooms) if not self.done[stage]]
        if self.leader != NO_ONE:
            return [self.rooms[1]]
        return [self.rooms[0] if self.left_at == NOWHERE else int(self.left_at)]

    def is_open_to(self, seat: i64) -> bool:
        return (self.owner == NO_ONE or self.owner == seat) and (self.leader == NO_ONE or self.leader == seat)


class Pile:
    """A deck with its discards."""

    def __init__(self, deck: Deck, discards: list[int]) -> None:
        self.deck = deck
        self.discards = discards

    def copy(self) -> Pile:
        return Pile(self.deck.copy(), self.discards.copy())

    def can_deal(self) -> bool:
        """Whether a card can be drawn, after shuffling the discards in if the deck is empty."""
        if self.deck.size() == 0:
            self.deck.shuffle_in(self.discards)
            self.discards = []
        return self.deck.size() > 0


class TurnNotes:
    """All that is forgotten when a turn ends."""

    def __init__(self) -> None:
        self.visited: list[int] = []
        self.fled: list[int] = []  # those of them that the hero left with the hazard's monster unbeaten
        self.opened: list[int] = []  # doors, as 4 * place + side
        self.used: list[int] = []  # abilities, by `ability_key`
        self.declined: list[int] = []  # trades, by `Trade.key`
        self.drawn: list[int] = []  # peril cards, in the latest encounter
        self.wardable: i64 = NOWHERE
        self.has_attempted = False
        self.has_duelled = False
        self.may_counter = False
        self.is_over = False
        self.has_arrived = False  # `settle_aftermath` sees to it at once, so it is never saved

    def copy(self) -> TurnNotes:
        twin = TurnNotes()
        twin.visited = self.visited.copy()
        twin.fled = self.fled.copy()
        twin.opened = self.opened.copy()
        twin.used = self.used.copy()
        twin.declined = self.declined.copy()
        twin.drawn = self.drawn.copy()
        twin.wardable = self.wardable
        twin.has_attempted = self.has_attempted
        twin.has_duelled = self.has_duelled
        twin.may_counter = self.may_counter
        twin.is_over = self.is_over
        return twin
