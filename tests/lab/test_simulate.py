import multiprocessing
from importlib.resources import files

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.lab.batches import Batches, Plan
from lonetable.lab.simulate import simulate


def counts(plan, games, jobs=1):
    *_, last = simulate(plan, games, jobs)
    return last.tally.counts()


def test_one_seed_gives_one_result_for_any_number_of_jobs():
    plan = Plan.of(lonetable.load("dead-and-alive", size=4, character="swat"), ["steady"], seed=7)
    in_one_batch = play_games(*plan.set_out(), plan.seed, 0, 301).counts()
    assert counts(plan, 301) == counts(plan, 301, jobs=3) == in_one_batch
    assert multiprocessing.active_children() == []


def test_another_seed_gives_other_games():
    game = lonetable.load("dead-and-alive")
    assert counts(Plan.of(game, ["random"], 1), 50) != counts(Plan.of(game, ["random"], 2**64 + 1), 50)


def test_workers_play_with_the_pack_that_was_loaded(tmp_path):
    standard = (files("lonetable.games.dead_and_alive") / "pack.toml").read_text(encoding="utf-8")
    for horde in range(1, 5):
        standard = standard.replace(f"zombies:{horde}", "bandage")
    pack = tmp_path / "peaceful.toml"
    pack.write_text(standard, encoding="utf-8")
    plan = Plan.of(lonetable.load("dead-and-alive", pack=pack, molotovs=False), ["steady"], 1)
    pack.unlink()
    assert counts(plan, 20, jobs=2)[3:] == ([20], {"escaped": 20})


def test_one_bot_fills_all_seats_and_every_game_is_a_win_or_a_draw(toy):
    plan = Plan.of(lonetable.load("ambush"), ["random"], 3)
    games, _, draws, wins, reasons = counts(plan, 200)
    assert plan.bots == ("random", "random")
    assert (games, draws, sum(wins)) == (200, reasons["level"], reasons["ahead"])


def test_batches_follow_the_clock_and_cover_every_game_once():
    batches, taken = Batches(100), []
    for seconds in (0.0, 0.0, 0.2, 9.0, 0.0, 0.0, 0.0, 0.0):
        taken.append(batches.take())
        batches.timed(taken[-1][1], seconds)
    assert taken == [(0, 1), (1, 4), (5, 16), (21, 8), (29, 1), (30, 4), (34, 16), (50, 50)]
    assert batches.take() is None


def test_stopping_early_leaves_no_workers():
    running = simulate(Plan.of(lonetable.load("dead-and-alive"), ["random"], 1), 10**9, jobs=2)
    assert next(running).tally.games == 1
    running.close()
    assert multiprocessing.active_children() == []


def test_a_lost_worker_is_an_error_and_not_a_short_count():
    running = simulate(Plan.of(lonetable.load("dead-and-alive"), ["random"], 1), 10**9, jobs=2)
    next(running)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(lonetable.LonetableError) as caught:
        list(running)
    assert caught.value.cause == "worker-lost"
    assert "fewer --jobs" in str(caught.value)
    assert multiprocessing.active_children() == []
