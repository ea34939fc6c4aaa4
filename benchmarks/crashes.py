"""Kills a server at random moments in play, again and again, and checks that no answered action is lost."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from arguments import positive
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.table.record_files import export_record, import_record
from server import LOOPBACK, TIMEOUT, Server, serving

NEW_GAMES = [
    {"game": "dead-and-alive", "options": {"lives": 30}},
    {"game": "dungeon", "options": {"mode": "coop"}},
    {"game": "dead-mans-hand", "options": {"setup": "quick", "turn_limit": 3}},
]
LONGEST_DELAY = 0.4  # seconds after every player's first answer


@dataclass
class Answered:
    """All that the server has answered about one game."""

    id: str
    tokens: list[str]
    seat: int = 0
    seat_view: dict[str, Any] | None = None
    actions: dict[int, str] = field(default_factory=dict)  # by the steps made before each


class Player:
    """Plays every seat of one game after another, as fast as the server answers."""

    def __init__(self, new_game: dict[str, Any], seed: float) -> None:
        self.new_game, self.rng = new_game, Random(seed)
        self.games: list[Answered] = []
        self.checked = 0  # games that had ended at the last check
        self.unanswered = 0  # actions that were saved, but killed before their answer

    def play(self, server: Server, answered: Event) -> None:
        connection = HTTPConnection(LOOPBACK, server.connection.port, timeout=TIMEOUT)
        with closing(connection), suppress(ConnectionError, HTTPException):
            while True:
                if self.step(Server(server.process, connection)):
                    answered.set()

    def step(self, server: Server) -> bool:
        """Send the next request. Return True if it was an action."""
        game = self.games[-1] if self.games else None
        if game is None or (game.seat_view and game.seat_view["outcome"]):
            started = server.ask("/api/games", self.new_game)
            self.games.append(Answered(started["id"], started["tokens"]))
        elif game.seat_view is None or not game.seat_view["actions"]:
            self.look(server, game, game.seat_view["awaited"] if game.seat_view else 0)
        else:
            before, action = game.seat_view, self.rng.choice(game.seat_view["actions"])
            path = f"/api/games/{game.id}/actions"
            game.seat_view = server.ask(
                path, {"revision": before["revision"], "action": action}, game.tokens[game.seat]
            )
            game.actions[before["steps"]] = action
            return True
        return False

    def look(self, server: Server, game: Answered, seat: int) -> dict[str, Any]:
        since = game.seat_view["revision"] if game.seat_view else 0
        game.seat_view, game.seat = server.ask(f"/api/games/{game.id}?since={since}", token=game.tokens[seat]), seat
        return game.seat_view

    def check(self, server: Server, store: SqliteStore) -> None:
        for game in self.games[self.checked :]:
            before, now = game.seat_view, self.look(server, game, game.seat)
            if before and now["revision"] == before["revision"] + 1:
                self.unanswered += 1
            elif before and (now["revision"], now["view"]) != (before["revision"], before["view"]):
                raise SystemExit(f"{game.id} does not stand as at revision {before['revision']}, which was answered")
            check_actions(store, game)
        self.checked = max(0, len(self.games) - 1)


def check_actions(store: SqliteStore, game: Answered) -> None:
    kept = dict(enumerate(entry.action for entry in store.load(game.id).table.record.entries))
    if lost := game.actions.items() - kept.items():
        raise SystemExit(f"{game.id} has lost answered actions: {sorted(lost)}")


def kill_in_play(server: Server, players: list[Player], delay: float) -> None:
    answers = {player: Event() for player in players}
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play, server, answered) for player, answered in answers.items()]
        try:
            is_under_way = all(answered.wait(TIMEOUT) for answered in answers.values())
            time.sleep(delay)
        finally:
            server.process.kill()
        for each in playing:
            each.result()
    if not is_under_way:
        raise SystemExit("A player got no answer to an action.")


def check_whole_store(store: SqliteStore, players: list[Player]) -> int:
    """Gives the number of games. Those whose start was never answered must open and replay too."""
    if store.db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise SystemExit("The store is damaged.")
    for player in players:
        for game in player.games:
            check_actions(store, game)
    games = [game for in_progress in (True, False) for game in store.listed("en", in_progress, most=-1)]
    for listed in games:
        import_record(export_record(store.load(listed.id).table).encode())
    return len(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive, default=200, help="how many kills (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the delays and the players' choices (%(default)s)")
    given = parser.parse_args()
    rng = Random(given.seed)
    players = [Player(new_game, rng.random()) for new_game in NEW_GAMES]
    with TemporaryDirectory() as home:
        for kills in range(given.rounds + 1):
            with serving(home) as server:  # first to open the store, so the recovery is its own
                with closing(SqliteStore(Path(home))) as store:
                    for player in players:
                        player.check(server, store)
                if kills < given.rounds:
                    kill_in_play(server, players, rng.uniform(0, LONGEST_DELAY))
        with closing(SqliteStore(Path(home))) as store:
            games = check_whole_store(store, players)
    answered = sum(len(game.actions) for player in players for game in player.games)
    print("| Kills | Answered actions, none lost | Saved, but killed before the answer | Games, all whole |")
    print(f"|---|---|---|---|\n| {given.rounds} | {answered} | {sum(each.unanswered for each in players)} | {games} |")


if __name__ == "__main__":
    main()
