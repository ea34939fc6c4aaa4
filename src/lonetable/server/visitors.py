"""Who sent a request: the host, or someone who has at most a token for one game."""

from fastapi import Request

from lonetable.app.application import Visitor
from lonetable.server.sharing import Sharing
from lonetable.table.players import is_same


def key_cookie(sharing: Sharing) -> str:
    """Name the cookie after the port, since cookies ignore ports and two tables may run on one machine."""
    return f"lonetable-{sharing.port}"


def identify(request: Request, sharing: Sharing | None) -> Visitor:
    """Tell the host from a guest by the key. An address proves nothing: a proxy sends all from loopback."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    if sharing is None:
        return Visitor(True, token or None)
    if is_same(sharing.key, token):
        return Visitor(True, None)
    return Visitor(is_same(sharing.key, request.cookies.get(key_cookie(sharing), "")), token or None)
