"""The options and presets, and the checks that span several options."""

from __future__ import annotations

from typing import Any

from lonetable.common.errors import BadOption, IllegalAction
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN
from lonetable.games.dead_mans_hand.rules.gangs import GANGS
from lonetable.games.dead_mans_hand.rules.roster import Recruit, checked_roster
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import GUNFIGHT
from lonetable.games.dead_mans_hand.rules.scenes.programme import SCENES, STORIES
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene
from lonetable.games.dead_mans_hand.rules.scenes.standoff import STANDOFF
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
from lonetable.games.dead_mans_hand.rules.things import Pack
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.options import Choice, Number, Option, Switch, Text

SIDE_OPTIONS = ("good", "bad")
PRESETS: dict[str, dict[str, Any]] = {
    "first-gunfight": {"scene": STANDOFF.id, "setup": "quick"},
    "quick": {"setup": "quick"},
    AS_WRITTEN: {},
    **{story: {"story": story} for story in STORIES},
}


def house_rules(pack: Pack) -> list[Option]:
    return [
        Choice("good", "lawmen", ("lawmen", "cowboys"), house_rule=False),
        Choice("bad", "outlaws", ("outlaws", "desperados"), house_rule=False),
        Choice("scene", None, tuple(SCENES), house_rule=False),
        Choice("story", None, tuple(STORIES), house_rule=False),
        Choice("setup", "manual", ("manual", "quick"), house_rule=False),
        Choice("town", None, (*pack.towns, NEW_TOWN)),
        Choice("victory", "last", ("last", "points")),
        Choice("bonus", "first", ("first", "previous")),
        Switch("drunk", False),
        Switch("herd", False),
        Switch("solid_obstacles", False),
        Number("turn_limit", 30, 1, 200),
        Text("good_gang", None),
        Text("bad_gang", None),
    ]


def scenes_of(options: dict[str, Any]) -> list[Scene]:
    if options["scene"] and options["story"]:
        raise BadOption("scene-and-story", scene=options["scene"], story=options["story"])
    return STORIES[options["story"]] if options["story"] else [SCENES[options["scene"] or GUNFIGHT.id]]


def given_roster(options: dict[str, Any], seat: int, pack: Pack) -> list[Recruit]:
    """Read a side's gang option, which must fit a story's last scene. Without one the list is empty."""
    option = f"{SIDE_OPTIONS[seat]}_gang"
    if not options[option]:
        return []
    scene = scenes_of(options)[-1]
    try:
        return checked_roster(options[option], GANGS[options[SIDE_OPTIONS[seat]]], scene.cast(UNTOLD, seat), pack)
    except IllegalAction as fault:
        raise BadOption("gang-option", option=option, scene=scene.id, fault=fault) from None
