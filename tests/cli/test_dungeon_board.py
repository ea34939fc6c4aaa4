import re

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.common.terminal import Terminal
from lonetable.core.rng import Rng
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.terminal.board import Abbey
from lonetable.games.dungeon.terminal.map import shortened
from lonetable.table.record import Record
from lonetable.table.table import Table
from support.delves import TIE, WIN, delve, equip, meet, sit
from support.playing import play


def board_and_offers(state, lang="en"):
    narrator = BOX.narrate(state.game, lang)
    board = Abbey(Terminal(lang, "lonetable.cli").for_game("lonetable.games.dungeon"), narrator)
    return board, board.arrange([narrator.offer(state, action) for action in state.legal()])


def picture(state, height=14):
    board, offers = board_and_offers(state)
    return [line.plain.rstrip() for line in board.picture(state.view(0), offers, 47, height) if line.plain.strip()]


def sheet(state):
    return [line.plain.replace("\u00a0", " ") for line in board_and_offers(state)[0].sheet(state.view(0))]


def labels(state):
    return [offer["label"] for offer in board_and_offers(state)[1]]


def test_the_map_shows_doors_heroes_monsters_wards_quests_and_odds():
    state = delve(". blades\ngate vault cave", at="vault", under_way=["hunt", "pray"], shop=["sword", "coin", "luck"])
    state.wards.append(state.game.pack.by_id["cave"].index)
    assert picture(sit(state, "ogre", "cave", hurt=1)) == [
        "               ┌1─── · ───^┐",
        "               ·   blades  ·",
        "               └────   ─33%┘",
        "  ┌3─── · ────┐┌────   ────┐┌2─── · ──A+┐",
        "  ·    gate    !   vault   #     cave   ·",
        "  └──── · ──0%┘└@──────────┘└──── · ──M2┘",
        "─ Round 1 · quests 0/3 · way out 1← ───────",
        "A Slay ♥2: cave 1→  hunt",
        "B Search: shrine ?  pray",
        "Shop: sword\u00a03, coin\u00a01, luck\u00a02",
    ]


def test_a_new_card_shows_wherever_it_may_go_and_each_choice_lists_its_doors():
    state = play(delve("gate hall", at="hall", unbuilt=["vault"]), "draw vault")
    assert labels(state)[:2] == ["To the north, upside down  →! ↓ ←#", "To the east, upright  ↑ →# ←!"]
    lines = "\n".join(picture(state))
    assert "2, 3" in lines
    assert "vault. Glory 3, peril 2." in lines


def test_a_map_that_does_not_fit_keeps_the_hero_in_the_window():
    lines = picture(delve("gate hall lane path road cave den shrine", at="cave"))
    assert lines[1].split() == ["road", "cave", "den"]
    assert "way out 5←" in lines[3]


def test_a_fight_shows_the_monsters_life_scores_and_rules():
    assert picture(play(meet("eel"), *WIN))[4:6] == ["eel ♥♥·  Melee 2", "While you fight it: you can't retreat."]


def test_the_odds_of_a_round_lead_its_hint():
    hints = [offer["hint"] for offer in board_and_offers(play(meet("bat"), *TIE))[1]]
    assert hints[1:3] == ["Hit 58%, hurt 28%. 1 point.", "Dodge 42%, hurt 42%. Free; it uses Speed."]


def test_the_sheet_has_the_hero_their_cards_the_others_and_at_the_entrance_the_shop():
    state = delve(mode="coop", hurt=2, gear=["sword", "luck"], curses=["limp"], shop=["coin"], shop_size=1)
    assert sheet(equip(state, 1, hurt=5)) == [
        "@1 Knight ♥♥♥♥··  level 1",
        "Melee 3  Magic 1  Speed 2",
        "Glory 1  Peril 1  Wards 3",
        "sword, luck, limp 2",
        "@2 Witch ♥·····  level 1",
        "Shop: coin 1",
    ]
    assert "└@12─" in picture(state)[2]


