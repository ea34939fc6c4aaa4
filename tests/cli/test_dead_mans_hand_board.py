import re

import pytest

import lonetable
from lonetable import CHANCE
from lonetable.common.terminal import Terminal
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.pieces import EMPTY
from lonetable.games.dead_mans_hand.terminal.board import KINDS, MainStreet
from lonetable.kit.terminal.menu import menu_lines, numbered
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from support.gunfights import PACK, asked, facing, gunfight, street
from support.playing import play

PLAY = "play dead-mans-hand --seed 3 --no-tips"


def board_and_offers(state, lang="en"):
    narrator = BOX.narrate(state.game, lang)
    board = MainStreet(Terminal(lang, "lonetable.cli").for_game("lonetable.games.dead_mans_hand"), narrator)
    return board, board.arrange([narrator.offer(state, action) for action in state.legal()])


def picture(state, seat, width=47):
    board, offers = board_and_offers(state)
    return "\n".join(line.plain for line in board.picture(state.view(seat), offers, width, 14))


def test_the_rosters_show_cards_guns_and_markers_and_only_ones_own_hand():
    state = street("boss:repeater 450,1000 2*", "dude:rifle 450,300", ready=[2], hands=("a", "k"))
    state.model(2).gun = EMPTY
    narrow, wide = picture(state, 1), picture(state, 1, width=90)
    assert " 2 9  Abel r!    1    MOTT e 2*" in narrow
    assert re.search(r"MOTT +repeater 2\*", wide)
    assert f"[A] {PACK.names[PACK.tricks['outlaws'][14].id]['name.en']}" in narrow
    assert "[K]" not in narrow


def test_a_hand_with_no_room_for_its_names_shows_its_values():
    gang = ";".join(f"dude {300 + 30 * n},1000" for n in range(9))
    assert "[2] [J] [Q] [K] [A]" in picture(street(gang, "dude 450,300", hands=("2 j q k a", "")), 1)


def first_plan(**options):
    state, rng = lonetable.load("dead-mans-hand", setup="quick", **options).start(), Rng(1)
    while asked(state) != "choose-plan":
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else state.legal()[0])
    return state


def test_every_model_of_four_gangs_is_listed_beside_a_low_street():
    state = first_plan(factions="lawmen,outlaws,cowboys,desperados")
    beside = " ".join(line[20:] for line in picture(state, 2).splitlines()[:-1])
    assert re.findall(r"(\w+) \[5\]", beside) == ["Lawmen", "Outlaws", "Cowboys", "Desperados"]
    assert re.findall(r" (\d+)(?=[: ])", beside)[: len(state.models)] == [str(it.number) for it in state.models]
    assert "Desperados 0" in board_and_offers(state)[0].tally(state.view(2))


