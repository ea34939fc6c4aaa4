"""A parsed pack. Cards never change in play, and a card's `index` is its place in `Pack.cards`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.decks import Draw
from lonetable.games.dungeon.rules.vocabulary import ALWAYS, SPEED, Ability, Cost, Effect

ENTRANCE: Final = 0  # locations come first in a pack, and the Entrance first among them
NOWHERE: Final = -1
DIE_ALONE: Final = -1  # the score of a search, which adds none
DOOR_SCORE: Final = SPEED  # what a lock or a trapped door is passed with
MOST_ABILITIES: Final = 8  # on one card. Saved games hold keys made with it: see `ability_key`


class Card:
    def __init__(self, id: str, kind: str, abilities: list[Ability]) -> None:
        self.id = id
        self.kind = kind
        self.abilities = abilities
        self.index: i64 = NOWHERE
        self.copies: i64 = 1
        self.cost: i64 = 0  # in peril, or the price in glory
        # Bit sets, so that the rules skip most cards without reading their abilities.
        self.triggers: i64 = 0
        self.modifiers: i64 = 0
        for ability in abilities:
            self.triggers |= 1 << ability.trigger
            if ability.trigger == ALWAYS:
                for effect in ability.effects:
                    self.modifiers |= 1 << effect.code

    def __repr__(self) -> str:
        return self.id


class Threat:
    """A d6 and a score against a target."""

    def __init__(self, score: i64, target: i64, modifier: i64, failure: list[Effect]) -> None:
        self.score = score
        self.target = target
        self.modifier = modifier  # which of LOCKS, TRAPS, PITS and QUESTS is added too
        self.failure = failure

    def needed_roll(self, added: i64) -> i64:
        """Return the lowest roll that passes. A total equal to the target passes."""
        return self.target - added


class HeroCard(Card):
    def __init__(
        self, id: str, abilities: list[Ability], life: i64, scores: list[list[int]], treasures: i64, boons: i64
    ) -> None:
        super().__init__(id, "hero", abilities)
        self.life = life
        self.scores = scores  # by score, then by level from 1
        self.treasures = treasures
        self.boons = boons


class Monster(Card):
    def __init__(self, id: str, abilities: list[Ability], life: i64, attacks: list[int], breed: str) -> None:
        super().__init__(id, "monster", abilities)
        self.life = life
        self.attacks = attacks  # by score; -1 where it has none
        self.breed = breed
        self.is_boss = False
        self.is_double = False  # it has the hero's own printed Melee and Magic


class Trap(Card):
    def __init__(self, id: str, threat: Threat) -> None:
        super().__init__(id, "trap", [])
        self.threat = threat


class Curse(Card):
    def __init__(self, id: str, abilities: list[Ability], turns: i64) -> None:
        super().__init__(id, "curse", abilities)
        self.turns = turns  # 0: until an ability lifts it


class Upheaval(Card):
    """A shift, which moves the map, or a warp, which moves the hero."""

    def __init__(self, id: str, kind: str, effects: list[Effect]) -> None:
        super().__init__(id, kind, [])
        self.effects = effects


class Gear(Card):
    """A treasure or a boon."""

    def __init__(self, id: str, kind: str, abilities: list[Ability], is_consumable: bool) -> None:
        super().__init__(id, kind, abilities)
        self.is_boon = kind == "boon"
        self.is_consumable = is_consumable


class Door:
    def __init__(self, kind: str, threat: Threat | None) -> None:
        self.kind = kind  # wall, open, locked or trapped
        self.threat = threat
        self.is_wall = kind == "wall"
        self.is_locked = kind == "locked"


class Hazard:
    def __init__(self, kind: str, threat: Threat | None, monster: Monster | None) -> None:
        self.kind = kind  # pit, trap or fight
        self.threat = threat
        self.monster = monster


class Location(Card):
    def __init__(self, id: str, kind: str, abilities: list[Ability], glory: i64, peril: i64, doors: list[Door]) -> None:
        super().__init__(id, kind, abilities)
        self.glory = glory
        self.peril = peril
        self.doors = doors  # north, east, south, west
        self.hazard: Hazard | None = None
        self.is_room = kind == "room"
        self.is_passage = kind == "passage"
        printed = [(door.kind, door.threat.target if door.threat else 0) for door in doors]
        self.is_symmetric = printed[:2] == printed[2:]

    def door(self, side: i64, turned: bool) -> Door:
        return self.doors[side ^ 2 if turned else side]


class QuestCard(Card):
    def __init__(self, id: str, task: str, abilities: list[Ability], rooms: list[int], reward: list[Effect]) -> None:
        super().__init__(id, "quest", abilities)  # the abilities hold for whoever leads its escort
        self.task = task  # slay, escort, search, threat or sacrifice
        self.is_escort = task == "escort"
        self.rooms = rooms
        self.reward = reward
        self.monster: Monster | None = None
        self.threat: Threat | None = None
        self.sacrifice: Cost | None = None
        self.escort_life: i64 = 0


class Pack:
    def __init__(self, cards: list[Card], guardians: list[Monster], names: dict[str, dict[str, str]]) -> None:
        self.cards = cards + list(guardians)  # guardians belong to a quest or a hazard, and are in no deck
        for index, card in enumerate(self.cards):
            card.index = index
        self.by_id = {card.id: card for card in self.cards}
        self.draws = [Draw(card.index, card.id) for card in self.cards]
        self.locations = [card for card in cards if isinstance(card, Location)]
        self.heroes = [card for card in cards if isinstance(card, HeroCard)]
        self.quests = [card for card in cards if isinstance(card, QuestCard)]
        self.monsters = [card for card in cards if isinstance(card, Monster)]
        self.perils = [card for card in cards if isinstance(card, (Monster, Trap, Curse, Upheaval))]
        self.gear = [card for card in cards if isinstance(card, Gear)]
        self.names = names  # by card: "name.en", "flavour.ru", "acc.ru" and so on
