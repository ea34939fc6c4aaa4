"""Keeps other sites out. Any page in the browser can send requests to loopback, or rebind its own name to it."""

import re

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonetable.core.errors import LonetableError
from lonetable.core.files import MEGABYTE
from lonetable.table.record_files import LARGEST_RECORD_MB
from lonetable.web.hall import Forbidden
from lonetable.web.refusals import refusal

LOOPBACK = r"(?:localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # an upgrade must never mix old modules with new
}
# Under no-cache every redraw asks for its sprites again, and the board is blank until they come.
ART_HEADERS = HEADERS | {"Cache-Control": "max-age=600, stale-while-revalidate=86400"}


def foreignness(request: Request) -> Forbidden | None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    ours = re.fullmatch(LOOPBACK, host.lower())
    if ours is None:
        return Forbidden("foreign-host", host=host)
    if origin is not None:
        theirs = re.fullmatch(f"http://{LOOPBACK}", origin.lower())
        if theirs is None or theirs[1] != ours[1]:
            return Forbidden("foreign-origin", origin=origin)
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_art = scope["path"].endswith(".svg") and message["status"] < 400
                headers = MutableHeaders(scope=message)
                for name, value in (ART_HEADERS if is_art else HEADERS).items():
                    headers.setdefault(name, value)  # a printout brings a policy of its own
            await send(message)

        request = Request(scope, receive)
        if foreign := foreignness(request):
            await refusal(request, foreign)(scope, receive, send_with_headers)
            return
        body = await read_body(receive, LARGEST_RECORD_MB * MEGABYTE)
        if body is None:
            too_large = LonetableError("request-too-large", limit=LARGEST_RECORD_MB)
            await refusal(request, too_large, 413)(scope, receive, send_with_headers)
            return
        unread = [body]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_with_headers)


async def read_body(receive: Receive, limit: int) -> Message | None:
    """The whole body as one message, or None if it passes the limit."""
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        if message["type"] != "http.request":
            return message
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return {"type": "http.request", "body": bytes(body)}
    return None
