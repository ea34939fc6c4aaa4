"""The log of a game at a table: names, runs of moves, what is left out, and the first gunfight's lessons."""

import re
from pathlib import Path

import pytest

from lonetable.common.languages import LANGUAGES
from lonetable.core.events import EVERYONE
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot
from lonetable.games.dead_mans_hand.narration.narrator import LESSONS
from lonetable.table.record import Record
from lonetable.table.record_files import export_record, import_record, read_record
from lonetable.table.table import Table
from support.gunfights import PACK, facing, gunfight, street
from support.words import check_text

RUN = "declare move move move"
NUMBERED = re.compile(r"(?i)\b(boss|gunhand|dude|citizen|босс|заместител|бо[ей]ц|горожанин)\w* \d")


def table_at(state, *actions):
    """Two people in this position. Replies are passed."""
    return go_on(Table(Record(state.game, ["human"] * 2, "real-cards", []), state), *actions)


def go_on(table, *actions):
    for action in actions:
        while action not in table.state.actions() and table.state.step.name() == "reply":
            table.act(table.awaited, "pass")
        table.act(table.awaited, action)
        for lang in LANGUAGES:  # as it goes, since a position that was set up by hand can't be replayed
            log(table, lang)
    return table


def log(table, lang="en", kinds=None):
    told = (table.narrator(lang).event(event) for _, event in table.record.events(EVERYONE))
    return [each["text"] for each in told if each["text"] and (kinds is None or each["kind"] in kinds)]


def moves(table, lang="en"):
    return log(table, lang, ("moved", "skipped"))


def test_a_run_of_moves_is_one_line_that_says_who_has_it_in_range():
    table = table_at(facing(500), RUN, "move 1 to 450,900", "move 1 to 450,800")
    assert moves(table) == []
    [line] = moves(go_on(table, "move 1 to 450,700"))
    assert re.fullmatch(r"Crow advances in the open by the \w+, in range of Abel\.", line)
    assert moves(table, "ru")[0].endswith("и оказывается под прицелом (Эйбел).")


def test_a_run_that_is_cut_short_is_told_by_the_skipped_move():
    first, second = moves(table_at(facing(250), RUN, "move 1 to 450,1090", "skip", "skip"))
    assert re.fullmatch(r"Crow falls back .*, out of the line of fire\.", first)
    assert second == "Crow lets an action go."


def test_moves_on_either_side_of_a_shot_are_told_in_their_places():
    actions = ("declare move shoot move", "move 1 to 450,950", "shoot 2", "roll 2", "move 1 to 450,1000")
    lines = log(table_at(facing(200), *actions), kinds=("declared", "moved", "takes-aim", "shot"))
    assert [line.split()[1] for line in lines] == ["advances", "misses", "falls"]


def test_a_move_indoors_or_into_cover_says_so():
    state = street("dude 370,500", "dude 450,1150")
    assert moves(table_at(state, "declare move shoot move", "move 1 to 290,500"))[0] == ("Crow gets into the saloon.")
    state = street("dude 450,100", "dude 450,350")
    assert moves(table_at(state, "declare move shoot shoot", "move 1 to 450,165"))[0].endswith(", in cover.")


def test_an_enemy_who_has_fallen_or_was_tripped_threatens_from_nowhere_else():
    fallen = table_at(facing(150), "declare shoot move reload", "shoot 2", "roll 20", "move 1 to 450,950")
    assert "in range" not in moves(fallen)[0]
    tripped = table_at(facing(380, ready=[2], hands=("", "2")), "declare move shoot shoot", "move 1 to 450,900")
    go_on(tripped, "play 2", "declare move shoot shoot", "move 2 to 460,600")
    assert ["in range" in line for line in moves(tripped)] == [True, False]


def test_after_an_undo_the_log_follows_the_new_move():
    table = table_at(facing(350), "declare move shoot shoot", "move 1 to 450,900")
    assert "advances" in moves(table)[0]
    table.undo(1)
    assert "falls back" in moves(go_on(table, "move 1 to 450,1100"))[0]


