"""The options and presets, and the checks that span several options."""

from typing import Any

from lonetable.common.errors import BadOption
from lonetable.games.dungeon.rules.cards import HeroCard, Monster, Pack
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.options import Choice, ChoicePerSeat, Number, Option, Switch

RANDOM = "random"
MOST_PLAYERS = 4
USUAL_QUESTS = 3
PRESETS: dict[str, dict[str, Any]] = {
    AS_WRITTEN: {},
    "boss": {"variant": "boss"},
    "coop": {"mode": "coop"},
    "versus": {"mode": "versus"},
}


def house_rules(pack: Pack) -> list[Option]:
    return [
        Choice("variant", "classic", ("classic", "boss"), house_rule=False),
        Choice("mode", "solo", ("solo", "coop", "versus"), house_rule=False),
        Number("players", None, 1, MOST_PLAYERS, house_rule=False),
        ChoicePerSeat("hero", [RANDOM], (RANDOM, *(hero.id for hero in pack.heroes)), house_rule=False),
        Number("life", None, 1, 30),
        Number("wards", 3, 0, 9),
        Number("shop_size", 3, 1, 6),
        Number("quests", None, 1, 8),
        Number("turn_limit", 100, 1, 500),
        Choice("peril_gain", None, ("quiet", "always")),
        Choice("ties", "none", ("none", "both")),
        Switch("last_alive", False),
    ]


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
    if len(names) > players:
        raise BadOption("too-many-heroes", given=len(names), players=players)
    if len(pack.heroes) < players:
        raise BadOption("too-few-heroes", players=players, has=len(pack.heroes))
    for name in names:
        if name != RANDOM and names.count(name) > 1:
            raise BadOption("hero-twice", hero=name)
    heroes = {hero.id: hero for hero in pack.heroes}
    return [heroes.get(name) for name in names] + [None] * (players - len(names))


def finale_of(pack: Pack) -> list[Monster]:
    """Return the minion, which is the other monster with the highest peril, and then the boss."""
    bosses = [monster for monster in pack.monsters if monster.is_boss]
    others = [monster for monster in pack.monsters if not monster.is_boss]
    if not bosses or not others:
        raise BadOption("no-boss")
    return [max(others, key=lambda monster: monster.cost), bosses[0]]
