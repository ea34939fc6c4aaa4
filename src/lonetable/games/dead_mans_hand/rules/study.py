"""What the lab counts when a scene or a story is over."""

from __future__ import annotations

from lonetable.core.study import LENGTH, Study
from lonetable.games.dead_mans_hand.rules.pieces import OUT
from lonetable.games.dead_mans_hand.rules.script import GOOD
from lonetable.games.dead_mans_hand.rules.state import Showdown


def study_showdown(state: Showdown, study: Study) -> None:
    """Count a finished game's figures. Of a story, only the last scene is still on the table."""
    study.count(LENGTH, str(state.round))
    if state.town_id in state.game.pack.towns:
        study.rate("town", state.town_id, state.outcome is not None and GOOD in state.outcome.winners)
    for model in state.models:
        study.rate("rank", model.recruit.rank.id, model.status == OUT)
        study.rate("weapon", model.recruit.weapon.id, model.status == OUT)
