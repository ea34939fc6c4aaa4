"""The options and presets, and the checks that span several options."""

from __future__ import annotations

from typing import Any

from lonetable.common.errors import BadOption, IllegalAction
from lonetable.games.dead_mans_hand.pack.built_in import old_scenes
from lonetable.games.dead_mans_hand.pack.scene_schema import MOST_GANGS
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN
from lonetable.games.dead_mans_hand.rules.fitting import misfit, suitable_towns, takes_new_town
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.roster import Recruit, checked_roster, fit_roster, roster_faults
from lonetable.games.dead_mans_hand.rules.scenes.casting import cast_for
from lonetable.games.dead_mans_hand.rules.script import BAD, GOOD, GUNFIGHT, Plot
from lonetable.games.dead_mans_hand.rules.story import UNTOLD, Story
from lonetable.games.dead_mans_hand.rules.things import Pack
from lonetable.kit.box import AS_WRITTEN
from lonetable.kit.ladder import Rung
from lonetable.kit.options import Choice, Lineup, MigrationSwitch, Number, Option, Switch, Text

SIDE_OPTIONS = ("good", "bad")
USUAL_GANGS = ("lawmen", "outlaws")
STANDOFF = "standoff"  # the scene to learn on
PRESETS: dict[str, dict[str, Any]] = {
    "first-gunfight": {"scene": STANDOFF, "setup": "quick"},
    "quick": {"setup": "quick"},
    AS_WRITTEN: {},
    "three-gangs": {"factions": ["lawmen", "outlaws", "cowboys"], "setup": "quick"},
    **{story: {"story": story} for story in ("jailbreak", "feud", "stranger", "raid")},
    "miniatures": {"miniatures": True},
}
DAILY = {"setup": "quick", "points": 15}
LADDER = (
    Rung("greenhorns", {"setup": "quick", "points": 12, "scene": "gunfight", "edge": -2}),
    Rung("night-watch", {"scene": "jailbreak-3", "edge": 3}),
    Rung("fair-fight", {"scene": "gunfight", "edge": 0}),
    Rung("raiders", {"scene": "raid-3", "edge": 0}),
    Rung("hired-guns", {"scene": "gunfight", "edge": 4}),
    Rung("leaderless", {"scene": "feud-2", "edge": 3}),
    Rung("bad-blood", {"scene": "feud-3", "edge": 5}),
    Rung("siege", {"scene": "jailbreak-3", "edge": 8}),
    Rung("outgunned", {"scene": "gunfight", "edge": 7}),
    Rung("high-noon", {"edge": 8}),
)


def house_rules(pack: Pack) -> list[Option]:
    def gangs_against(seat: int) -> tuple[str, ...]:
        return tuple(name for name, gang in pack.gangs.items() if gang.side != seat or name == USUAL_GANGS[1 - seat])

    return [
        Choice("good", USUAL_GANGS[GOOD], gangs_against(BAD), house_rule=False),
        Choice("bad", USUAL_GANGS[BAD], gangs_against(GOOD), house_rule=False),
        Lineup("factions", None, tuple(pack.gangs), 2, MOST_GANGS, SIDE_OPTIONS, house_rule=False),
        Choice("scene", None, tuple(pack.scenes), house_rule=False),
        Choice("story", None, tuple(pack.stories), house_rule=False),
        Choice("setup", "manual", ("manual", "quick"), house_rule=False),
        Choice("town", None, (*pack.towns, NEW_TOWN)),
        Number("points", None, 10, 42),
        Number("edge", 0, -10, 21),
        Choice("victory", "last", ("last", "points")),
        Choice("bonus", "first", ("first", "previous")),
        Switch("drunk", False),
        Switch("herd", False),
        Switch("joker_first", False),
        Switch("reshuffle", False),
        Switch("solid_obstacles", False),
        MigrationSwitch("old_scenes", False),
        Number("turn_limit", 30, 1, 200),
        Switch("miniatures", False),
        Text("good_gang", None),
        Text("bad_gang", None),
    ]


def plot_of(options: dict[str, Any], pack: Pack) -> Plot:
    if options["scene"] and options["story"]:
        raise BadOption("scene-and-story", scene=options["scene"], story=options["story"])
    scenes, stories = old_scenes() if options["old_scenes"] else ({}, {})
    if options["story"]:
        return (pack.stories | stories)[options["story"]]
    return Plot("", {}, [(pack.scenes | scenes)[options["scene"] or GUNFIGHT]], [])


def gangs_of(options: dict[str, Any], pack: Pack) -> list[Gang]:
    """List the factions by seat: those of `factions`, or else the good side's and the bad side's."""
    names = options["factions"] or [options[side] for side in SIDE_OPTIONS]
    if options["factions"] is not None and len(options["factions"]) < 2:
        raise BadOption("too-few-factions")
    for name in names:
        if names.count(name) > 1:
            raise BadOption("faction-twice", faction=name)
    for side, usual, name in zip(SIDE_OPTIONS, USUAL_GANGS, names, strict=False):
        if options[side] not in (usual, name):
            raise BadOption("factions-and-side", option=side, value=options[side], factions=",".join(names))
    return [pack.gangs[name] for name in names]


def check_set_up(game: DeadMansHand) -> None:
    """Refuse options that leave a scene with too many gangs, a gang that can't be hired, or no town."""
    # The worst case: every role has fallen on every side.
    worst = Story([], [(seat, clause.role) for clause in game.plot.carry for seat in range(game.seats)])
    for scene in game.scenes:
        if game.seats > scene.most_gangs():
            raise BadOption("too-many-factions", scene=scene.id, most=scene.most_gangs(), count=game.seats)
        for seat, gang in enumerate(game.gangs):
            cast = cast_for(game, worst, scene, seat)
            if faults := roster_faults(fit_roster([], gang, cast), gang, cast):
                raise BadOption("no-gang-fits", faction=gang.id, scene=scene.id, fault=faults[0])
    if game.town in game.pack.towns and (fault := misfit(game, game.pack.towns[game.town], game.town)):
        raise BadOption("town-option", town=game.town, fault=fault)
    if not takes_new_town(game) and (game.town == NEW_TOWN or not suitable_towns(game)):
        raise BadOption("own-town-only")


def given_roster(game: DeadMansHand, options: dict[str, Any], seat: int) -> list[Recruit]:
    """Read a side's gang option, which must fit a story's last scene. Without one the list is empty."""
    if seat >= len(SIDE_OPTIONS) or not options[option := f"{SIDE_OPTIONS[seat]}_gang"]:
        return []
    scene = game.scenes[-1]
    try:
        return checked_roster(options[option], game.gangs[seat], cast_for(game, UNTOLD, scene, seat), game.pack)
    except IllegalAction as fault:
        raise BadOption("gang-option", option=option, scene=scene.id, fault=fault) from None
