"""Many games at once on a shared server, as their pages would play them.

Each game has two clients with live updates, and acts once a second. The other client is told, and fetches the frames.
The clients share the machine with the server. It needs Linux.
"""

import argparse
import asyncio
import json
import os
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from pydantic_core import from_json

from arguments import positive
from lonetable.core.build import is_compiled
from report import quantile
from server import LOOPBACK, serving

GAMES = {"dungeon": {"mode": "coop", "players": 2}, "dead-mans-hand": {"setup": "quick"}}
WARM_UP_SECONDS = 20  # for the rush of all sitting down at once to pass


class Client:
    """A minimal HTTP client. A library's would use more of the machine than the server does."""

    def __init__(self, port: int, token: str) -> None:
        self.port, self.token = port, token
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.lock = asyncio.Lock()

    def request(self, path: str, body: object = None) -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {self.token}"
        return f"{head}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data

    async def ask(self, path: str, body: object = None) -> Any:
        async with self.lock:
            if self.streams is None or self.streams[0].at_eof():
                self.streams = await asyncio.open_connection(LOOPBACK, self.port)
            reader, writer = self.streams
            writer.write(self.request(path, body))
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path}: {head[:12]!r} {answer[:200]!r}")
        return from_json(answer)


class Seat(Client):
    async def sit(self, game_id: str) -> "Seat":
        self.path = f"/page/games/{game_id}"
        self.seat_view = await self.ask(self.path)
        self.is_acting = False
        return self

    async def catch_up(self) -> None:
        self.seat_view = await self.ask(f"{self.path}?frames=true&since={self.seat_view['revision']}")

    async def listen(self, run: "Run") -> None:
        while True:
            reader, writer = await asyncio.open_connection(LOOPBACK, self.port)
            try:
                writer.write(self.request(f"{self.path}/live"))
                await reader.readuntil(b"data: ")
                await self.catch_up()  # as the page does: a move may have been made while it connected
                while (line := await reader.readline()) not in (b"", b"0\r\n"):
                    heard = json.loads(line[6:])["revision"] if line.startswith(b"data: ") else 0
                    if heard > self.seat_view["revision"] and not self.is_acting:
                        await self.catch_up()
                        run.note("The other seat has the move", run.sent[self.path])
            finally:
                writer.close()


class Run:
    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key
        self.times: dict[str, list[float]] = defaultdict(list)
        self.sent: dict[str, float] = {}
        self.counted_from = float("inf")

    def note(self, figure: str, started: float) -> None:
        if started >= self.counted_from:
            self.times[figure].append(1000 * (perf_counter() - started))

    async def seats(self, game: str, players: list[str]) -> list[Seat]:
        order = {"game": game, "options": GAMES[game], "seats": players, "away": [1]}
        made = await Client(self.port, self.key).ask("/page/games", order)
        return [await Seat(self.port, token).sit(made["id"]) for token in made["tokens"] if token]

    async def play(self, game: str, seats: list[Seat], rng: Random) -> None:
        due = perf_counter() + rng.random()
        while True:
            async with asyncio.TaskGroup() as group:
                lines = [group.create_task(seat.listen(self)) for seat in seats]
                while not any(seat.seat_view["outcome"] for seat in seats):
                    await asyncio.sleep(due - perf_counter())
                    due += 1
                    while len({seat.seat_view["revision"] for seat in seats}) > 1:
                        await asyncio.sleep(0.01)
                    await self.act(game, seats[seats[0].seat_view["awaited"]], rng)
                for line in lines:
                    line.cancel()
            seats = await self.seats(game, ["human"] * 2)

    async def act(self, game: str, seat: Seat, rng: Random) -> None:
        body = {"revision": seat.seat_view["revision"], "action": rng.choice(seat.seat_view["actions"])}
        seat.is_acting, self.sent[seat.path] = True, perf_counter()
        seat.seat_view = await seat.ask(f"{seat.path}/actions", body)
        seat.is_acting = False
        for figure in ("An action is answered", f"— in `{game}`"):
            self.note(figure, self.sent[seat.path])

    async def face_best(self, rng: Random) -> None:
        """Play one more game, which keeps `best` thinking."""
        while True:
            (seat,) = await self.seats("dead-mans-hand", ["human", "best"])
            while (seat_view := seat.seat_view)["outcome"] is None:
                body = {"revision": seat_view["revision"]}
                if seat_view["thinking"] is None:
                    await asyncio.sleep(0.2)
                    seat.seat_view = await seat.ask(
                        f"{seat.path}/actions", body | {"action": rng.choice(seat_view["actions"])}
                    )
                else:
                    seat.seat_view = await seat.ask(f"{seat.path}/think", body)

    async def watch_lab(self) -> None:
        host = Client(self.port, self.key)
        run = await host.ask("/page/lab/runs", {"game": "dungeon", "kind": "simulate", "games": 5_000_000})
        while (await host.ask(f"/page/lab/runs/{run['id']}"))["state"] == "running":
            await asyncio.sleep(0.5)
        raise RuntimeError("The lab stopped.")

    async def measure(self, count: int, seconds: int, is_busy: bool, pid: int) -> tuple[float, float]:
        """Run the load, and return the peak memory of the server alone and with its workers. Any failure raises."""
        games = [list(GAMES)[number % len(GAMES)] for number in range(count)]
        tables = [await self.seats(game, ["human"] * 2) for game in games]
        work = [self.play(*table, Random(number)) for number, table in enumerate(zip(games, tables, strict=True))]
        self.counted_from = perf_counter() + WARM_UP_SECONDS
        async with asyncio.TaskGroup() as group:
            busy = [self.face_best(Random(0)), self.watch_lab()] if is_busy else []
            tasks = [group.create_task(each) for each in work + busy]
            await asyncio.sleep(WARM_UP_SECONDS + seconds)
            for task in tasks:
                task.cancel()
        return megabytes(pid), sum(map(megabytes, [pid, *children(pid)]))


def megabytes(pid: int) -> float:
    with suppress(OSError, IndexError):
        return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6
    return 0.0


def children(pid: int) -> list[int]:
    return [int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()]


def rows(games: int, seconds: int, is_busy: bool) -> str:
    with TemporaryDirectory() as home, serving(home, "--share", "--host", LOOPBACK) as server:
        run = Run(server.connection.port, Path(home, "host.key").read_text())
        own, total = asyncio.run(run.measure(games, seconds, is_busy, server.process.pid))
    beside, table = "`best` and the lab" if is_busy else "Nothing", ""
    for figure in ("An action is answered", *(f"— in `{game}`" for game in GAMES), "The other seat has the move"):
        times, memory = run.times[figure], f"{own:.0f} MB, {total:.0f} MB" if not table else ""
        high, low, higher = quantile(times, 0.95)
        cells = f"{quantile(times, 0.5)[0]:.0f} ms | {high:.0f} ms ({low:.0f}–{higher:.0f}) | {len(times):,}"
        table += f"| {'' if table else beside} | {figure} | {cells} | {memory} |\n"
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=100, help="how many at once (%(default)s)")
    parser.add_argument("--seconds", type=positive, default=60, help="how long to time (%(default)s)")
    given = parser.parse_args()
    table = f"{'Compiled' if is_compiled() else 'Plain Python'}, on {os.cpu_count()} cores.\n\n"
    table += "| Beside the games | Until | Median | 95th percentile | Samples | Peak memory: server, with workers |\n"
    table += "|---" * 6 + "|\n" + "".join(rows(given.games, given.seconds, busy) for busy in (False, True))
    print(table)


if __name__ == "__main__":
    main()
