"""The facts behind the screens that lie off the map: the towns, the gang builder and the story."""

from __future__ import annotations

from typing import Any

from lonetable.common.wording import Wording, manual_line
from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.chances.duel import duel_odds
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.opening import GoOn, Hire
from lonetable.games.dead_mans_hand.rules.roster import Recruit, excesses
from lonetable.games.dead_mans_hand.rules.scenes.duel import HIT
from lonetable.games.dead_mans_hand.rules.scenes.programme import STORIES
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
from lonetable.games.dead_mans_hand.rules.things import Pack
from lonetable.kit.narrator import Term


def town_terms(pack: Pack, words: Wording) -> dict[str, Term]:
    return {
        name: {
            "name": words.name(name),
            "hint": manual_line(words, pack.names[name]) or None,
            "rule": "table",
            "facts": {"picture": town.picture()},
        }
        for name, town in pack.towns.items()
    }


def scene_facts(scene: Scene, words: Wording) -> dict[str, Any]:
    story = next((name for name, scenes in STORIES.items() if scene in scenes), None)
    return {
        "story": story,
        "story_name": story and words.say(f"choice-story-{story}"),
        "counts_cards": scene.half_decks and not scene.is_duel,  # a deck that runs out may end it
    }


def stage_facts(state: Showdown, action: Action, words: Wording) -> dict[str, Any]:
    if isinstance(action, Hire):
        return {"muster": muster(state, action.seat)}
    if isinstance(action, GoOn):
        why = words.say(f"outcome-{state.story.verdicts[-1].reason}")
        return {"why": why, "carried": [each for seat in (GOOD, BAD) for each in carried(state, seat, words)]}
    if action is HIT:
        return {"busts": duel_odds(state).take.bust == 1}
    return {}


def muster(state: Showdown, seat: int) -> dict[str, Any]:
    """List everyone that the gang could hire, and whether the scene allows them."""
    gang, cast = state.sides[seat].gang, state.scene.cast(state.story, seat)
    recruits = [Recruit(rank, weapon) for rank in gang.ranks.values() for weapon in rank.weapons]
    legends = [legend for legend in state.game.pack.legends.values() if legend.gang == gang.id]
    recruits += [Recruit(gang.ranks[legend.rank], legend.weapon, legend) for legend in legends]
    return {
        "gang": gang.id,
        "scene": state.scene.id,
        "limit": cast.points,
        "recruits": [
            {
                "word": recruit.word(),
                "rank": recruit.rank.id,
                "weapon": recruit.weapon.id,
                "legend": recruit.legend and recruit.legend.id,
                "rep": recruit.rep,
                "allowed": not excesses([recruit], gang, cast),
            }
            for recruit in recruits
        ],
    }


def carried(state: Showdown, seat: int, words: Wording) -> list[dict[str, Any]]:
    """What the story so far changes for a side in the next scene."""
    story, gang = state.story, state.sides[seat].gang.id
    scene = state.scenes[len(story.verdicts)]
    usual, cast = scene.cast(UNTOLD, seat), scene.cast(story, seat)
    changes = {
        "card": story.extra_cards(seat, state.game.bonus_follows),
        "duellist": usual.points - cast.points,
        "stranger": usual.allows["gunhand"] - cast.allows["gunhand"],
    }
    facts = {"gang": gang, "points": cast.points, "usual": usual.points}
    return [
        {"kind": kind, "seat": seat, "text": words.say(f"carried-{kind}", facts)}
        for kind, amount in changes.items()
        if amount
    ]
