"""A parsed pack. Cards never change in play, and a card's `index` is its place in `Pack.cards`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.decks import Draw
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    DIE,
    FOE_DIE,
    ON_ARRIVE,
    ON_ENTER,
    PORTAL,
    SPEED,
    Ability,
    Condition,
    Cost,
    Effect,
    Fork,
    all_effects,
)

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
        self.charges: i64 = 0  # how often its abilities may fire in all; 0 for no limit
        self.dice_conditions: list[Condition] = []
        # Bit sets, so that the rules skip most cards without reading their abilities.
        self.triggers: i64 = 0
        self.modifiers: i64 = 0
        for ability in abilities:
            self.triggers |= 1 << ability.trigger
            self.dice_conditions += [each for each in ability.conditions if each.code in (DIE, FOE_DIE)]
            if ability.trigger == ALWAYS:
                for effect in ability.effects:
                    self.modifiers |= 1 << effect.code

    def loose_effects(self) -> list[Effect]:
        """List its effects that belong to no ability, such as a failure's or a reward."""
        return []

    def effects_in_all(self) -> list[Effect]:
        return all_effects(self.loose_effects() + [effect for each in self.abilities for effect in each.effects])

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

    def loose_effects(self) -> list[Effect]:
        return self.threat.failure


class Curse(Card):
    def __init__(self, id: str, abilities: list[Ability], turns: i64) -> None:
        super().__init__(id, "curse", abilities)
        self.turns = turns  # 0: until an ability lifts it


class Upheaval(Card):
    """A shift, which moves the map, or a warp, which moves the hero."""

    def __init__(self, id: str, kind: str, effects: list[Effect]) -> None:
        super().__init__(id, kind, [])
        self.effects = effects

    def loose_effects(self) -> list[Effect]:
        return self.effects


class Attachment(Card):
    """A card that lies on a monster or a location, and counts whenever its host does."""

    def __init__(self, id: str, abilities: list[Ability], is_for_monster: bool) -> None:
        super().__init__(id, "attachment", abilities)
        self.is_for_monster = is_for_monster
        self.is_in_deck = True  # unless another card's `attach` names it


class Rule(Card):
    """A house rule, which holds for every hero all through the game."""

    def __init__(self, id: str, abilities: list[Ability], is_on: bool) -> None:
        super().__init__(id, "rule", abilities)
        self.is_on = is_on  # unless it is switched


class Gear(Card):
    """A treasure or a boon."""

    def __init__(self, id: str, kind: str, abilities: list[Ability], is_consumable: bool) -> None:
        super().__init__(id, kind, abilities)
        self.is_boon = kind == "boon"
        self.is_consumable = is_consumable
        self.category = ""  # a hero may hold one card of each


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
        self.terrain = ""
        self.sends_away = any(is_sure_portal(ability) for ability in abilities)
        self.is_room = kind == "room"
        self.is_passage = kind == "passage"
        printed = [(door.kind, door.threat.target if door.threat else 0) for door in doors]
        self.is_symmetric = printed[:2] == printed[2:]

    def loose_effects(self) -> list[Effect]:
        return self.hazard.threat.failure if self.hazard and self.hazard.threat else []

    def door(self, side: i64, turned: bool) -> Door:
        return self.doors[side ^ 2 if turned else side]


def is_sure_portal(ability: Ability) -> bool:
    is_sure = ability.trigger in (ON_ENTER, ON_ARRIVE) and not ability.conditions and not ability.once
    return is_sure and any(effect.code == PORTAL for effect in ability.effects)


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

    def loose_effects(self) -> list[Effect]:
        return self.reward + (self.threat.failure if self.threat else [])


class Pack:
    def __init__(self, cards: list[Card], aside: list[Card], names: dict[str, dict[str, str]]) -> None:
        self.cards = cards + aside  # guardians, and the entrances that were not chosen, are in no deck
        for index, card in enumerate(self.cards):
            card.index = index
        self.by_id = {card.id: card for card in self.cards}
        self.draws = [Draw(card.index, card.id) for card in self.cards]
        self.locations = [card for card in cards if isinstance(card, Location)]
        self.heroes = [card for card in cards if isinstance(card, HeroCard)]
        self.quests = [card for card in cards if isinstance(card, QuestCard)]
        self.monsters = [card for card in cards if isinstance(card, Monster)]
        self.perils: list[Card] = [card for card in cards if isinstance(card, (Monster, Trap, Curse, Upheaval))]
        self.attachments = [card for card in cards if isinstance(card, Attachment)]
        self.perils += [card for card in self.attachments if card.is_in_deck]
        self.rules = [card for card in cards if isinstance(card, Rule)]
        self.bosses = [card for card in self.monsters if card.is_boss]
        self.gear = [card for card in cards if isinstance(card, Gear)]
        self.names = names  # by card: "name.en", "flavour.ru", "acc.ru" and so on
        self.pictures: dict[str, str] = {}  # the author's own, by card
        self.by_entrance: dict[str, Pack] = {}  # if it has several: the pack as it is with each of them in play
        self.forks: list[Fork] = []
        # What any card has, so that the rules skip the parts that none needs.
        self.triggers: i64 = 0
        self.effects: i64 = 0
        self.reads_dice = False
        for card in self.cards:
            self.take_note_of(card)

    def take_note_of(self, card: Card) -> None:
        self.triggers |= card.triggers
        self.reads_dice = self.reads_dice or len(card.dice_conditions) > 0
        for effect in card.effects_in_all():
            self.effects |= 1 << effect.code
            if isinstance(effect, Fork):
                effect.index, effect.card = len(self.forks), card.index
                self.forks.append(effect)

    def has_trigger(self, trigger: i64) -> bool:
        return self.triggers >> trigger & 1 == 1

    def has_effect(self, code: i64) -> bool:
        return self.effects >> code & 1 == 1

    def place_named(self, name: str) -> i64:
        """Return a location's place. Every entrance stands for the one that is in play."""
        card = self.by_id[name]
        return ENTRANCE if card.kind == "entrance" else card.index
