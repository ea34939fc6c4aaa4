"""The notifier over HTTP: server-sent events that tell a game's listeners to look again."""

import asyncio
import json
from collections.abc import AsyncIterator, Hashable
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
# A browser makes only six connections to a server, for all its tabs. Further tabs poll, so that requests get through.
STREAMS_OF_A_BROWSER = 3
POLL_SECONDS = 1


@dataclass(eq=False)
class Listener:
    token: str
    seat: int
    is_host: bool
    browser: Hashable = None  # None for a program
    again: str | None = None  # the next game of the same people
    is_polling: bool = False  # it gets one pulse, and asks again
    has_left: bool = False  # but counts as present until it has had time to come back
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Channel:
    revision: int
    players: Players
    notices: int = 0  # changes that make no revision: a proposal, a name, an invitation
    listeners: set[Listener] = field(default_factory=set)

    def admits(self, listener: Listener) -> bool:
        return self.players.seat_of(listener.token) == listener.seat

    def pulse(self, again: str | None) -> str:
        listeners = [listener for listener in self.listeners if self.admits(listener)]
        present = {listener.seat for listener in listeners} - {SPECTATOR}
        if any(listener.is_host for listener in listeners):
            present |= {seat for seat, place in enumerate(self.players.places) if not place.is_away}
        spectators = sum(listener.seat == SPECTATOR and not listener.is_host for listener in listeners)
        pulse = Pulse(
            revision=self.revision,
            notices=self.notices,
            again=again,
            present=sorted(present),
            spectators=spectators,
        )
        return f"data: {json.dumps(pulse)}\n\n"

    def join(self, listener: Listener) -> None:
        """Add a listener. One that has only come back takes its own place, and is no news to the rest."""
        own = (listener.token, listener.browser)
        before = next((each for each in self.listeners if each.has_left and (each.token, each.browser) == own), None)
        self.listeners.add(listener)
        if before:
            self.listeners.remove(before)
        else:
            self.wake()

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
            channel.revision, channel.players = revision, players
            for listener in channel.listeners:
                listener.again = again or listener.again
            channel.wake()

    def check_limit(self, game_id: str, seat: int) -> None:
        channel, most = self.channels.get(game_id), MOST_SPECTATORS if seat == SPECTATOR else MOST_LISTENERS_OF_A_SEAT
        if channel is None:
            return
        if sum(each.seat == seat and not each.has_left and channel.admits(each) for each in channel.listeners) >= most:
            raise TooMany("too-many-connections", most=most)

    def must_poll(self, listener: Listener) -> bool:
        """Tell whether the listener's browser has no connection to spare."""
        others = (each for channel in self.channels.values() for each in channel.listeners if not each.has_left)
        streams = sum(each.browser == listener.browser and not each.is_polling for each in others)
        return listener.browser is not None and streams >= STREAMS_OF_A_BROWSER

    async def listen(self, game_id: str, listener: Listener, fresh: Channel) -> AsyncIterator[str]:
        """Yield server-sent events. They end early if the token is withdrawn."""
        loop = self.loop = asyncio.get_running_loop()
        channel = self.channels.setdefault(game_id, fresh)
        listener.is_polling = self.must_poll(listener)
        channel.join(listener)
        end = loop.time() + CONNECTION_SECONDS
        try:
            while loop.time() < end and not self.is_closed and channel.admits(listener):
                listener.woken.clear()
                yield channel.pulse(listener.again)
                if listener.is_polling:
                    yield f"retry: {1000 * POLL_SECONDS}\n\n"
                    break
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(HEARTBEAT_SECONDS, end - loop.time())):
                        await listener.woken.wait()
        finally:
            listener.has_left = True
            will_be_back = listener.is_polling or loop.time() >= end
            loop.call_later(POLL_SECONDS + RECONNECT_SECONDS if will_be_back else 0, self.disconnect, game_id, listener)

    def disconnect(self, game_id: str, listener: Listener) -> None:
        channel = self.channels.get(game_id)
        if channel is None or listener not in channel.listeners:
            return
        channel.listeners.remove(listener)
        channel.wake()
        if not channel.listeners:
            del self.channels[game_id]

    def close(self) -> None:
        self.is_closed = True
        for channel in self.channels.values():
            channel.wake()
