"""Stands before every route: keeps other sites out, finds out who asks, and holds them to the limits.

Any page in the browser can send requests to loopback, or rebind its own name to it.
"""

import re
import socket
from urllib.parse import urlsplit

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonetable.app.access import Forbidden
from lonetable.app.application import Visitor
from lonetable.common.errors import LonetableError
from lonetable.server import limits
from lonetable.server.refusals import refusal
from lonetable.server.sharing import Sharing, read_address
from lonetable.server.visitors import identify

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
LOOPBACK = r"(?:localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # an upgrade must never mix old modules with new
}
# Under no-cache every redraw asks for its sprites again, and the board is blank until they come.
ART_HEADERS = HEADERS | {"Cache-Control": "max-age=600, stale-while-revalidate=86400"}
# A printout's styles are inline.
PRINT_HEADERS = HEADERS | {
    "Content-Security-Policy": f"{HEADERS['Content-Security-Policy']}; style-src 'unsafe-inline'"
}


def headers_for(path: str, status: int) -> dict[str, str]:
    if path.endswith(".svg") and status < 400:
        return ART_HEADERS
    return PRINT_HEADERS if path.startswith(("/static/print.html", "/page/print/")) else HEADERS


def check_local(request: Request) -> None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    ours = re.fullmatch(LOOPBACK, host.lower())
    if ours is None:
        raise Forbidden("foreign-host", host=host)
    if origin is not None:
        theirs = re.fullmatch(f"http://{LOOPBACK}", origin.lower())
        if theirs is None or theirs[1] != ours[1]:
            raise Forbidden("foreign-origin", origin=origin)
    if any(name in request.headers for name in PROXY_HEADERS):  # it would make a host of everyone
        raise Forbidden("proxy-needs-share")


def check_shared(request: Request, sharing: Sharing) -> None:
    """Allow this machine's name, the public one, and any IP address, since that can't be rebound."""
    host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
    name, machine = re.sub(":[0-9]+$", "", host), socket.gethostname().lower().removesuffix(".local")
    names = (machine, f"{machine}.local", urlsplit(sharing.public_url or "").hostname)
    if name not in names and read_address(name) is None:
        raise Forbidden("unshared-host", host=host)
    if origin is not None and origin.lower() not in (f"http://{host}", sharing.public_url):
        raise Forbidden("foreign-origin", origin=origin)


def note_owner(request: Request, visitor: Visitor) -> None:
    """Tell `Connections` whose this one is. It goes by the latest request, since a proxy uses one for many people."""
    if note := getattr(request.state, "note_owner", None):
        note("host" if visitor.is_host else "guest" if visitor.is_known else "stranger")


class Guard:
    def __init__(self, app: ASGIApp, sharing: Sharing | None) -> None:
        self.app = app
        self.sharing = sharing
        self.rate_limits = limits.RateLimits()
        self.connections = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        visitor = request.state.visitor = identify(request, self.sharing)
        address = request.client.host if request.client else ""
        note_owner(request, visitor)

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                self.account(address, visitor, message["status"])
                note_owner(request, visitor)
                headers = MutableHeaders(scope=message)
                for name, value in headers_for(scope["path"], message["status"]).items():
                    headers.setdefault(name, value)
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        self.connections += 1
        try:
            try:
                self.admit(request, address, visitor)
                unread = [await limits.read_body(request, visitor.is_host)]
            except LonetableError as error:
                await refusal(request, error)(scope, receive, answer)
            else:
                await self.app(scope, receive_again, answer)
        finally:
            self.connections -= 1

    def admit(self, request: Request, address: str, visitor: Visitor) -> None:
        if self.sharing is None:
            check_local(request)
        else:
            check_shared(request, self.sharing)
        if visitor.is_host:
            return
        if self.connections > limits.MOST_CONNECTIONS:
            raise limits.TooMany("too-many-connections", most=limits.MOST_CONNECTIONS)
        if not self.rate_limits.of(address, visitor.token).spend():
            raise limits.TooMany("too-many-requests", most=limits.REQUESTS_A_SECOND)

    def account(self, address: str, visitor: Visitor, status: int) -> None:
        if visitor.is_host:
            return
        if visitor.is_known:
            self.rate_limits.trust(address, visitor.token)
        elif status in (401, 403):
            self.rate_limits.of(address, visitor.token).spend(limits.PRICE_OF_A_WRONG_TOKEN - 1)
