"""What the routes take from a request: who asks, and in which language."""

import re
from typing import Annotated

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from lonetable.app.access import Forbidden, NoToken
from lonetable.app.application import Call
from lonetable.common.languages import best_language


def language_of(request: Request) -> str:
    """Take `?lang=`, or else the browser's languages by their weights."""
    tags = [part.partition(";q=") for part in request.headers.get("accept-language", "").replace(" ", "").split(",")]
    weights = {tag: float(weight or 1) for tag, _, weight in tags if re.fullmatch(r"([01](\.[0-9]*)?)?", weight)}
    wanted = sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
    return best_language([request.query_params.get("lang", ""), *wanted])


# These are async only so that FastAPI does not send each to a thread.


async def the_call(request: Request) -> Call:
    sharing = request.app.state.sharing
    addresses = sharing.addresses if sharing else lambda: [str(request.base_url).rstrip("/")]
    return Call(request.app.state.app, language_of(request), request.state.visitor, addresses)


class TokenNeeded(HTTPBearer):
    """Refuses a request with no token. Being an HTTPBearer puts that in the OpenAPI description."""

    async def __call__(self, request: HTTPConnection) -> None:
        if request.state.visitor.token is None:
            raise NoToken("no-token")


async def check_host(request: Request) -> None:
    visitor = request.state.visitor
    if not visitor.is_host:
        raise NoToken("host-only") if visitor.token is None else Forbidden("host-only")


TheCall = Annotated[Call, Depends(the_call)]
TOKEN_NEEDED = Depends(TokenNeeded(scheme_name="token"))
HOST_ONLY = [Depends(check_host)]
