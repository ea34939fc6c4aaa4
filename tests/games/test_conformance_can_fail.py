"""Each conformance check catches a toy that is broken in the way it looks for."""

import pytest

from lonetable.catalog import LOADED
from lonetable.conformance import checks
from lonetable.conformance.replaying import records_replay_alike
from lonetable.table.record_files import read_record
from support.playing import nth_script, run_check, scripts
from support.toy import flawed
from support.variants import Variant
from support.words import everything_has_words

CHECKS = {check.__name__: check for check in [*checks.CHECKS, everything_has_words]}


@pytest.fixture
def broken(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def variant(flaw):
        box = flawed.FLAWED[flaw]
        monkeypatch.setitem(LOADED, box.id, box)
        return Variant(box, "broken", {})

    return variant


@pytest.mark.parametrize(
    ("flaw", "complaint"),
    [(flawed.DeadEnd, "a dead end"), (flawed.Endless, "does not end"), (flawed.Doubled, "offered twice")],
)
def test_play_catches(broken, flaw, complaint):
    with pytest.raises(AssertionError, match=complaint):
        nth_script(broken(flaw), 0)


@pytest.mark.parametrize(
    ("flaw", "check", "complaint"),
    [
        (flawed.TupleInView, "views_are_plain_json_of_their_own", "not plain JSON"),
        (flawed.LentList, "views_are_plain_json_of_their_own", "shares a list"),
        (flawed.SharedPawns, "a_copy_shares_nothing_that_changes", "changed the original"),
        (flawed.FinedForTrying, "an_illegal_action_changes_nothing", "changed the state"),
        (flawed.PaidWhenHeard, "listening_changes_nothing", "when someone listens"),
        (flawed.SilentDice, "every_chance_step_reports_an_event", "is not reported"),
        (flawed.Forgetful, "a_snapshot_restores_the_game", "restored game differs"),
        (flawed.Forgetful, "no_field_is_forgotten", "loading forgets"),
        (flawed.Forgetful, "undos_and_reloads_restore_everything", "reloaded game differs"),
        (flawed.SharedPawns, "undos_and_reloads_restore_everything", "undo led somewhere else"),
        (flawed.NeverRedealt, "imagining_keeps_the_view_and_varies_the_rest", "dealt afresh"),
        (flawed.OpenHands, "imagining_keeps_the_view_and_varies_the_rest", "own view"),
        (flawed.Wordless, "everything_has_words", "no words"),
        (flawed.Untranslated, "everything_has_words", "Latin letters"),
    ],
)
def test_a_check_catches(broken, flaw, check, complaint):
    with pytest.raises(AssertionError, match=complaint):
        run_check(CHECKS[check], broken(flaw))


def test_a_view_in_hash_order_replays_differently(broken):
    with pytest.raises(AssertionError, match="differs in another process"):
        records_replay_alike(scripts(broken(flawed.HashOrdered))[:1], "support.replaying")


def test_a_failing_game_saves_its_record_and_names_it(broken, tmp_path):
    with pytest.raises(AssertionError) as failure:
        nth_script(broken(flawed.DeadEnd), 1)
    [path] = (tmp_path / "failed-games").iterdir()
    assert str(path) in failure.value.__notes__[0]
    stuck = read_record(path).state
    assert (stuck.outcome, stuck.actions(), stuck.chances()) == (None, [], [])
