"""What the lab counts when a descent is over."""

from __future__ import annotations

from lonetable.core.study import LENGTH, Study
from lonetable.games.dungeon.rules.state import Delve


def study_delve(state: Delve, study: Study) -> None:
    winners = () if state.outcome is None else state.outcome.winners
    study.count(LENGTH, str(state.round))
    for hero in state.heroes:
        is_won = hero.seat in winners
        study.rate("hero", hero.card.id, is_won)
        for card in hero.treasures():
            study.rate("treasure", card.id, is_won)
        if hero.is_dead:
            study.count("death-place", state.location(hero.place).id)
            study.count("death-level", str(hero.level))
    for _, left in state.spoils:
        study.rate("treasure", state.card(left).id, bool(winners) and not state.game.is_versus)
    if not state.game.is_versus:  # a dead rival's quests leave no trace
        for quest in state.quests:
            study.rate("quest", quest.card.id, bool(winners))
        for done, _ in state.finished:
            study.rate("quest", state.card(done).id, bool(winners))
