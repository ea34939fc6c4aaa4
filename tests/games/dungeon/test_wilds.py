"""The second box: its make-up, its art, and whole games alone and mixed. Its rates are in benchmarks/wilds.py."""

import re
from xml.etree.ElementTree import tostring

import pytest

import lonetable
from lonetable.bots.playout import play_out
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.kit.printing.art import read_sheet, referenced_ids
from lonetable.packs.layers import things_of
from lonetable.packs.library import own_name, pack_files, remove_pack, standard_data
from lonetable.packs.loading import find_pack
from lonetable.packs.reading import read_pack
from lonetable.printing.document import printout

BOX = find_box("dungeon")
WILDS = find_pack(BOX, "wilds")
CARDS = {card: fields for (_, card), fields in things_of(WILDS).items()}


def pictures(pack):
    legend = BOX.narrate(lonetable.load("dungeon", pack=pack), "en").legend()
    return {card: term["facts"]["picture"] for card, term in legend["cards"].items()}


def test_it_has_as_many_cards_of_each_kind_as_the_first_box():
    sizes = {name: len(section) for name, section in standard_data(BOX).items() if isinstance(section, dict)}
    assert {name: len(WILDS[name]) for name in sizes} == sizes


@pytest.mark.parametrize("other", ["standard", "example"])
def test_it_shares_no_id_with_our_other_packs(other):
    assert not CARDS.keys() & {card for _, card in things_of(find_pack(BOX, other))}


def test_the_check_finds_no_fault_and_no_slip():
    reading = read_pack("wilds.toml", pack_files(BOX)["wilds"].read_bytes())
    assert (reading.faults, reading.notes) == ([], [])


def test_every_card_is_written_in_both_languages():
    for card, fields in CARDS.items():
        for text in (fields["name"], fields["flavour"]):
            assert re.search("[a-z]", text["en"]), card
            assert re.fullmatch("[^a-zA-Z]+", text["ru"]), card


def test_every_location_has_a_terrain_and_all_that_a_card_asks_for_is_in_the_box():
    abilities = " ".join(ability for fields in CARDS.values() for ability in fields.get("abilities", []))
    assert set(re.findall(r"\bin (\w+)", abilities)) <= {place["terrain"] for place in WILDS["locations"].values()}
    assert set(re.findall(r"\bwith (\w+)", abilities)) <= {fields.get("category") for fields in CARDS.values()}


def test_every_card_has_a_picture_of_its_own():
    sheet = read_sheet(BOX.folder / "board/art", "late-wilds")
    assert pictures("wilds") == {card: ["late-wilds", card] for card in CARDS}
    assert len({tostring(sheet[card][0]) for card in CARDS}) == len(CARDS)
    assert {shape for card in CARDS for shape in referenced_ids(sheet[card])} <= sheet.keys()


def test_the_first_box_never_asks_for_that_sheet():
    assert "late-wilds" not in {sheet for sheet, _ in pictures("standard").values()}


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_printout_has_every_picture(low_ink):
    made = printout(lonetable.load("dungeon", pack="wilds"), "ru", "a4", low_ink=low_ink)
    assert set(re.findall(r'<symbol id="late-wilds-([\w-]+)"', made.html)) == CARDS.keys() - WILDS["rules"].keys()


def test_it_cannot_be_deleted_and_a_copy_does_not_keep_its_name():
    remove_pack(BOX, "wilds")
    assert pack_files(BOX)["wilds"].is_file()
    assert own_name(BOX, WILDS) == {}


@pytest.mark.parametrize(("is_on", "life", "peril"), [(True, 4, 5), (False, 6, 1)])
def test_twelve_turns_in_the_camp_cost_life_and_raise_peril(is_on, life, peril):
    state, dice = lonetable.load("dungeon", pack="wilds", **{"dragon-wakes.on": is_on}).start(), Rng(1, 0)
    while state.round < 13:
        if state.turn == lonetable.CHANCE:
            state.do(state.step.sample(state, dice))
        else:
            state.apply("end" if "end" in state.actions() else state.actions()[0])
    assert (state.heroes[0].life, state.heroes[0].peril) == (life, peril)


@pytest.mark.parametrize("pack", ["wilds", "standard+wilds"])
@pytest.mark.parametrize("options", [{}, {"variant": "boss"}, {"mode": "coop"}, {"mode": "versus"}], ids=str)
@pytest.mark.parametrize(("bot", "games"), [("random", 5), ("steady", 5), ("best", 1)])
def test_bots_play_it_to_the_end(pack, options, bot, games):
    game = lonetable.load("dungeon", pack=pack, turn_limit=10 if bot == "best" else 100, **options)
    for number in range(games):
        state = game.start()
        play_out(state, [BOX.bot(bot, game)] * game.seats, Rng(21, 2 * number), Rng(21, 2 * number + 1))
        assert state.outcome is not None
