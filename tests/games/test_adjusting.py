"""Corrections by hand, in every game, among random play."""

from collections import Counter
from random import Random

import pytest

import lonetable
from lonetable import IllegalAction
from lonetable.bots.thinker import Budget
from lonetable.common.languages import LANGUAGES
from lonetable.core.adjusting import Figure, Pick
from lonetable.core.rng import Rng
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.kit.adjusting_form import adjusting_form
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.playing import portrait
from support.words import check_text, check_worded

GAMES = [
    ("dead-and-alive", {"character": "maniac", "size": 6, "lives": 30}, 6),
    ("dead-and-alive", {"character": "skater", "size": 4, "life_cap": True}, 6),
    ("dungeon", {}, 2),
    ("dungeon", {"variant": "boss", "mode": "coop", "players": 2}, 2),
    ("dungeon", {"mode": "versus", "players": 3}, 2),
    ("dead-mans-hand", {"setup": "quick"}, 1),
    ("dead-mans-hand", {"setup": "quick", "scene": "jailbreak-3"}, 1),
    ("dead-mans-hand", {"setup": "quick", "scene": "stranger-3"}, 1),
]
STEPS = 120


def any_correction(state, rng):
    dial = rng.choice(state.dials())
    if isinstance(dial, Figure):
        value = rng.choice([dial.low, dial.now - 1, dial.now + 1, dial.now + 1, rng.randint(dial.low, dial.high + 1)])
    elif isinstance(dial, Pick):
        value = rng.choice(dial.choices or ["nothing"])
    elif (sketch := dial.sketch()).dots and rng.random() < 0.5:
        x, y, *_ = rng.choice(sketch.dots)
        value = f"{x + 26},{y}"  # base to base
    else:
        value = dial.write([rng.randint(0, sketch.width), rng.randint(0, sketch.height), rng.random() < 0.2])
    return f"{dial.head()} {value}"


def gear_in(state):
    saved = state.save()
    cards = [*saved["shop"], *(card for _, card in saved["spoils"])]
    cards += [card for hero in saved["heroes"] for card in hero["gear"]]
    cards += [card for pile in saved["piles"].values() for heap in pile.values() for card in heap]
    return Counter(card for card in cards if state.card(card) in state.game.pack.gear)


def correct(table, text, rng):
    """Whether it was made. Either way, all must be sound afterwards."""
    before, state = take_snapshot(table.state), table.state
    gear = gear_in(state) if table.game.id == "dungeon" else None
    try:
        for seat in table.record.people:
            table.act(seat, text)
    except IllegalAction as refusal:
        for lang in LANGUAGES:
            refusal.words(lang)  # raises if it has no message
        assert take_snapshot(state) == before
        return False
    assert gear is None or gear_in(state) == gear
    assert state.outcome or state.actions() or state.chances()
    assert portrait(restore_snapshot(table.game, take_snapshot(state))) == portrait(state)
    entry = table.record.entries[-1]
    for narrator in map(table.narrator, LANGUAGES):
        for event in entry.events:
            check_worded(narrator, narrator.event(event))
    if state.actions():
        check_worded(narrator, narrator.prompt(state, state.turn, state.turn))
        best = table.box.bot("best", table.game)
        best.steps = 100 if table.game.id != "dead-and-alive" else 100_000
        weighed = best.weigh(state, Rng(1), Budget(best.steps))
        assert 0 <= weighed[0].chance <= 1
        state.read(table.box.bot("steady", table.game).decide(state, Rng(1)).text())
    if entry.is_correction and rng.random() < 0.1:
        table.undo(0)
        assert take_snapshot(table.state) == before
    return True


def play_and_correct(name, options, seed, steps=STEPS):
    rng = Random(seed)
    table = Table.open(lonetable.load(name, **options), dice="real-cards", seed=seed, asks_always=True)
    made = 0
    while table.awaited is not None and table.steps < steps:
        dials = table.state.dials()
        if dials and rng.random() < (0.03 if all(dial.bar for dial in dials) else 0.3):
            made += correct(table, any_correction(table.state, rng), rng)
        else:
            choices = [action.text() for action in table.choices(table.awaited)]
            assert not any(choice.startswith("adjust") for choice in choices)
            table.act(table.awaited, rng.choice(choices))
    assert export_record(import_record(export_record(table).encode())) == export_record(table)
    return made


@pytest.mark.parametrize(("name", "options", "games"), GAMES, ids=str)
def test_random_corrections_leave_a_sound_game_whose_record_round_trips(name, options, games):
    assert sum(play_and_correct(name, options, seed) for seed in range(games)) >= 3


@pytest.mark.parametrize(("name", "options", "_"), [GAMES[0], GAMES[3], GAMES[5]], ids=str)
def test_the_form_has_words_and_no_seat_s_secret_changes_it(name, options, _):
    table, rng = Table.open(lonetable.load(name, **options), seed=1), Random(1)
    while not adjusting_form(table.narrator("en"), table.state)["groups"]:
        table.act(table.awaited, table.state.actions()[0])
    for lang in LANGUAGES:
        form = adjusting_form(table.narrator(lang), table.state)
        for seat in range(table.game.seats):
            assert adjusting_form(table.narrator(lang), table.state.imagine(seat, rng)) == form
        for group in form["groups"]:
            for field in group["fields"]:
                names = [choice["name"] for choice in field.get("choices", [])]
                check_text(lang, " ".join([group["title"], field["label"], *names, *field.get("axes", [])]), field)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("adjust", "adjust-what"),
        ("adjust luck 3", "adjust-what"),
        ("adjust lives", "adjust-figure"),
        ("adjust lives ３", "adjust-figure"),
        ("adjust lives -11", "adjust-figure"),
        ("adjust lives " + "9" * 5000, "adjust-figure"),
        ("adjust lives 10", "adjust-same"),
        ("adjust add tank", "adjust-choice"),
        ("adjust remove axe", "adjust-no-choice"),
        ("adjust position 3", "adjust-point"),
        ("adjust position 3,3 roof", "adjust-point"),
        ("adjust position 3,12", "adjust-off-city"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_correction_is_refused_with_its_cause(text, cause):
    with pytest.raises(IllegalAction) as refusal:
        lonetable.load("dead-and-alive").start().apply(text)
    assert refusal.value.cause == cause
