"""The notifier over HTTP: server-sent events that tell a game's listeners to look again."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field

from lonetable.app.messages.play import Pulse
from lonetable.app.open_games import Notifier
from lonetable.server.limits import MOST_LISTENERS_OF_A_SEAT, MOST_SPECTATORS, TooMany
from lonetable.table.players import SPECTATOR, Players

HEARTBEAT_SECONDS = 10
# A sleeping phone leaves its connection open for many minutes. Ending every one soon shows who is really there.
CONNECTION_SECONDS = 40
RECONNECT_SECONDS = 2


@dataclass(eq=False)
class Listener:
    token: str
    seat: int
    is_host: bool
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Channel:
    revision: int
    players: Players
    notices: int = 0  # changes that make no revision: a proposal, a name, an invitation
    again: str | None = None  # the next game of the same people
    listeners: set[Listener] = field(default_factory=set)

    def admits(self, listener: Listener) -> bool:
        return self.players.seat_of(listener.token) == listener.seat

    def pulse(self) -> str:
        listeners = [listener for listener in self.listeners if self.admits(listener)]
        present = {listener.seat for listener in listeners} - {SPECTATOR}
        if any(listener.is_host for listener in listeners):
            present |= {seat for seat, place in enumerate(self.players.places) if not place.is_away}
        spectators = sum(listener.seat == SPECTATOR and not listener.is_host for listener in listeners)
        pulse = Pulse(
            revision=self.revision,
            notices=self.notices,
            again=self.again,
            present=sorted(present),
            spectators=spectators,
        )
        return f"data: {json.dumps(pulse)}\n\n"

    def wake(self) -> None:
        for listener in self.listeners:
            listener.woken.set()


class LiveUpdates(Notifier):
    """The channels belong to the event loop. Any thread may `announce`."""

    def __init__(self) -> None:
        self.channels: dict[str, Channel] = {}
        self.loop: asyncio.AbstractEventLoop | None = None
        self.is_closed = False

    def announce(self, game_id: str, revision: int, players: Players, again: str | None = None) -> None:
        if self.loop is not None and game_id in self.channels:
            self.loop.call_soon_threadsafe(self.publish, game_id, revision, players.model_copy(deep=True), again)

    def publish(self, game_id: str, revision: int, players: Players, again: str | None) -> None:
        if channel := self.channels.get(game_id):
            channel.notices += revision == channel.revision
            channel.revision, channel.players, channel.again = revision, players, again or channel.again
            channel.wake()

    def check_limit(self, game_id: str, seat: int) -> None:
        channel, most = self.channels.get(game_id), MOST_SPECTATORS if seat == SPECTATOR else MOST_LISTENERS_OF_A_SEAT
        if (
            channel
            and sum(listener.seat == seat and channel.admits(listener) for listener in channel.listeners) >= most
        ):
            raise TooMany("too-many-connections", most=most)

    async def listen(self, game_id: str, listener: Listener, fresh: Channel) -> AsyncIterator[str]:
        """Yield server-sent events. They end early if the token is withdrawn."""
        loop = self.loop = asyncio.get_running_loop()
        channel = self.channels.setdefault(game_id, fresh)
        channel.listeners.add(listener)
        channel.wake()
        end = loop.time() + CONNECTION_SECONDS
        try:
            while loop.time() < end and not self.is_closed and channel.admits(listener):
                listener.woken.clear()
                yield channel.pulse()
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(HEARTBEAT_SECONDS, end - loop.time())):
                        await listener.woken.wait()
        finally:
            loop.call_later(RECONNECT_SECONDS if loop.time() >= end else 0, self.disconnect, game_id, listener)

    def disconnect(self, game_id: str, listener: Listener) -> None:
        channel = self.channels[game_id]
        channel.listeners.discard(listener)
        channel.wake()
        if not channel.listeners:
            del self.channels[game_id]

    def close(self) -> None:
        self.is_closed = True
        for channel in self.channels.values():
            channel.wake()
