"""Times an action through a real server, as the page sends it, and reads the server's memory afterwards."""

import argparse
import os
import time
from collections.abc import Iterator
from itertools import islice
from random import Random

from arguments import add_games, chosen_boxes, positive
from lonetable.games.box import Box
from lonetable.packs.loading import load_game
from report import report
from server import Server, serving


def action_times(server: Server, box: Box) -> Iterator[float]:
    """Milliseconds for each random action in the game's first preset. `random` takes any other seats."""
    rng, preset = Random(1), next(iter(box.presets))
    seats = ["human"] + ["random"] * (load_game(box.id, box.preset(preset)).seats - 1)
    while True:
        started = server.ask("/api/games", {"game": box.id, "preset": preset, "seats": seats})
        path, token = f"/api/games/{started['id']}", started["tokens"][0]
        sight = server.ask(path, token=token)
        while sight["outcome"] is None:
            action = {"revision": sight["revision"], "action": rng.choice(sight["actions"])}
            sent = time.perf_counter()
            sight = server.ask(f"{path}/actions?frames=true", action, token)
            yield 1000 * (time.perf_counter() - sent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--actions", type=positive, default=2000, help="how many to send (%(default)s)")
    given = parser.parse_args()
    for box in chosen_boxes(given):
        with serving() as server:
            times = list(islice(action_times(server, box), given.actions))
            report(f"`{box.id}`: an action, median", times, "ms")
            report(f"`{box.id}`: an action, 95th percentile", times, "ms", share=0.95)
            if os.name == "posix":
                report(f"`{box.id}`: server's memory after them", [server.resident_megabytes()], "MB")


if __name__ == "__main__":
    main()
