"""Who sent a request: the host, or someone who has at most a token for one game."""

from dataclasses import dataclass

from fastapi import Request

from lonetable.common.errors import LonetableError
from lonetable.server.sharing import Sharing
from lonetable.table.players import is_same


class NoToken(LonetableError):
    """The request names no seat."""


class Forbidden(LonetableError):
    """The request's token, host or origin is not one of ours."""


@dataclass
class Visitor:
    is_host: bool
    token: str | None
    is_known: bool = False  # the token has been found to fit a game


def key_cookie(sharing: Sharing) -> str:
    """Cookies take no heed of ports, and two tables may run on one machine."""
    return f"lonetable-{sharing.port}"


def identify(request: Request, sharing: Sharing | None) -> Visitor:
    """Where a request comes from proves nothing, since a proxy sends everyone's from loopback."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    if sharing is None:
        return Visitor(True, token or None)
    if is_same(sharing.key, token):
        return Visitor(True, None)
    return Visitor(is_same(sharing.key, request.cookies.get(key_cookie(sharing), "")), token or None)
