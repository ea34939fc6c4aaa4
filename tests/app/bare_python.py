"""Uses the application in a Python that has no threads, processes, sockets or FastAPI, as in a browser.

It runs as a script, since they are taken away for good. It prints what it found.
"""

import _thread
import json
import sys
import threading
from random import Random

MISSING = ("fastapi", "starlette", "uvicorn", "anyio", "multiprocessing", "_multiprocessing")
FORBIDDEN = ("socket.", "subprocess.", "os.fork", "os.posix_spawn", "os.exec", "os.spawn", "os.system")
GAMES = {
    "dead-and-alive": ({"size": 4, "lives": 3, "survivors": False, "molotovs": False}, ["human"]),
    "dungeon": ({"mode": "coop", "life": 2, "turn_limit": 10}, ["human", "best"]),
    "dead-mans-hand": ({"scene": "stranger-1", "setup": "quick", "turn_limit": 1}, ["human", "best"]),
}


def unavailable(*what):
    raise SystemExit(f"unavailable: {what}")  # no `except Exception` can hide it


def take_away():
    sys.modules.update(dict.fromkeys(MISSING))
    _thread.start_new_thread = threading.Thread.start = unavailable
    sys.addaudithook(lambda event, _: event.startswith(FORBIDDEN) and unavailable(event))


def use(game, options, seats):
    from lonetable.adapters.sqlite.store import SqliteStore
    from lonetable.app.messages.base import Revision
    from lonetable.app.messages.lab import Question
    from lonetable.app.messages.play import Act, Order
    from lonetable.app.routes import ROUTES
    from support.calls import host_call

    host, rng, hints, thoughts = host_call(SqliteStore()), Random(1), [], 0
    use_cases = {route.use_case.__name__: route.use_case for route in ROUTES}
    started = use_cases["start_game"](host, Order(game=game, options=options, seats=seats))

    def ask(name, *arguments):
        return use_cases[name](host.with_token(started["tokens"][0]), started["id"], *arguments)

    seen = ask("look")
    while seen["outcome"] is None:
        now = Revision(revision=seen["revision"])
        if seen["thinking"] is not None:
            seen, thoughts = ask("think", now), thoughts + 1
        else:
            hints = hints or ask("hint", now)["choices"]
            seen = ask("act", Act(revision=now.revision, action=rng.choice(seen["actions"])))
    while (review := ask("review")["review"]) is None:
        pass
    run = use_cases["start_lab_run"](host, Question(game=game, options=options, kind="simulate", games=5))["id"]
    while (progress := use_cases["lab_run"](host, run))["state"] == "running":
        pass
    return {
        "hinted": hints[0]["offer"]["action"] != "",
        "thought": thoughts > 0,
        "reviewed": review["steps"] == seen["steps"],
        "lab": progress["state"],
        "report": b"<svg" in use_cases["lab_report"](host, run).content,
        "saved": SqliteStore().load(started["id"]).table.steps == seen["steps"],
        "games": sorted({name.split(".")[2] for name in sys.modules if name.startswith("lonetable.games.")}),
    }


if __name__ == "__main__":
    take_away()
    if sys.argv[1] in GAMES:
        print(json.dumps(use(sys.argv[1], *GAMES[sys.argv[1]])))
    else:
        exec(sys.argv[1])
