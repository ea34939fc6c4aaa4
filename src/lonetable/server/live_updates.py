"""Who listens to each game, and the pulse that tells them to look again. A pulse holds nothing secret."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field

from lonetable.server.limits import MOST_LINES_OF_A_SEAT, MOST_SPECTATORS, TooMany
from lonetable.table.players import SPECTATOR, Players

HEARTBEAT_SECONDS = 10
# A sleeping phone leaves its line open for many minutes. Ending every line soon shows who is really there.
LINE_SECONDS = 40
REDIAL_SECONDS = 2


@dataclass(eq=False)
class Line:
    token: str
    seat: int
    is_host: bool
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Room:
    revision: int
    company: Players
    notices: int = 0  # changes that make no revision: a proposal, a name, an invitation
    again: str | None = None  # the next game of the same people
    lines: set[Line] = field(default_factory=set)

    def holds(self, line: Line) -> bool:
        return self.company.seat_of(line.token) == line.seat

    def pulse(self) -> str:
        lines = [line for line in self.lines if self.holds(line)]
        present = {line.seat for line in lines} - {SPECTATOR}
        if any(line.is_host for line in lines):
            present |= {seat for seat, place in enumerate(self.company.places) if not place.is_away}
        spectators = sum(line.seat == SPECTATOR and not line.is_host for line in lines)
        facts = {"revision": self.revision, "notices": self.notices, "again": self.again}
        return f"data: {json.dumps(facts | {'present': sorted(present), 'spectators': spectators})}\n\n"

    def wake(self) -> None:
        for line in self.lines:
            line.woken.set()


class Wire:
    """The rooms belong to the event loop. Any thread may `announce`."""

    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.loop: asyncio.AbstractEventLoop | None = None
        self.is_closed = False

    def announce(self, game_id: str, revision: int, company: Players, again: str | None = None) -> None:
        if self.loop is not None and game_id in self.rooms:
            self.loop.call_soon_threadsafe(self.tell, game_id, revision, company.model_copy(deep=True), again)

    def tell(self, game_id: str, revision: int, company: Players, again: str | None) -> None:
        if room := self.rooms.get(game_id):
            room.notices += revision == room.revision
            room.revision, room.company, room.again = revision, company, again or room.again
            room.wake()

    def check_room(self, game_id: str, seat: int) -> None:
        room, most = self.rooms.get(game_id), MOST_SPECTATORS if seat == SPECTATOR else MOST_LINES_OF_A_SEAT
        if room and sum(line.seat == seat and room.holds(line) for line in room.lines) >= most:
            raise TooMany("too-many-connections", most=most)

    async def listen(self, game_id: str, line: Line, fresh: Room) -> AsyncIterator[str]:
        """Server-sent events. They end early if the token is withdrawn."""
        loop = self.loop = asyncio.get_running_loop()
        room = self.rooms.setdefault(game_id, fresh)
        room.lines.add(line)
        room.wake()
        end = loop.time() + LINE_SECONDS
        try:
            while loop.time() < end and not self.is_closed and room.holds(line):
                line.woken.clear()
                yield room.pulse()
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(HEARTBEAT_SECONDS, end - loop.time())):
                        await line.woken.wait()
        finally:
            loop.call_later(REDIAL_SECONDS if loop.time() >= end else 0, self.hang_up, game_id, line)

    def hang_up(self, game_id: str, line: Line) -> None:
        room = self.rooms[game_id]
        room.lines.discard(line)
        room.wake()
        if not room.lines:
            del self.rooms[game_id]

    def close(self) -> None:
        self.is_closed = True
        for room in self.rooms.values():
            room.wake()
