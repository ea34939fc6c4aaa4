"""Writes a backup whose games stop at every kind of step, for every later version to open.

Bots search seeded games for the earliest moment at which each kind is pending. It never touches an older set.
"""

import argparse
import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from lonetable import __version__
from lonetable.adapters.sqlite.backups import write_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.catalog import find_box
from lonetable.common.errors import IllegalAction
from lonetable.core.actions import Action
from lonetable.core.adjusting import is_correction
from lonetable.core.rng import Rng
from lonetable.core.snapshots import take_snapshot
from lonetable.core.state import State
from lonetable.core.steps import AUTOMATIC, Step
from lonetable.games.dead_mans_hand.rules.scenes.objectives import exit_for
from lonetable.packs.loading import load_game, standard_pack
from lonetable.table.table import Table

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "fixtures"
MOST_STEPS = 400
PACK = standard_pack(find_box("dead-mans-hand"))[1]
GANGS = [{"good": "lawmen", "bad": "outlaws", "setup": "quick"}, {"good": "cowboys", "bad": "desperados"}]
# For each game: the option sets to search, the bots that play them, and how many seeds each gets.
SEARCHES: dict[str, tuple[list[dict[str, Any]], list[str], int]] = {
    "dead-and-alive": (
        [{"character": "swat", "lives": 60, **more} for more in ({}, {"scouting": "near", "flee": True})]
        + [{"pack": "example", "lives": 60}, {"scouting": "all", "size": 4}],
        ["steady", "random"],
        30,
    ),
    "dungeon": (
        [
            {},
            {"variant": "boss"},
            {"mode": "coop"},
            {"mode": "versus", "players": 3},
            {"pack": "wilds", "at_hand": "old-raven"},
        ],
        ["steady"],
        30,
    ),
    "dead-mans-hand": (
        [{"scene": scene} | gangs for scene in PACK.scenes for gangs in GANGS]
        + [{"story": story} | gangs for story in PACK.stories for gangs in GANGS]
        + [{"factions": "lawmen,outlaws,cowboys", "setup": "quick"}]
        + [{"town": "new", "setup": "quick"}, {"scene": "jailbreak-2", "drunk": True, "herd": True, "setup": "quick"}],
        ["steady", "reckless"],
        3,
    ),
}


class Stop(NamedTuple):
    options: dict[str, Any]
    actions: list[str]


def pending(state: State) -> list[str]:
    return [step.name() for step in [*state.later, state.step]]


def reckless(state: Any, rng: Rng) -> Action:
    """Choose what the gunfight's bots never do: shoot into a brawl, and rush the prisoner to the road."""
    if state.step.name() == "choose-plan" and state.scene.id == "jailbreak-3" and state.actor().seat == 1:
        model, cell = state.actor(), state.town.building_of("jail").back_room()
        edge = exit_for(state, model)
        spot = f"500,{abs(edge - 40)}" if edge >= 0 else f"{cell.x - 30 + rng.below(61)},{cell.y - 30 + rng.below(61)}"
        with suppress(IllegalAction):
            if rng.below(2):
                return state.read(f"adjust position {model.number} {spot}")
    legal = state.legal()
    eager = [action for action in legal if action.text().startswith(("leave", "charge", "declare free", "shoot"))]
    return (eager or legal)[rng.below(len(eager or legal))]


def moments(game_id: str, options: dict[str, Any], bot_name: str, seed: int) -> Iterator[tuple[State, list[str]]]:
    """Yield the state before each step of one game, with the actions that led to it."""
    game = load_game(game_id, options)
    decide = reckless if bot_name == "reckless" else find_box(game_id).bot(bot_name, game).decide
    state, rng, actions = game.start(), Rng(seed), []
    while state.outcome is None and len(actions) < MOST_STEPS:
        yield state, actions
        action = state.step.sample(state, rng) if state.step.chance() else decide(state, rng)
        actions = [*actions, action.text()]
        state.make(action)


@contextmanager
def snapshots_of_procedures(found: dict[str, Any], options: dict[str, Any]) -> Iterator[None]:
    """Snapshot each kind of automatic step just before it runs. Some wait on the stack only with a user's cards."""
    pop = State.pop

    def snapshot_and_pop(state: State) -> Step:
        if state.step.turn == AUTOMATIC and state.step.name() not in found:
            found[state.step.name()] = {"options": options, "snapshot": take_snapshot(state)}
        return pop(state)

    with patch.object(State, "pop", snapshot_and_pop):
        yield


def search(game_id: str) -> tuple[dict[str, Stop], dict[str, Any]]:
    """Return the earliest stop at which each kind is pending, and snapshots of the kinds that never were."""
    option_sets, bot_names, seeds = SEARCHES[game_id]
    stops: dict[str, Stop] = {}
    procedures: dict[str, Any] = {}
    for options, bot_name, seed in product(option_sets, bot_names, range(seeds)):
        with snapshots_of_procedures(procedures, options):
            for state, actions in moments(game_id, options, bot_name, seed):
                for name in pending(state):
                    if name not in stops or len(actions) < len(stops[name].actions):
                        stops[name] = Stop(options, actions)
    return stops, {name: found for name, found in procedures.items() if name not in stops}


def played(game_id: str, stop: Stop) -> Table:
    """Replay a stop at a table where people enter every roll and card, so that it stops at chance steps too."""
    table = Table.open(load_game(game_id, stop.options), dice="real-cards", seed=1, asks_always=True)
    for action in stop.actions:
        assert table.awaited is not None
        for seat in table.record.people if is_correction(action) else [table.awaited]:
            table.act(seat, action)
    return table


def store_stops(store: SqliteStore, game_id: str) -> dict[str, Any]:
    """Store the game's stops, and return what a later version must find."""
    (stops, procedures), games, covered = search(game_id), {}, set()
    for name, stop in sorted(stops.items(), key=lambda each: -len(each[1].actions)):
        if name not in covered:
            state = (table := played(game_id, stop)).state
            covered.update(pending(state))
            offered = state.actions() or [result for result, _ in state.chances()]
            games[store.add(table).id] = {"pending": pending(state), "steps": table.steps, "offered": offered[:3]}
    missed = set(find_box(game_id).steps) - covered - set(procedures)
    print(f"{game_id}: {len(games)} games; kinds not met: {', '.join(sorted(missed)) or 'none'}")
    return {"games": games, "procedures": procedures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default=f"{__version__}-steps", help="the new folder's (%(default)s)")
    folder = FIXTURES / parser.parse_args().name
    if folder.exists():
        parser.error(f"{folder} exists and must stay as it is; give another name")
    with TemporaryDirectory() as home:
        os.environ["LONETABLE_HOME"] = home
        with closing(SqliteStore()) as store:
            stops = {game_id: store_stops(store, game_id) for game_id in SEARCHES}
        folder.mkdir()
        write_backup(Path(home), folder / "backup.zip")
        (folder / "stops.json").write_text(json.dumps(stops) + "\n", "utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