def test_the_loot_the_way_out_and_the_turns_left_are_shown():
    state = first_plan(scene="raid-3")
    street = "".join(line[:19] for line in picture(state, 1).splitlines()[:-1])
    assert street.count("$") == 1
    assert {"north": "↑↑", "south": "↓↓"}[state.view(1)["road"]] in street
    state.carrier = state.models[-1].number
    told = [line.plain for line in board_and_offers(state)[0].sheet(state.view(1))]
    assert told[1:] == [f"Model {state.carrier} has the loot", f"Turns left: {state.scene.ending('last').number}"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_each_action_has_a_letter_of_its_own(lang):
    board, _ = board_and_offers(facing(150), lang)
    assert len({board.say(f"dm-letter.{kind}") for kind in KINDS}) == len(KINDS)


def test_models_that_share_a_cell_are_each_drawn():
    state = street(";".join(f"dude {400 + 26 * n},1000" for n in range(6)), "dude 450,300")
    drawn = " ".join(line[:19] for line in picture(state, 1).splitlines()[:-1])
    assert sorted(map(int, re.findall(r"\d+", drawn))) == list(range(1, 10))


def test_a_shot_is_listed_with_its_odds_and_its_modifiers():
    _, (shot, _) = board_and_offers(play(facing(50), "declare shoot shoot shoot"))
    assert shot["hint"] == "Hit 60%, out 20%. +2 point blank"


def test_many_plans_are_listed_by_their_letters_which_are_explained():
    state = facing(150, "dude 3*")
    assert {"MAS": "declare move aim shoot"}.items() <= {
        offer["label"]: offer["action"] for offer in board_and_offers(state)[1]
    }.items()
    assert "M move A aim S shoot" in picture(state, 1)


def test_the_duel_shows_ones_own_hidden_card_and_not_the_others():
    state, rng = gunfight(scene="feud-1", setup="quick").start(), Rng(1)
    while asked(state) != "hit-or-stand":
        state.do(state.step.sample(state, rng))
    shown = picture(state, 0)
    assert (shown.count("[?]"), shown.count("] = ")) == (1, 1)


@pytest.mark.parametrize(("lang", "options"), [("en", {"story": "stranger"}), ("ru", {"turn_limit": 3})])
def test_the_choices_and_the_street_fit_a_window_of_80_by_24(lang, options):
    game = gunfight(**options)
    narrator, rng, met = BOX.narrate(game, lang), Rng(5), set()
    board, state, bot = (
        MainStreet(Terminal(lang, "lonetable.cli").for_game("lonetable.games.dead_mans_hand"), narrator),
        game.start(),
        BOX.bot("steady", game),
    )
    while state.outcome is None:
        if state.turn != CHANCE and (kind := (asked(state), len(state.legal()) // 8)) not in met:
            met.add(kind)
            offers = board.arrange([narrator.offer(state, action) for action in state.legal()])
            assert len(menu_lines(numbered(offers), 79, 7)) <= 12, kind
            view = state.view(state.turn)
            assert len(board.picture(view, offers, 47, 7)) <= 7
            assert not any("{" in line.plain for line in board.sheet(view) + board.help(view))
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
    assert board.tally(state.view(0))


def test_a_gang_may_be_typed_and_a_bad_one_is_told_why(at_keyboard):
    line = f"{PLAY} --set town={next(iter(PACK.towns))} --seat human --seat human --set bad_gang=boss,dude,dude"
    opening = ["", "end north"]
    if "gang boss" not in at_keyboard(line, *opening)[-2]:
        opening.append("")  # the other side picked the end
    screens = at_keyboard(line, *opening, "gang boss dude", "gang boss dude dude")
    assert "Pass the keyboard" in screens[0]
    assert "at least 2 of the rank of dude" in screens[len(opening) + 1]
    assert all(len(screen.splitlines()) <= 24 for screen in screens)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("scene", ["feud-1", "jailbreak-1"])
def test_a_scenes_last_line_is_told_once(cli, scene, lang):
    played = cli(f"{PLAY} --seat steady --seat steady --set scene={scene} --lang {lang}").out
    endings = [PACK.scenes[scene].texts[f"{closing}.{lang}"] for closing in ("good_wins", "bad_wins", "draw")]
    for told in (played, cli(f"replay last --lang {lang}").out):
        assert sum(" ".join(told.split()).count(ending) for ending in endings) == 1


@pytest.mark.parametrize(
    ("scene", "plan", "warning"),
    [
        ("jailbreak-3", "free move move", "can't be at the cell"),
        ("gunfight", "shoot shoot shoot", "No enemy can be"),
        ("gunfight", "move move move", None),
    ],
)
def test_a_plan_that_cannot_work_is_asked_about(at_keyboard, cli, tmp_path, scene, plan, warning):
    game = lonetable.load("dead-mans-hand", scene=scene, setup="quick")
    table = Table.open(game, ["steady", "human"], seed=3)
    while f"declare {plan}" not in table.state.actions():
        table.act(1, BOX.bot("steady", game).decide(table.state, Rng(0)).text())
    (tmp_path / "game.json").write_text(export_record(table), encoding="utf-8")
    screens = at_keyboard("play --resume game.json --no-tips", f"declare {plan}", *["n"] * bool(warning))
    assert (warning or "") in screens[1]
    assert (cli("replay last --json").json["steps"] == table.steps) == bool(warning)
