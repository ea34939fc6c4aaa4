"""What the routes take from a request: the hall, the language, who asks, and the commonest bodies."""

import re
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from lonetable.common.languages import best_language
from lonetable.server.hall import Hall
from lonetable.server.visitors import Forbidden, NoToken, Visitor


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Revision(Body):
    revision: int


class Setup(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


def language_of(request: Request) -> str:
    """`?lang=`, or else the browser's languages by their weights."""
    tags = [part.partition(";q=") for part in request.headers.get("accept-language", "").replace(" ", "").split(",")]
    weights = {tag: float(weight or 1) for tag, _, weight in tags if re.fullmatch(r"([01](\.[0-9]*)?)?", weight)}
    wanted = sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
    return best_language([request.query_params.get("lang", ""), *wanted])


# These are async only so that FastAPI does not send each to a thread.


async def the_hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def the_language(request: Request) -> str:
    return language_of(request)


async def the_visitor(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


class TokenNeeded(HTTPBearer):
    """The guard has read the header already. Being an HTTPBearer puts it in the OpenAPI description."""

    async def __call__(self, request: HTTPConnection) -> Any:
        visitor = request.state.visitor
        if visitor.token is None:
            raise NoToken("no-token")
        return visitor


async def the_host(request: Request) -> None:
    visitor = await the_visitor(request)
    if not visitor.is_host:
        raise NoToken("host-only") if visitor.token is None else Forbidden("host-only")


TheHall = Annotated[Hall, Depends(the_hall)]
Lang = Annotated[str, Depends(the_language)]
Anyone = Annotated[Visitor, Depends(the_visitor)]
Bearer = Annotated[Visitor, Depends(TokenNeeded(scheme_name="token"))]
HOST_ONLY = [Depends(the_host)]
