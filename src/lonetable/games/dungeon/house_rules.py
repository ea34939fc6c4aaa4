"""The options and presets, and the checks that span several options."""

from typing import Any

from lonetable.common.errors import BadOption, nearest
from lonetable.games.dungeon.rules.cards import NOWHERE, HeroCard, Monster, Pack
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.ladder import Rung
from lonetable.kit.options import AT_HAND, Choice, ChoicePerSeat, Number, Option, RuleSwitch, Switch

RANDOM = "random"
MOST_PLAYERS = 4
USUAL_QUESTS = 3
PRESETS: dict[str, dict[str, Any]] = {
    AS_WRITTEN: {},
    "boss": {"variant": "boss"},
    "coop": {"mode": "coop"},
    "versus": {"mode": "versus"},
}
DAILY = {"life": 7, "quests": 2}
LADDER = (
    Rung("pilgrimage", {"life": 11, "quests": 2}),
    Rung("bare-shelves", {"shop_size": 1}),
    Rung("rising-dread", {"peril_gain": "always"}),
    Rung("damp", {"life": 9}),
    Rung("tide", {"turn_limit": 30}),
    Rung("cough", {"life": 7}),
    Rung("no-refuge", {"wards": 0}),
    Rung("third-vow", {"quests": 3}),
    Rung("last-breath", {"life": 5}),
    Rung("flood", {"turn_limit": 18}),
)


def house_rules(pack: Pack) -> list[Option]:
    return [
        Choice("variant", "classic", ("classic", "boss"), house_rule=False),
        Choice("mode", "solo", ("solo", "coop", "versus"), house_rule=False),
        Number("players", None, 1, MOST_PLAYERS, house_rule=False),
        ChoicePerSeat("hero", [RANDOM], (RANDOM, *(hero.id for hero in pack.heroes)), house_rule=False),
        *choice_among("entrance", list(pack.by_entrance)),
        *choice_among("boss", [boss.id for boss in pack.bosses]),
        *(RuleSwitch.of(rule.id, rule.is_on) for rule in pack.rules),
        Number("life", None, 1, 30),
        Number("wards", 3, 0, 9),
        Number("shop_size", 3, 1, 6),
        Number("quests", None, 1, 8),
        Number("turn_limit", 100, 1, 500),
        Choice("peril_gain", None, ("quiet", "always")),
        Choice("ties", "none", ("none", "both")),
        Switch("last_alive", False),
        AT_HAND,
    ]


def choice_among(name: str, cards: list[str]) -> list[Option]:
    """Offer a choice if there is one. The default is the last, which comes from the topmost layer."""
    return [Choice(name, cards[-1], tuple(cards), house_rule=False)] if len(cards) > 1 else []


def count_players(options: dict[str, Any]) -> int:
    mode = options["mode"]
    players: int = options["players"] or (1 if mode == "solo" else 2)
    if mode == "versus" and options["variant"] == "boss":
        raise BadOption("boss-versus")
    if mode == "solo" and players > 1:
        raise BadOption("solo-for-many", players=players, variant=options["variant"])
    if mode != "solo" and players == 1:
        raise BadOption("many-for-one", mode=mode)
    return players


def count_quests(options: dict[str, Any], pack: Pack) -> int:
    players = count_players(options)
    quests: int = options["quests"] or (players + 1 if options["mode"] == "coop" else USUAL_QUESTS)
    dealt = players * (quests - 1) + 1 if options["mode"] == "versus" else quests
    if dealt > len(pack.quests):
        raise BadOption("too-few-quests", needed=dealt, has=len(pack.quests))
    return quests


def chosen_heroes(options: dict[str, Any], pack: Pack) -> list[HeroCard | None]:
    """List each seat's hero, with None where one is to be drawn."""
    players, names = count_players(options), options["hero"]
    if isinstance(pack.by_id.get(on_trial := options[AT_HAND.name]), HeroCard) and on_trial not in names:
        names = [on_trial, *names[1:]]
    if len(names) > players:
        raise BadOption("too-many-heroes", given=len(names), players=players)
    if len(pack.heroes) < players:
        raise BadOption("too-few-heroes", players=players, has=len(pack.heroes))
    for name in names:
        if name != RANDOM and names.count(name) > 1:
            raise BadOption("hero-twice", hero=name)
    heroes = {hero.id: hero for hero in pack.heroes}
    return [heroes.get(name) for name in names] + [None] * (players - len(names))


def chosen_boss(options: dict[str, Any], pack: Pack) -> Monster | None:
    return next((boss for boss in pack.bosses if boss.id == options.get("boss", boss.id)), None)


def finale_of(options: dict[str, Any], pack: Pack) -> list[Monster]:
    """Return the minion, which is the other monster with the highest peril, and then the boss."""
    boss, others = chosen_boss(options, pack), [monster for monster in pack.monsters if not monster.is_boss]
    if boss is None or not others:
        raise BadOption("no-boss")
    return [max(others, key=lambda monster: monster.cost), boss]


def card_at_hand(options: dict[str, Any], pack: Pack) -> int:
    """Return the card that comes first, if one is on trial. One that is in no deck comes by the card that names it."""
    name = options[AT_HAND.name]
    if not name:
        return NOWHERE
    if name not in pack.by_id:
        raise BadOption("unknown-card", card=name, nearest=nearest(name, pack.by_id))
    card = pack.by_id[name]
    hosts = [quest.index for quest in pack.quests if quest.monster is card]
    hosts += [place.index for place in pack.locations if place.hazard and place.hazard.monster is card]
    if card.kind == "attachment":
        hosts += [each.index for each in pack.cards if any(effect.name == name for effect in each.effects_in_all())]
    return hosts[0] if hosts else card.index
