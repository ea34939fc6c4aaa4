"""Checks a pack's data and builds the cards from it. Every fault names its section, card and field."""

from collections.abc import Callable
from typing import Any, TypeVar

from lonetable.common.errors import BadPack, nearest
from lonetable.core.dice import D6
from lonetable.games.dungeon.pack import fields
from lonetable.games.dungeon.pack.phrases import read_ability, read_door, read_effects, read_sacrifice, read_threat
from lonetable.games.dungeon.pack.slips import effect_lists
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.cards import (
    DOOR_SCORE,
    ENTRANCE,
    Attachment,
    Card,
    Curse,
    Gear,
    Hazard,
    HeroCard,
    Location,
    Monster,
    Pack,
    QuestCard,
    Rule,
    Threat,
    Trap,
    Upheaval,
)
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.vocabulary import Ability, Effect, all_effects
from lonetable.kit.schemas import Faults, StrictModel, at, check_choice, fault, names_of, validate
from lonetable.kit.sheets import Where

T = TypeVar("T")

QUEST_NEEDS = {"slay": "guardian", "escort": "life", "search": "threat", "threat": "threat", "sacrifice": "sacrifice"}
QUEST_EXTRAS = {"escort": {"abilities"}, "search": {"fail"}, "threat": {"fail"}}
HELD = ("treasures", "boons", "curses")  # the cards that a hero gains and can discard
MOST_ENTRANCES = 8
RESERVED = ("random", *words.SCORES, *SIDES)  # a card with such an id would rename the word in every text


def read_pack(data: dict[str, Any]) -> Pack:
    model = validate(fields.PackFields, data)
    entrances = [name for name, card in model.locations.items() if card.kind == "entrance"]
    if len(entrances) > MOST_ENTRANCES:
        raise fault(("locations", entrances[MOST_ENTRANCES]), "pack-many-entrances", most=MOST_ENTRANCES)
    pack = build_pack(model, entrances[::-1])
    if len(entrances) > 1:
        pack.by_entrance = {name: build_pack(model, sorted(entrances, key=name.__ne__)) for name in entrances}
    return pack


def build_pack(pack: fields.PackFields, entrances: list[str]) -> Pack:
    """Build the cards, with the first of these entrances in play."""
    faults, guardians = Faults(), {}
    for name, guardian in pack.guardians.items():
        with faults:
            guardians[name] = read_monster(("guardians", name), guardian)
    faults.check()
    in_play = entrances[:1] + [name for name in pack.locations if name not in entrances]
    places = {name: place for place, name in enumerate(in_play)} | dict.fromkeys(entrances, ENTRANCE)
    cards: list[Card] = []
    aside: list[Card] = list(guardians.values())
    for name in in_play + entrances[1:]:
        with faults:
            location = read_location(("locations", name), pack.locations[name], guardians)
            (aside if name in entrances[1:] else cards).append(location)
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
        "attachments": lambda where, card: Attachment(str(where[1]), abilities_of(where, card), card.to == "monster"),
        "rules": read_rule,
    }
    for section, read in readers.items():
        for name, given in getattr(pack, section).items():
            with faults:
                card = read((section, name), given)
                card.copies = getattr(given, "copies", 1)
                card.cost = getattr(given, "price", getattr(given, "peril", 0))
                card.charges = getattr(given, "charges", 0)
                cards.append(card)
    sections = ("locations", "guardians", *readers)
    names = read_names(pack, sections, faults)
    written = {name: (section, card) for section in sections for name, card in getattr(pack, section).items()}
    for card in cards + aside:
        with faults:
            check_named_cards(pack, (written[card.id][0], card.id), card)
    if not entrances:
        faults.found.append(fault(("locations",), "pack-no-entrance"))
    elif cards and cards[0].id == entrances[0] and is_sealed(cards):
        faults.found.append(fault(("locations", entrances[0], "doors"), "pack-sealed"))
    faults.check()
    named = {effect.name for card in cards + aside for effect in card.effects_in_all()}
    for card in cards:
        if isinstance(card, Attachment):
            card.is_in_deck = card.id not in named
    built = Pack(cards, aside, names)
    built.pictures = {name: card.picture for name, (_, card) in written.items() if card.picture}
    return built


def check_named_cards(pack: fields.PackFields, where: Where, card: Card) -> None:
    """Check that each portal leads to a location of the pack, and that each `attach` names an attachment."""
    lists = [(("abilities", number), each.effects) for number, each in enumerate(card.abilities)]
    for field, effects in (*lists, *effect_lists(card)):
        for effect in all_effects(effects):
            if effect.name:
                known = pack.locations if effect.code == words.PORTAL else pack.attachments
                if not known:
                    raise fault((*where, *field), "pack-no-attachment", value=effect.name)
                check_choice((*where, *field), effect.name, known)


