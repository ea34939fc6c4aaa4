"""What a take-back says that it would undo."""

from dataclasses import replace

import pytest

from lonetable.app.seat_view import take_back_label
from lonetable.core.events import EVERYONE
from lonetable.core.rng import Rng
from lonetable.packs.loading import load_game
from lonetable.table.table import Table
from lonetable.table.undo import find_undo


def moments(game, options):
    """Yield a game of two people, with each seat that could ask for a take-back, as it is played at random."""
    table, rng = Table.open(load_game(game, options), ["human"] * 2, "computer", seed=3), Rng(3)
    for _ in range(60):
        if table.awaited is None:
            return
        choices = table.choices(table.awaited)
        table.act(table.awaited, choices[rng.below(len(choices))].text())
        yield from ((table, seat) for seat in (0, 1) if table.undo_kind(seat) == "take-back")


@pytest.mark.parametrize(("game", "options"), [("dungeon", {"mode": "coop", "players": 2}), ("dead-mans-hand", {})])
def test_it_quotes_a_public_line_from_what_is_undone(game, options):
    quoted = 0
    for table, seat in moments(game, options):
        label, narrator = take_back_label(table, seat, "en"), table.narrator("en")
        if label.startswith("This is undone"):
            kept = find_undo(table.record, seat).steps
            lines = [narrator.event(event)["text"] for step, event in table.record.events(EVERYONE) if step > kept]
            assert label.endswith(f"“{next(filter(None, lines))}”")
            quoted += 1
    assert quoted > 5


def test_it_does_not_tell_whether_a_seat_that_passed_could_have_played():
    compared = 0
    for table, seat in moments("dead-mans-hand", {}):
        label, entries = take_back_label(table, seat, "ru"), table.record.entries
        for forced in (True, False):
            table.record.entries = [replace(each, forced=forced) if each.action == "pass" else each for each in entries]
            assert take_back_label(table, seat, "ru") == label
        table.record.entries = entries
        compared += "не дальше" in label
    assert compared > 5
