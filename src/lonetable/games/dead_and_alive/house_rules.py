"""The options, whose defaults are the rules as written, and the presets."""

from typing import Any

from lonetable.core.dice import D6
from lonetable.games.dead_and_alive.rules.fight import FUMBLE_ON
from lonetable.games.dead_and_alive.rules.things import Pack
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.ladder import Rung
from lonetable.kit.options import AT_HAND, Choice, Number, Option, RuleSwitch, Switch

# As written. The rulebook gives these, whatever the house rules.
LIVES, SIZE, KILL_ON = 10, 12, 6

PRESETS: dict[str, dict[str, Any]] = {
    "scout": {"character": "police", "size": 8, "lives": 7, "kill_on": 4, "scouting": "near", "flee": True},
    AS_WRITTEN: {},
    "starter": {"character": "police", "size": 8, "lives": 20, "kill_on": 4},
}
DAILY = {"character": "police", "size": 8, "lives": 7, "kill_on": 4, "scouting": "near", "flee": True}
LADDER = (
    Rung(
        "setting-out", {"character": "police", "size": 8, "lives": 16, "kill_on": 4, "scouting": "near", "flee": True}
    ),
    Rung("long-way", {"size": 12}),
    Rung("alone", {"survivors": False}),
    Rung("hungry", {"lives": 12}),
    Rung("torn-bag", {"bag": 2}),
    Rung("wounded", {"lives": 9}),
    Rung("outskirts", {"size": 13}),
    Rung("fever", {"lives": 6}),
    Rung("suburbs", {"size": 16}),
    Rung("blackout", {"scouting": "off"}),
)


def house_rules(pack: Pack) -> list[Option]:
    characters = tuple(pack.characters)
    return [
        Choice("character", characters[0], characters, house_rule=False),
        *(RuleSwitch.of(rule.id, rule.is_on) for rule in pack.rules),
        Number("lives", LIVES, 1, 99),
        Number("size", SIZE, 4, 20),
        Number("bag", 4, 2, 8),
        Number("kill_on", KILL_ON, FUMBLE_ON + 1, D6.highest),
        Switch("survivors", True),
        Switch("molotovs", True),
        Switch("life_cap", False),
        Switch("safe_exit", False),
        Switch("afar_is_safe", False),
        Switch("loud_guns", False),
        Choice("scouting", "off", ("off", "near", "all")),
        Switch("flee", False),
        AT_HAND,
    ]
