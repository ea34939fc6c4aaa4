"""The facts behind the screens that lie off the map: the towns, the gang builder and the story."""

from __future__ import annotations

from typing import Any

from lonetable.common.wording import Wording, manual_line
from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.chances.duel import duel_odds
from lonetable.games.dead_mans_hand.narration.scene_text import SceneText, clause_facts
from lonetable.games.dead_mans_hand.rules.duel import HIT
from lonetable.games.dead_mans_hand.rules.mustering import Hire
from lonetable.games.dead_mans_hand.rules.opening import GoOn
from lonetable.games.dead_mans_hand.rules.roster import Recruit, excesses
from lonetable.games.dead_mans_hand.rules.scenes.casting import carried, cast_for, present_cast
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


def stage_facts(state: Showdown, action: Action, words: Wording) -> dict[str, Any]:
    if isinstance(action, Hire):
        return {"muster": muster(state, action.seat)}
    if isinstance(action, GoOn):
        why = words.say(f"outcome-{state.story.verdicts[-1].reason}")
        return {"why": why, "carried": carried_over(state, words)}
    if action is HIT:
        return {"busts": duel_odds(state).take.bust == 1}
    return {}


def muster(state: Showdown, seat: int) -> dict[str, Any]:
    """List everyone that the gang could hire, and whether the scene allows them."""
    gang, cast = state.sides[seat].gang, present_cast(state, seat)
    recruits = [Recruit(rank, weapon) for rank in gang.ranks.values() for weapon in rank.weapons]
    legends = [legend for legend in state.game.pack.legends.values() if legend.gang == gang.id]
    recruits += [Recruit(gang.ranks[legend.rank], legend.weapon, legend) for legend in legends]
    return {
        "gang": gang.id,
        "looks": gang.looks,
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


def carried_over(state: Showdown, words: Wording) -> list[dict[str, Any]]:
    """List what the story so far changes for each side in the next scene."""
    game, story, changes = state.game, state.story, []
    scene = state.scenes[len(story.verdicts)]
    roles = {role: name for each in state.scenes for role, name in SceneText(game, each, words).roles.items()}
    for seat, gang in enumerate(game.gangs):
        usual, cast = (cast_for(game, told, scene, seat) for told in (UNTOLD, story))
        for clause in carried(game, story, scene, seat):
            facts = clause_facts(clause, roles) | {"gang": gang.id, "points": cast.points, "usual": usual.points}
            text = words.say(f"carried-{clause.word}", facts)
            changes.append({"kind": clause.word, "seat": seat, "role": clause.role or None, "text": text})
    return changes
