"""Checks a pack's data and builds the cards from it. Every fault names its section, card and field."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from lonetable.common.errors import BadPack, nearest
from lonetable.core.dice import D6
from lonetable.games.dungeon.pack import fields
from lonetable.games.dungeon.pack.phrases import read_ability, read_door, read_effects, read_sacrifice, read_threat
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.cards import (
    DOOR_SCORE,
    Card,
    Curse,
    Gear,
    Hazard,
    HeroCard,
    Location,
    Monster,
    Pack,
    QuestCard,
    Threat,
    Trap,
    Upheaval,
)
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.vocabulary import Ability, Effect
from lonetable.kit.schemas import Faults, StrictModel, check_choice, fault, names_of, placed, validate

Where = tuple[str | int, ...]
T = TypeVar("T")

QUEST_NEEDS = {"slay": "guardian", "escort": "life", "search": "threat", "threat": "threat", "sacrifice": "sacrifice"}
QUEST_EXTRAS = {"escort": {"abilities"}, "search": {"fail"}, "threat": {"fail"}}
HELD = ("treasures", "boons", "curses")  # the cards that a hero gains and can discard
RESERVED = ("random", *words.SCORES, *SIDES)  # a card with such an id would rename the word in every text


def read_pack(data: dict[str, Any]) -> Pack:
    pack = validate(fields.PackFields, data)
    faults, guardians = Faults(), {}
    for name, guardian in pack.guardians.items():
        with faults:
            guardians[name] = read_monster(("guardians", name), guardian)
    faults.check()
    entrances = [name for name, card in pack.locations.items() if card.kind == "entrance"]
    places = entrances + [name for name in pack.locations if name not in entrances]
    cards: list[Card] = []
    for name in places:
        with faults:
            cards.append(read_location(("locations", name), pack.locations[name], guardians))
    readers: dict[str, Callable[[Where, Any], Card]] = {
        "heroes": read_hero,
        "quests": lambda where, card: read_quest(where, card, places, guardians),
        "monsters": read_monster,
        "traps": lambda where, card: Trap(str(where[1]), threat_of(where, card, words.TRAPS)),
        "curses": read_curse,
        "shifts": read_upheaval,
        "warps": read_upheaval,
        "treasures": read_gear,
        "boons": read_gear,
    }
    for section, read in readers.items():
        for name, given in getattr(pack, section).items():
            with faults:
                card = read((section, name), given)
                card.copies = getattr(given, "copies", 1)
                card.cost = getattr(given, "price", getattr(given, "peril", 0))
                cards.append(card)
    names = read_names(pack, ("locations", "guardians", *readers), faults)
    bosses = [name for name, monster in pack.monsters.items() if monster.boss]
    faults.found += [fault(("monsters", boss, "boss"), "pack-second-boss", other=bosses[0]) for boss in bosses[1:]]
    if len(entrances) != 1:
        faults.found.append(fault(("locations", *entrances[1:2]), "pack-one-entrance"))
    elif cards and cards[0].id == entrances[0] and is_sealed(cards):
        faults.found.append(fault(("locations", entrances[0], "doors"), "pack-sealed"))
    faults.check()
    return Pack(cards, list(guardians.values()), names)


def is_sealed(cards: list[Card]) -> bool:
    """No hero could open any door of the Entrance, even with every bonus that the pack has."""
    entrance, heroes = cards[0], [card for card in cards if isinstance(card, HeroCard)]
    assert isinstance(entrance, Location)
    effects = [effect for card in cards for ability in card.abilities for effect in ability.effects]
    bonus = sum(max(0, effect.amount) for effect in effects if effect.code in (DOOR_SCORE, words.LOCKS))
    added = bonus + max((hero.scores[DOOR_SCORE][0] for hero in heroes), default=99)
    return all(
        door.is_wall or (door.is_locked and door.threat and door.threat.needed_roll(added) > D6.highest)
        for door in entrance.doors
    )


def read_names(pack: fields.PackFields, sections: tuple[str, ...], faults: Faults) -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = {}
    for section in sections:
        for name, card in getattr(pack, section).items():
            with faults:
                if name in names or name in RESERVED:
                    raise fault((section, name), "pack-same-id", value=name)
                names[name] = names_of((section, name), card)
    return names


@contextmanager
def at(*where: str | int) -> Iterator[None]:
    try:
        yield
    except BadPack as cause:
        raise placed(where, cause) from None


def needed(where: Where, value: T | None) -> T:
    if value is None:
        raise fault(where, "pack-missing")
    return value


def check_only(where: Where, card: StrictModel, allowed: set[str], kind: str) -> None:
    for field in sorted(card.model_fields_set - allowed):
        raise fault((*where, field), "pack-unused-field", kind=kind)


def abilities_of(where: Where, card: fields.WithAbilities) -> list[Ability]:
    abilities = []
    for number, text in enumerate(card.abilities):
        with at(*where, "abilities", number):
            ability = read_ability(text)
            check_ability(text, ability, where[0] in HELD, getattr(card, "consumable", False))
        abilities.append(ability)
    return abilities


def check_ability(text: str, ability: Ability, is_held: bool, is_consumable: bool) -> None:
    codes = [effect.code for effect in ability.effects]
    if not is_held and (ability.trigger == words.ON_GAIN or words.DISCARD in codes):
        raise BadPack("phrase-not-held", phrase=text)
    if ability.trigger == words.ON_USE and not (
        ability.cost or ability.once or is_consumable or words.DISCARD in codes
    ):
        raise BadPack("phrase-endless", phrase=text)
    # `gain` can come before the first turn and in the middle of a draw, so it must leave the hero in place.
    if ability.trigger == words.ON_GAIN and any(
        code in (words.WOUND, words.LOOT) or code >= words.RECALL for code in codes
    ):
        raise BadPack("phrase-gain", phrase=text)


def effects_of(where: Where, text: str) -> list[Effect]:
    with at(*where):
        effects = read_effects(text)
        if any(effect.code == words.DISCARD for effect in effects):
            raise BadPack("phrase-not-held", phrase=text)
        return effects


def threat_of(
    where: Where, card: fields.TrapFields | fields.HazardFields | fields.QuestFields, modifier: int
) -> Threat:
    text, failure = needed((*where, "threat"), card.threat), effects_of((*where, "fail"), card.fail)
    with at(*where, "threat"):
        return read_threat(text, modifier, failure)


def guardian_of(where: Where, name: str | None, guardians: dict[str, Monster]) -> Monster:
    name = needed((*where, "guardian"), name)
    if name not in guardians:
        raise fault((*where, "guardian"), "pack-no-guardian", value=name, nearest=nearest(name, guardians))
    return guardians[name]


def read_hero(where: Where, card: fields.HeroFields) -> HeroCard:
    scores = [card.melee, card.magic, card.speed]
    return HeroCard(str(where[1]), abilities_of(where, card), card.life, scores, card.treasures, card.boons)


def read_monster(where: Where, card: fields.GuardianFields) -> Monster:
    check_choice((*where, "breed"), card.breed, words.BREEDS)
    attacks = [-1 if score is None else score for score in (card.melee, card.magic, card.speed)]
    if (max(attacks) < 0) != card.double:
        raise fault((*where, "double" if card.double else "melee"), "pack-attacks")
    monster = Monster(str(where[1]), abilities_of(where, card), card.life, attacks, card.breed)
    monster.is_double, monster.is_boss = card.double, getattr(card, "boss", False)
    return monster


def read_curse(where: Where, card: fields.CurseFields) -> Curse:
    return Curse(str(where[1]), abilities_of(where, card), card.turns)


def read_upheaval(where: Where, card: fields.UpheavalFields) -> Upheaval:
    effects = effects_of((*where, "effect"), card.effect)
    kind, wanted = ("shift", words.SHIFTS) if where[0] == "shifts" else ("warp", (*words.WARPS, "recall"))
    if not any(words.EFFECTS[effect.code] in wanted for effect in effects):
        raise fault((*where, "effect"), "pack-needs-effect", choices=", ".join(wanted))
    return Upheaval(str(where[1]), kind, effects)


def read_gear(where: Where, card: fields.BoonFields) -> Gear:
    kind = "treasure" if where[0] == "treasures" else "boon"
    return Gear(str(where[1]), kind, abilities_of(where, card), getattr(card, "consumable", False))


def read_location(where: Where, card: fields.LocationFields, guardians: dict[str, Monster]) -> Location:
    doors = []
    for side, text in enumerate(card.doors):
        with at(*where, "doors", side):
            doors.append(read_door(text))
    if all(door.is_wall for door in doors):
        raise fault((*where, "doors"), "pack-no-door")
    location = Location(str(where[1]), card.kind, abilities_of(where, card), card.glory, card.peril, doors)
    if hazard := card.hazard:
        where = (*where, "hazard")
        if hazard.kind == "fight":
            check_only(where, hazard, {"kind", "guardian"}, hazard.kind)
            location.hazard = Hazard(hazard.kind, None, guardian_of(where, hazard.guardian, guardians))
        else:
            check_only(where, hazard, {"kind", "threat", "fail"}, hazard.kind)
            modifier = words.PITS if hazard.kind == "pit" else words.TRAPS
            location.hazard = Hazard(hazard.kind, threat_of(where, hazard, modifier), None)
    return location


def read_quest(where: Where, card: fields.QuestFields, places: list[str], guardians: dict[str, Monster]) -> QuestCard:
    common = {"name", "flavour", "manual", "kind", "rooms", "reward"}
    check_only(where, card, common | {QUEST_NEEDS[card.kind]} | QUEST_EXTRAS.get(card.kind, set()), card.kind)
    for number, room in enumerate(card.rooms):
        check_choice((*where, "rooms", number), room, places)
    if len(card.rooms) != (count := {"slay": 1, "escort": 2}.get(card.kind, len(card.rooms))):
        raise fault((*where, "rooms"), "pack-room-count", kind=card.kind, count=count)
    rooms, reward = [places.index(room) for room in card.rooms], effects_of((*where, "reward"), card.reward)
    quest = QuestCard(str(where[1]), card.kind, abilities_of(where, card), rooms, reward)
    if card.kind == "slay":
        quest.monster = guardian_of(where, card.guardian, guardians)
    elif card.kind == "escort":
        quest.escort_life = card.life
    elif card.kind == "sacrifice":
        text = needed((*where, "sacrifice"), card.sacrifice)
        with at(*where, "sacrifice"):
            quest.sacrifice = read_sacrifice(text)
    else:
        quest.threat = threat_of(where, card, words.QUESTS)
        if any(effect.code == words.GAIN_POINTS and effect.amount > 0 for effect in quest.threat.failure):
            raise fault((*where, "fail"), "pack-endless-tries")
    return quest
