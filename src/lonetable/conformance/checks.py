"""What must hold in every game. Each check takes one played game."""

import json
import random
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.common.errors import IllegalAction
from lonetable.common.languages import LANGUAGES
from lonetable.conformance.playing import Script, any_step, choices, portrait
from lonetable.core.rng import Rng
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.core.state import State
from lonetable.core.steps import CHANCE
from lonetable.table.record import HUMAN
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table

NONSENSE = ["", "dance", "roll 0", "roll 99", "roll", "draw nothing", "move", "pass pass", "\0", None, 7]
STEPS_AHEAD = 25
TABLE_TURNS = 30


def play_on(state: State, seed: int) -> State:
    rng = Rng(seed)
    for _ in range(STEPS_AHEAD):
        if state.outcome is None:
            state.do(any_step(state, rng))
    return state


def is_plain(data: object) -> bool:
    if type(data) is dict:
        return all(type(key) is str and is_plain(value) for key, value in data.items())
    return all(map(is_plain, data)) if type(data) is list else type(data) in (str, int, float, bool, type(None))


def wreck(data: object) -> None:
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            wreck(part)
        data.clear()


def views_are_plain_json_of_their_own(script: Script) -> None:
    for state in script.moments():
        before = portrait(state)
        for data in [*map(state.view, range(state.seats)), take_snapshot(state)]:
            assert is_plain(data), f"not plain JSON: {data}"
            wreck(data)
        assert portrait(state) == before, "a view or a snapshot shares a list with the state"


def a_copy_shares_nothing_that_changes(script: Script) -> None:
    copies = []
    for state in script.moments():
        before = portrait(state)
        copies.append((state.copy(), before))
        offered = choices(state)
        for action in random.Random(script.reached).sample(offered, min(len(offered), 6)):
            state.copy().apply(action)
        play_on(state.copy(), script.reached)
        assert portrait(state) == before, "playing a copy changed the original"
    for copy, before in copies:
        assert portrait(copy) == before, "a copy differs from what was copied"


def an_illegal_action_changes_nothing(script: Script) -> None:
    elsewhere = sorted(set(script.actions))
    for state in script.moments():
        before, offered = portrait(state), choices(state)
        for nonsense in [each for each in NONSENSE if each not in offered]:
            try:
                state.apply(nonsense)
            except IllegalAction as refusal:
                assert_one_line(refusal)
            else:
                raise AssertionError(f"{nonsense!r} is accepted, though it is not offered")
        # An action from another moment may be a legal point that is not listed, so it is only read.
        for action in random.Random(script.reached).sample(elsewhere, min(len(elsewhere), 6)):
            try:
                state.read(action)
            except IllegalAction as refusal:
                assert_one_line(refusal)
        assert portrait(state) == before, "a refused action changed the state"


def assert_one_line(refusal: IllegalAction) -> None:
    for lang in LANGUAGES:
        assert len(refusal.words(lang).splitlines()) == 1, f"the refusal {refusal.cause} is not one line"


def listening_changes_nothing(script: Script) -> None:
    aloud, made = script.game.start_aloud()[0], 0
    for quiet in script.moments():
        for action in script.actions[made : script.reached]:
            aloud.do_aloud(aloud.read(action))
        made = script.reached
        assert portrait(aloud) == portrait(quiet), "the game goes otherwise when someone listens"


def every_chance_step_reports_an_event(script: Script) -> None:
    state, script.reached = script.game.start(), 0
    for action in script.actions:
        script.reached += 1
        is_chance, chance = state.turn == CHANCE, state.step.chance()
        events = state.do_aloud(state.read(action))
        assert bool(chance) == is_chance, "only a chance step may name its dice or card"
        assert not is_chance or [event for event in events if event.chance == chance], f"{action} is not reported"
        assert all(is_plain(event.facts) for event in events), "an event's facts are not plain JSON"
    assert events[-1].kind == "over", "an event is told after `finish`"


def a_snapshot_restores_the_game(script: Script) -> None:
    for state in script.moments():
        restored = restore_snapshot(script.game, json.loads(json.dumps(take_snapshot(state))))
        assert portrait(restored) == portrait(state), "a restored game differs"
        ahead = portrait(play_on(state.copy(), script.reached))
        assert portrait(play_on(restored, script.reached)) == ahead, "a restored game plays on differently"


