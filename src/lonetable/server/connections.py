"""Keeps the open connections within the system's limit on open files, so that there is always room for the host."""

import asyncio
import sys
from contextlib import suppress
from typing import Any, Literal, cast

from uvicorn.protocols.http.auto import AutoHTTPProtocol

WANTED_FILES = 4096
OWN_FILES = 96  # for the store, the workers' pipes and the like
FEWEST_CONNECTIONS = 16
Owner = Literal["stranger", "guest", "host"]


def raise_file_limit() -> int:
    """Ask for more open files, of which macOS gives only 256 unasked. Return how many may be counted on."""
    if sys.platform == "win32":
        return WANTED_FILES
    import resource

    def allowed(limit: int) -> int:
        return WANTED_FILES if limit == resource.RLIM_INFINITY else min(limit, WANTED_FILES)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed(soft) < allowed(hard):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed(hard), hard))
    return allowed(resource.getrlimit(resource.RLIMIT_NOFILE)[0])


class Connections:
    """When they are too many, a new connection closes an old one that is not the host's."""

    def __init__(self, files: int) -> None:
        self.most = max(FEWEST_CONNECTIONS, (files - OWN_FILES) // 2)  # each may be reading a file of the page
        self.owners: dict[asyncio.Transport, Owner] = {}  # the oldest first

    def add(self, transport: asyncio.Transport) -> None:
        self.owners[transport] = "stranger"
        if len(self.owners) <= self.most:
            return
        strangers, guests = self.of("stranger"), self.of("guest")
        # The host too is a stranger until a request is read, so guests must leave strangers some room.
        if closable := strangers if len(strangers) > self.most // 4 else guests:
            del self.owners[closable[0]]
            closable[0].abort()

    def of(self, owner: Owner) -> list[asyncio.Transport]:
        return [transport for transport, its_owner in self.owners.items() if its_owner == owner]

    def abort_all(self) -> None:
        for transport in list(self.owners):
            transport.abort()

    def protocol(self) -> type[asyncio.Protocol]:
        """Make uvicorn's protocol report here. Each request's state gets `note_owner`, for its connection."""
        connections = self

        class Counted(AutoHTTPProtocol):  # type: ignore[valid-type, misc]
            def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
                super().__init__(app_state=app_state | {"note_owner": self.note_owner}, **rest)

            def note_owner(self, owner: Owner) -> None:
                if self.transport in connections.owners:
                    connections.owners[self.transport] = owner

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(cast(asyncio.Transport, transport))

            def connection_lost(self, error: Exception | None) -> None:
                connections.owners.pop(self.transport, None)
                super().connection_lost(error)

        return Counted
