"""Joins the rules into a game that can be played. It stands apart so that states and pieces import no rules."""

from __future__ import annotations

from typing import Any

from lonetable.core.adjusting import Dial
from lonetable.core.study import Study
from lonetable.games.dead_mans_hand.adjusting import showdown_dials
from lonetable.games.dead_mans_hand.house_rules import check_set_up, gangs_of, given_roster, plot_of
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.opening import between_scenes, set_out
from lonetable.games.dead_mans_hand.rules.snapshot import load_showdown, save_showdown
from lonetable.games.dead_mans_hand.rules.state import Showdown, new_sides
from lonetable.games.dead_mans_hand.rules.study import study_showdown
from lonetable.games.dead_mans_hand.rules.things import Pack
from lonetable.games.dead_mans_hand.rules.view import show_showdown


class PlayableDeadMansHand(DeadMansHand):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        super().__init__(options, pack, gangs_of(options, pack), plot_of(options, pack))
        check_set_up(self)
        self.rosters = [given_roster(self, options, seat) for seat in range(self.seats)]

    def blank(self) -> Showdown:
        return Showdown(self, self.scenes, new_sides(self, self.scenes[0]))

    def set_up(self, state: Showdown) -> None:
        set_out(state)

    def lead_on(self, state: Showdown) -> None:
        between_scenes(state)

    def handle_short_deck(self, state: Showdown) -> bool:
        step = state.step
        if isinstance(step, SideDraw) and step.is_short(state):
            step.run_out(state)
            return True
        return False

    def show(self, state: Showdown, seat: int) -> dict[str, Any]:
        return show_showdown(state, seat)

    def show_public(self, state: Showdown) -> dict[str, Any]:
        return show_showdown(state, None)

    def dials(self, state: Showdown) -> list[Dial]:
        return showdown_dials(state)

    def note_figures(self, state: Showdown, study: Study) -> None:
        study_showdown(state, study)

    def save(self, state: Showdown) -> dict[str, Any]:
        return save_showdown(state)

    def load(self, state: Showdown, saved: dict[str, Any]) -> None:
        load_showdown(state, saved)