def test_a_shot_is_told_by_its_outcome_first():
    table = table_at(facing(50), "declare shoot shoot shoot", "shoot 2", "roll 10")
    assert log(table, kinds=["shot"]) == ["Crow hits Abel: 10 + 2 = 12 (+2 point blank)."]
    assert log(table, "ru", ["shot"])[0].startswith("Ворон ранит Эйбела: 10 + 2 = 12")


def played(seed, **options):
    """Yield the table at each of the good side's questions, as `steady` answers them."""
    table = Table.open(gunfight(setup="quick", **options), ["human", "steady"], seed=seed)
    bot = BOX.bot("steady", table.game)
    yield table
    while table.awaited is not None:
        table.act(0, bot.decide(table.state, Rng(seed)).text())
        yield table


def test_a_story_has_one_cast_and_reads_the_same_when_it_is_opened_again():
    casts, live = {}, []
    for table in played(2, story="jailbreak", turn_limit=2):
        view = table.state.view(0)
        casts[view["scene"]] = {model["alias"] for model in view["models"]}
        events = [event for _, event in table.record.events(EVERYONE)]
        live += [table.narrator("ru").event(event)["text"] for event in events[len(live) :]]
    assert casts["jailbreak-1"] < casts["jailbreak-2"] < casts["jailbreak-3"]
    assert log(import_record(export_record(table).encode()), "ru") == [line for line in live if line]
    for lang in LANGUAGES:
        for line in log(table, lang):
            check_text(lang, line, "the log")
            assert not NUMBERED.search(line)


def test_a_game_that_was_saved_before_there_were_names_is_told_with_them():
    table = read_record(Path(__file__).parents[2] / "fixtures" / "0.1.0" / "dead-mans-hand-finished.json")
    assert any("in range of" in line for line in moves(table))
    assert not any(map(NUMBERED.search, log(table)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_largest_gangs_have_names_that_differ_from_their_first_letters(lang):
    names = {}
    for good, bad in (("lawmen", "outlaws"), ("cowboys", "desperados")):
        names |= BOX.narrate(gunfight(good=good, bad=bad), lang).legend()["names"]
    for gang in PACK.gangs.values():
        lasts = ("boss-1", "gunhand-1", "dude-7", f"citizen-{gang.ranks['citizen'].most}")
        assert {f"{gang.id}-{last}" for last in lasts} < set(names)
    assert len({term["name"].split()[-1][:4] for term in names.values()}) == len(names)


def test_the_first_gunfight_teaches_one_lesson_an_activation():
    plans = []
    for table in played(1, scene="standoff"):
        if table.awaited is None or table.state.step.name() != "choose-plan":
            continue
        tip = table.narrator("en").prompt(table.state, 0, 0)["tip"]
        plans += [tip] * (tip not in plans)
    words = table.narrator("en").words
    assert len(plans) >= 4
    assert plans == [words.say(f"lesson-{lesson}") for lesson in LESSONS][: len(plans)]


@pytest.mark.parametrize("town", gunfight().pack.towns)
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_in_the_first_gunfight_everyone_has_a_shot_at_once(town, seed):
    state = Table.open(gunfight(town=town, **BOX.preset("first-gunfight")), seed=seed).state
    assert [len(state.active(seat)) for seat in (0, 1)] == [4, 4]
    assert all(BestShot(state, model, model.spot, 0).worth > 0 for model in state.models)


@pytest.mark.parametrize("seed", range(3))
def test_the_first_gunfight_opens_with_the_players_own_boss_and_deals_the_hands_a_turn_later(seed):
    seen = [
        (table.state.step.name(), table.state.view(0))
        for table in played(seed, scene="standoff", turn_limit=2)
        if table.state.step.name() not in ("give-card", "choose-preparation")
    ]
    assert (seen[0][0], seen[0][1]["activation"]["model"]) == ("choose-plan", 1)
    assert {len(view["hand"]) for _, view in seen if view["round"] == 1} == {0}
    assert max(side["hand"] for side in next(view for _, view in seen if view["round"] == 2)["sides"]) > 0
