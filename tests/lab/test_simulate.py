import multiprocessing
from importlib.resources import files

import pytest

import lonetable
from lonetable.adapters.lab_workers import LocalWorkers
from lonetable.bots.playout import play_games
from lonetable.catalog import all_boxes, find_box
from lonetable.common.intervals import Rate
from lonetable.common.languages import LANGUAGES
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.simulate import Simulation
from lonetable.lab.spreadsheet import as_csv
from support.lab import finished, result


@pytest.fixture
def started():
    """Lists the processes that this test has started and that still run. Other tests keep theirs."""
    before = set(multiprocessing.active_children())
    return lambda: list(set(multiprocessing.active_children()) - before)


def small(**options):
    return lonetable.load("dead-and-alive", **{"size": 4, "character": "swat", **options})


def test_one_seed_gives_one_result_for_any_number_of_jobs(started):
    game = small()
    alone = finished(Simulation(game, ["steady"], 7, 301))
    assert alone.tally.counts() == play_games(game, [Steady(game)], alone.runs[0].plan.seed, 0, 301).counts()
    found = [result(Simulation(game, None, 7, 2000, precision=0.1), hired) for hired in (LocalWorkers(3, 0.005), None)]
    assert found[0] == found[1]
    assert started() == []


def test_another_seed_gives_other_games():
    first, second = (finished(Simulation(small(), ["random"], seed, 50)) for seed in (1, 2**64 + 1))
    assert first.tally.counts() != second.tally.counts()


def test_workers_play_with_the_pack_that_was_loaded(tmp_path):
    standard = (files("lonetable.games.dead_and_alive") / "pack/pack.toml").read_text(encoding="utf-8")
    for horde in range(1, 5):
        standard = standard.replace(f"zombies:{horde}", "bandage")
    pack = tmp_path / "peaceful.toml"
    pack.write_text(standard, encoding="utf-8")
    simulation = Simulation(lonetable.load("dead-and-alive", pack=pack, molotovs=False), ["steady"], 1, 20)
    pack.unlink()
    found = result(simulation, LocalWorkers(2))
    assert (found["reasons"], found["length"]["counts"]) == ({"escaped": 20}, [[22, 20]])


def test_one_bot_fills_all_seats_and_every_game_is_a_win_or_a_draw(toy):
    found = result(Simulation(lonetable.load("ambush"), ["random"], 3, 200))
    assert found["bots"] == ["random", "random"]
    assert (found["games"], found["draws"], sum(found["wins"])) == (200, *map(found["reasons"].get, ("level", "ahead")))


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        ([110, 90], "It is fair: no player wins less than 35% or more than 65% of games."),
        ([125, 75], "More games are needed"),
        ([40, 160], "Not fair: player 2 wins more than 65% of games."),
        ([100, 30], "Not fair: player 2 wins less than 35% of games."),
    ],
)
def test_the_verdict_on_fairness_follows_the_intervals(wins, words):
    simulation = Simulation(lonetable.load("dead-mans-hand"), ["steady"], 1, 200)
    simulation.tally.games, simulation.tally.wins = 200, wins
    findings = simulation.findings("en")
    assert findings.verdict[0].startswith(words)
    assert findings.tables[0].rows[1][0] == "Player 2 wins (Outlaws, seasoned)"


def test_unlike_bots_get_no_verdict_on_fairness():
    simulation = Simulation(lonetable.load("dead-mans-hand"), ["steady", "random"], 1, 200)
    simulation.tally.games, simulation.tally.wins = 200, [200, 0]
    assert simulation.findings("en").verdict == []


def test_a_precision_is_reached_without_many_games_to_spare():
    found = result(Simulation(small(), None, 1, 10**9, precision=0.06))
    assert 0.055 < found["rates"]["wins"][0]["high"] - found["rates"]["wins"][0]["low"] <= 0.06
    assert result(Simulation(small(), None, 1, 150, precision=0.06))["games"] == 150


def test_the_games_own_figures_add_up():
    found = result(Simulation(small(lives=3), None, 1, 400))
    for group in ("death-place", "death-crowd", "death-weapon"):
        assert sum(each["hits"] for each in found["figures"][group].values()) == found["reasons"]["killed"]
    assert 0 < sum(each["hits"] for each in found["figures"]["first-find"].values()) <= found["wins"][0]
    assert sum(count for _, count in found["length"]["counts"]) == 400
    assert 1 <= found["length"]["p10"] < found["length"]["mean"] < found["length"]["p90"] == 6


@pytest.mark.parametrize("game", all_boxes())
def test_every_games_figures_have_words_in_every_language(game):
    simulation = finished(Simulation(lonetable.load(game), None, 1, max(1, find_box(game).usual_games // 200)))
    assert len(simulation.data()["figures"]) >= 2
    for lang in LANGUAGES:
        words = find_box(game).narrate(simulation.game, lang).words
        assert all(words.say(f"study-{group}") for group in simulation.groups())
        assert simulation.findings(lang).verdict
    assert not [row for row in simulation.rows("ru") if row["name"].isascii() and not row["name"].isdecimal()]


def test_stopping_early_leaves_no_workers_and_a_result(started):
    simulation, workers = Simulation(small(), ["random"], 1, 10**9), LocalWorkers(2)
    next(share for share in simulation.run(Dispatcher(workers)) if share)
    workers.close()
    assert (simulation.data()["complete"], started()) == (False, [])


def test_a_lost_worker_is_an_error_and_not_a_short_count(started):
    workers = LocalWorkers(2)
    running = Simulation(small(), ["random"], 1, 10**9).run(Dispatcher(workers))
    next(running)
    started()[0].kill()
    with pytest.raises(lonetable.LonetableError, match="fewer --jobs"):
        list(running)
    workers.close()
    assert started() == []


def test_the_interval_of_a_difference_is_newcombes():
    """The first worked example of his 1998 paper."""
    assert Rate(56, 70).gap_to(Rate(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_names_stay_text_in_a_spreadsheet():
    rows = [{"name": name, "gap": -0.5} for name in ("=1+1", "\t@A1", 'a,"b"\nc')]
    assert as_csv(rows) == 'name,gap\n\'=1+1,-0.5\n\'@A1,-0.5\n"a,""b"" c",-0.5\n'