def is_sealed(cards: list[Card]) -> bool:
    """No hero could open any door of the Entrance, even with every bonus that the pack has."""
    entrance, heroes = cards[0], [card for card in cards if isinstance(card, HeroCard)]
    assert isinstance(entrance, Location)
    effects = [effect for card in cards for effect in card.effects_in_all()]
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
            is_limited = getattr(card, "consumable", False) or getattr(card, "charges", 0) > 0
            check_ability(text, ability, str(where[0]), is_limited)
        abilities.append(ability)
    return abilities


def check_ability(text: str, ability: Ability, section: str, is_limited: bool) -> None:
    """Check an ability against its card. A limited card is a consumable, or has charges."""
    effects = all_effects(ability.effects)
    codes, trigger = [effect.code for effect in effects], ability.trigger
    if section not in HELD and (trigger == words.ON_GAIN or (words.DISCARD in codes and section != "attachments")):
        raise BadPack("phrase-not-held", phrase=text)
    has_an_end = ability.once or is_limited or any(effect.code == words.DISCARD for effect in ability.effects)
    has_fork = words.TEST in codes or words.CHOICE in codes
    may_repeat = trigger in (words.ON_USE, words.ON_MISS) or (trigger == words.ON_DYING and has_fork)
    if may_repeat and not (has_an_end or ability.cost):
        raise BadPack("phrase-endless", phrase=text)
    # `gain` can come before the first turn and in the middle of a draw, so it must leave the hero in place.
    if trigger == words.ON_GAIN and any(
        effect.code in (words.WOUND, words.LOOT, words.TEST) or effect.moves_hero_or_map() for effect in effects
    ):
        raise BadPack("phrase-gain", phrase=text)


def effects_of(where: Where, text: str) -> list[Effect]:
    with at(*where):
        effects = read_effects(text)
        if any(effect.code == words.DISCARD for effect in all_effects(effects)):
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
    kind, wanted = ("shift", words.SHIFTS) if where[0] == "shifts" else ("warp", (*words.WARPS, "recall", "portal"))
    if not any(words.EFFECTS[effect.code] in wanted for effect in all_effects(effects)):
        raise fault((*where, "effect"), "pack-needs-effect", choices=", ".join(wanted))
    return Upheaval(str(where[1]), kind, effects)


def read_gear(where: Where, card: fields.BoonFields) -> Gear:
    kind = "treasure" if where[0] == "treasures" else "boon"
    gear = Gear(str(where[1]), kind, abilities_of(where, card), getattr(card, "consumable", False))
    if card.category is not None:
        check_choice((*where, "category"), card.category, words.CATEGORIES)
        gear.category = card.category
    return gear


def read_rule(where: Where, card: fields.RuleFields) -> Rule:
    if not card.abilities and not card.manual.texts():
        raise fault((*where, "abilities"), "pack-empty-rule")
    return Rule(str(where[1]), abilities_of(where, card), card.on)


def read_location(where: Where, card: fields.LocationFields, guardians: dict[str, Monster]) -> Location:
    doors = []
    for side, text in enumerate(card.doors):
        with at(*where, "doors", side):
            doors.append(read_door(text))
    if all(door.is_wall for door in doors):
        raise fault((*where, "doors"), "pack-no-door")
    location = Location(str(where[1]), card.kind, abilities_of(where, card), card.glory, card.peril, doors)
    if card.terrain is not None:
        check_choice((*where, "terrain"), card.terrain, words.TERRAINS)
        location.terrain = card.terrain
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


def read_quest(
    where: Where, card: fields.QuestFields, places: dict[str, int], guardians: dict[str, Monster]
) -> QuestCard:
    common = {"name", "flavour", "manual", "picture", "kind", "rooms", "reward"}
    check_only(where, card, common | {QUEST_NEEDS[card.kind]} | QUEST_EXTRAS.get(card.kind, set()), card.kind)
    for number, room in enumerate(card.rooms):
        check_choice((*where, "rooms", number), room, places)
    if len(card.rooms) != (count := {"slay": 1, "escort": 2}.get(card.kind, len(card.rooms))):
        raise fault((*where, "rooms"), "pack-room-count", kind=card.kind, count=count)
    rooms, reward = [places[room] for room in card.rooms], effects_of((*where, "reward"), card.reward)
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
        if any(effect.code == words.GAIN_POINTS and effect.amount > 0 for effect in all_effects(quest.threat.failure)):
            raise fault((*where, "fail"), "pack-endless-tries")
    return quest