def test_choices_too_many_for_their_hints_carry_their_odds_and_effects():
    cards = {"treasures": {"charm": {"price": 1, "abilities": [f"use once: glory +{n}" for n in (1, 2, 3)]}}}
    state = play(meet("ogre", cards=cards, gear=["charm"]), *TIE)
    assert labels(state)[::3] == ["Counterattack: Melee 42:42", "Retreat to the gate", "charm: +3 glory"]


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Nave", "Nave"),
        ("Whisper Gallery", "Whis. Gall."),
        ("Ход под корнями", "Ход корнями"),
        ("X" * 50, "X" * 10 + "."),
    ],
)
def test_a_long_name_is_shortened_to_fit_its_card(name, short):
    assert shortened(name) == short


@pytest.mark.parametrize(
    ("lang", "options"),
    [("en", {"mode": "versus", "players": 4}), ("ru", {"variant": "boss", "mode": "coop", "quests": 1})],
)
def test_every_moment_of_a_game_is_drawn_within_the_room_given(lang, options):
    game = lonetable.load("dungeon", turn_limit=6, **options)
    state, bot, rng = game.start(), BOX.bot("steady", game), Rng(1)
    board = board_and_offers(state, lang)[0]
    while state.outcome is None:
        view, (width, height) = state.view(0), [(47, 14), (107, 30), (8, 7)][rng.below(3)]
        lines = board.picture(view, [board.narrator.offer(state, action) for action in state.legal()], width, height)
        assert len(lines) == height
        assert max(line.cell_len for line in lines) <= width
        assert bool(board.sheet(view)) == bool(view["heroes"])
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
    assert board.help(state.view(0))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_at_the_keyboard_any_card_can_be_read_by_a_part_of_its_name(at_keyboard, lang):
    card = lonetable.load("dungeon").pack_data["monsters"]["drowned-abbot"]
    screens = at_keyboard(f"play dungeon --seed 1 --lang {lang}", f"? {card['name'][lang][2:]}", "", "?zzz", "", "1")
    assert card["flavour"][lang][:20] in screens[1]
    assert "zzz" in screens[3]
    for screen in screens[:-1]:
        assert len(screen.splitlines()) <= 24
        assert max(map(len, screen.splitlines())) < 80


@pytest.fixture
def resume(at_keyboard, monkeypatch):
    """Plays at the keyboard from a position, naming every roll and card."""

    def play_from(state, *entries):
        table = Table(Record(state.game, ["human"], "real-cards", []), state, seed=1)
        table.kept[0] = state.copy()
        monkeypatch.setattr(Table, "open", lambda *_, **__: table)
        return at_keyboard("play dungeon --no-tips", *entries)[:-1]

    return play_from


def test_fighting_on_goes_from_round_to_round_until_a_wound(resume):
    screens = resume(play(meet("ogre"), *TIE), "f", *WIN, "roll 6", "roll 1")
    assert ["f Fight on" in screen for screen in screens] == [True, False, False, False, False, True]


def test_walking_on_leads_an_escort_to_its_goal(resume):
    state = play(delve("gate cave hall den", at="cave", under_way=["guide"]), "attempt guide")
    screens = resume(state, "f", "6")
    assert re.search("f Walk on +den", screens[0])
    assert "roll a die for peril" in screens[2]  # on entering the den, with no question in between


def test_a_spent_turn_ends_itself_and_undo_steps_back_over_that(resume):
    screens = resume(play(delve(gear=["coin"]), "move east", "roll 6", "move west"), "d", "u")
    assert ["Round 2" in screen for screen in screens] == [False, True, False]
    assert "The move is undone." in screens[2]
    assert screens[2].splitlines()[-3:] == screens[0].splitlines()[-3:]


@pytest.mark.parametrize(("rule", "why"), [("life=1", "No hero is left"), ("turn_limit=1", "nobody has got out")])
def test_rivals_who_all_fail_are_told_that_nobody_wins(cli, rule, why):
    told = cli(f"play dungeon --preset versus --seat random --seat random --seed 1 --set {rule}").out
    assert why in told
    assert "Nobody wins." in told