def no_field_is_forgotten(script: Script) -> None:
    """Most fields rest at their defaults, so this looks after each new kind of step and result, however rare."""
    met: set[object] = set()
    step = None
    for state in script.states():
        made = (type(step), script.actions[script.reached - 1])
        step = state.step
        if made not in met:
            met.add(made)
            snapshot = take_snapshot(state)
            assert take_snapshot(state.copy()) == snapshot, "a copy forgets a field"
            assert take_snapshot(restore_snapshot(script.game, snapshot)) == snapshot, "loading forgets a field"


def imagining_keeps_the_view_and_varies_the_rest(script: Script) -> None:
    rng, varied = random.Random(1), set()
    for state in script.moments():
        before = portrait(state)
        for seat in range(state.seats):
            imagined = state.imagine(seat, rng)
            assert imagined.view(seat) == state.view(seat), "imagining changed the seat's own view"
            assert imagined.turn == state.turn, "imagining changed whose turn it is"
            if state.turn == seat:
                assert imagined.actions() == state.actions(), "imagining changed the seat's own actions"
            if take_snapshot(imagined) != take_snapshot(state):
                varied.add(seat)
            play_on(imagined, script.reached)
        assert portrait(state) == before, "imagining changed the real game"
    assert bool(varied) == script.game.has_secrets, "secrets, and only secrets, must be dealt afresh"


def bots_leave_the_state_alone(script: Script) -> None:
    box = script.box
    bots = [box.bot(name, script.game) for name in box.bot_names]
    for state in script.moments():
        before = portrait(state)
        for bot in bots if state.actions() else []:
            first, again = bot.decide(state, Rng(1)), bot.decide(state.copy(), Rng(1))
            assert first.text() == again.text(), "a bot chooses differently from the same state and seed"
        assert portrait(state) == before, "a bot changed the state"


def undos_and_reloads_restore_everything(script: Script) -> None:
    spare = Script(script.title, script.game, f"{script.name}-at-the-table")  # it plays a game of its own
    with spare.saved_on_failure(), TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        play_at_the_table(spare, store)


def play_at_the_table(script: Script, store: SqliteStore) -> None:
    """One person at a table, who plays, undoes, takes back, reloads, exports and imports at random."""
    game, rng = script.game, random.Random(script.name)
    seat = rng.randrange(game.seats)
    seats = [HUMAN if each == seat else "random" for each in range(game.seats)]
    table = Table.open(game, seats, rng.choice(["computer", "real", "real-cards"]), seed=rng.randrange(1000))
    seen = {}
    saved = store.add(table)
    for _ in range(TABLE_TURNS):
        table = saved.table
        script.actions = [entry.action for entry in table.record.entries]
        script.reached, revision = table.steps, table.revision
        seen[table.steps] = portrait(table.state)
        if rng.random() < 0.15:
            saved = store.load(saved.id)
            assert portrait(saved.table.state) == seen[table.steps], "a reloaded game differs"
            assert export_record(saved.table) == export_record(table), "a reloaded record differs"
            continue
        if table.undo_kind(seat) and (table.state.outcome or rng.random() < 0.25):
            table.undo(seat, take_back=table.undo_kind(seat) == "take-back")
            assert portrait(table.state) == seen[table.steps], "an undo led somewhere else"
        elif table.state.outcome is None:
            table.act(seat, rng.choice(table.choices(seat)).text())
        else:
            break
        assert table.revision == revision + 1, "a move or an undo is not one revision"
        store.save(saved)
    exported = export_record(saved.table)
    assert export_record(import_record(exported.encode())) == exported, "an imported record differs"


CHECKS: list[Callable[[Script], None]] = [
    views_are_plain_json_of_their_own,
    a_copy_shares_nothing_that_changes,
    an_illegal_action_changes_nothing,
    listening_changes_nothing,
    every_chance_step_reports_an_event,
    a_snapshot_restores_the_game,
    no_field_is_forgotten,
    imagining_keeps_the_view_and_varies_the_rest,
    bots_leave_the_state_alone,
    undos_and_reloads_restore_everything,
]
