"""`ID.FIELD=N` changes one figure of one card."""

from copy import deepcopy

import pytest

import lonetable
from lonetable import BadOption, BadPack
from lonetable.bots.playout import play_games
from lonetable.catalog import find_box
from lonetable.games.dead_and_alive.bots.best.layout import TableLayout
from lonetable.kit.figures import with_figures
from lonetable.lab.experiment import changes
from lonetable.lab.odds import known_odds
from lonetable.lab.varying import Variations
from lonetable.packs.loading import load_game, load_with_pack, standard_pack
from lonetable.printing.document import printout
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table

CHANGED = {
    "dead-and-alive": {"axe.bonus": 6},
    "dungeon": {"gravedigger.life": 9, "drowned-novice.copies": 20},
    "dead-mans-hand": {"rattlesnake.amount": 9, "steady-hand.amount": 9, "up-the-sleeve.amount": 4},
}
GAMES = {"dead-and-alive": 50, "dungeon": 3, "dead-mans-hand": 3}


def play_whole(game):
    tally = play_games(game, [find_box(game.id).bot("steady", game)] * game.seats, 1, 0, GAMES[game.id])
    return tally.steps, tally.wins


@pytest.mark.parametrize("name", CHANGED)
def test_a_changed_figure_plays_as_an_edited_pack_does(name):
    box, values = find_box(name), CHANGED[name]
    data = standard_pack(box)[0]
    before, changed = deepcopy(data), load_game(name, values)
    edited = load_with_pack(name, {}, with_figures(data, box.figures(data), values))
    assert data == before == changed.pack_data != edited.pack_data
    assert play_whole(changed) == play_whole(edited) != play_whole(load_game(name, {}))


@pytest.mark.parametrize("name", CHANGED)
def test_the_limits_are_those_of_the_pack(name):
    box = find_box(name)
    data = standard_pack(box)[0]
    figures = box.figures(data)
    for figure in {(each.kind_of_card, each.column): each for each in figures.values()}.values():
        for value, fault in ((figure.low - 1, "too low"), (figure.high + 1, "too high")):
            with pytest.raises(BadPack, match=fault):
                box.parse_pack(with_figures(data, figures, {figure.name: value}))


def test_a_record_keeps_the_change():
    game = load_game("dungeon", {"Gravedigger.Life": " 9"})
    again = import_record(export_record(Table.open(game)).encode()).game
    assert changes(again) == {"gravedigger.life": 9}


def test_a_figure_set_to_what_the_card_says_is_no_change():
    assert load_game("dungeon", {"gravedigger.life": 6}).options == load_game("dungeon", {}).options


def test_the_written_games_odds_are_not_claimed():
    assert known_odds(load_game("dead-and-alive", {}))
    assert not known_odds(load_game("dead-and-alive", {"axe.bonus": 3}))


def test_the_printout_names_the_change():
    assert "Axe: bonus: 6" in printout(load_game("dead-and-alive", {"axe.bonus": 6}), "en", "a4").html


def test_a_search_measures_its_change_from_the_card():
    search = Variations(load_game("dungeon", {"gravedigger.life": 9}), ["gravedigger.life=3..9:3"])
    assert [search.change(each) for each in search.each()] == [0.75, 0, 0.75]
    assert [changes(search.build_game(each)) for each in search.each()][:2] == [{"gravedigger.life": 3}, {}]


@pytest.mark.parametrize(
    ("name", "value", "told"),
    [
        ("drowned-novice.life", 0, "from 1 to 30"),
        ("drowned-novice.life", "two", "from 1 to 30"),
        ("drowned-novice.magic", 2, "That card has: drowned-novice.life, drowned-novice.melee"),
        ("drowned-novise.life", 2, 'Did you mean "drowned-novice"'),
        ("bad-blood.life", 2, 'no card "bad-blood" with a figure'),
    ],
)
def test_a_wrong_figure_is_explained(name, value, told):
    with pytest.raises(BadOption, match=told):
        lonetable.load("dungeon", **{name: value})


def test_a_figure_that_breaks_the_pack_is_blamed():
    with pytest.raises(BadOption, match=r"With marshal-quill.rep=12 the pack does not work: ready"):
        load_game("dead-mans-hand", {"marshal-quill.rep": 12})


def test_the_solver_keeps_a_table_for_each_figure():
    games = [load_game("dead-and-alive", options) for options in ({}, {"axe.bonus": 3})]
    assert len({TableLayout(game, 10**5, False).description() for game in games}) == 2
