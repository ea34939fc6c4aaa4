"""Times actions and previews through a real server, as the page sends them, and reads its memory afterwards."""

import argparse
import json
import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from arguments import add_games, chosen_boxes, positive
from lonetable.core.rng import Rng
from lonetable.kit.box import Box
from lonetable.packs.loading import load_game
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from report import report
from server import serving

View = dict[str, Any]
Timed = Callable[..., tuple[Any, float]]  # as `Server.timed`


@dataclass(frozen=True)
class Stress:
    """How to bring a game to its heaviest positions. Only actions in such positions are timed."""

    options: dict[str, Any] = field(default_factory=dict)
    label: str = "an action"
    is_heavy: Callable[[View], bool] = lambda view: True
    is_led_there: bool = False  # random play seldom gets so far, so `steady` plays the way to it


STRESSES = {
    "dungeon": Stress(
        {"life": 30, "quests": 8},
        "an action with 20 or more locations",
        lambda view: len(view["map"]) >= 20,
        is_led_there=True,
    ),
    "dead-mans-hand": Stress(
        {"scene": "gunfight", "setup": "manual", "good": "cowboys", "bad": "outlaws"},
        "an action with 16 models, and `steady`'s answer",
        lambda view: view["round"] > 0 and sum(model["status"] == "in" for model in view["models"]) >= 16,
    ),
}


def heavy_record(box: Box, options: dict[str, Any], stress: Stress, rng: Random) -> Any:
    game = load_game(box.id, options)
    bot, table = box.bot("steady", game), Table.open(game, seed=rng.getrandbits(32))
    while table.state.outcome is None and not stress.is_heavy(table.state.view(0)):
        table.act(0, bot.decide(table.state, Rng(1)).text())
    return json.loads(export_record(table))


def measure(timed: Timed, box: Box, wanted: int, bot: str = "steady") -> dict[str, list[float]]:
    """Time random actions in the game's first preset, in milliseconds by figure. `bot` takes any other seats."""
    rng, stress = Random(1), STRESSES.get(box.id, Stress())
    options = box.preset(next(iter(box.presets))) | stress.options
    seats = ["human"] + [bot] * (load_game(box.id, options).seats - 1)
    times: dict[str, list[float]] = defaultdict(list)
    while len(times[stress.label]) < wanted:
        if stress.is_led_there:
            started = timed("upload_record", {"content": heavy_record(box, options, stress, rng)})[0]
            started |= timed("open_game", {"game_id": started["id"]})[0]
        else:
            started = timed("start_game", {"body": {"game": box.id, "options": options, "seats": seats}})[0]
        game, token = {"game_id": started["id"]}, started["tokens"][0]
        seat_view, placing, was_heavy = timed("look", game, token)[0], 0.0, False
        while seat_view["outcome"] is None and len(times[stress.label]) < wanted:
            if seat_view["thinking"] is not None:
                seat_view, thought = timed("think", game | {"body": {"revision": seat_view["revision"]}}, token)
                times[f"a decision by `{bot}`"].append(thought)
                continue
            is_heavy = stress.is_heavy(seat_view["view"])
            if was_heavy and not is_heavy:
                break
            action, was_heavy = choose(seat_view["actions"], rng), is_heavy
            if is_heavy and " to " in action:
                end = {"action": f"{' '.join(action.split()[:2])} to {action.rpartition(' to ')[2]}"}
                times["a preview of a move's path and sight"].append(timed("preview", game | {"body": end}, token)[1])
            body = {"revision": seat_view["revision"], "action": action}
            unguided = "choose-place" if seat_view["guide"].get("expensive") else ""  # as "place for me" asks
            seat_view, spent = timed("act", game | {"unguided": unguided, "body": body}, token)
            if is_heavy:
                times[stress.label].append(spent)
            elif " at " in action and action.startswith("place"):
                placing += spent
        if placing:
            times["placing a gang of 8 for the player, with `steady`'s in between"].append(placing)
    return times


def choose(actions: list[str], rng: Random) -> str:
    if actions[0].startswith(("gang", "town")) or (actions[0].startswith("place") and " at " in actions[0]):
        return actions[0]  # the ready gang and "place for me"
    return rng.choice(actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--actions", type=positive, default=500, help="how many to time (%(default)s)")
    given = parser.parse_args()
    for box in chosen_boxes(given):
        with serving() as server:
            for figure, times in sorted(measure(server.timed, box, given.actions).items()):
                report(f"`{box.id}`: {figure}, 95th percentile", times, "ms", share=0.95)
            if os.name == "posix":
                report(f"`{box.id}`: server's memory after them", [server.resident_megabytes()], "MB")


if __name__ == "__main__":
    main()
