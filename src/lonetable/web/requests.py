"""What the routes take from a request: the hall, the language and the seat's token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict

from lonetable.core.languages import best_language
from lonetable.web.hall import Hall, NoToken


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def language_of(request: Request) -> str:
    """`?lang=`, or else the browser's languages by their weights."""
    tags = [part.partition(";q=") for part in request.headers.get("accept-language", "").replace(" ", "").split(",")]
    by_weight = sorted(tags, key=lambda tag: tag[2] or "1", reverse=True)
    return best_language([request.query_params.get("lang", ""), *(tag for tag, _, _ in by_weight)])


# These are async only so that FastAPI does not send each to a thread.


async def the_hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def the_language(request: Request) -> str:
    return language_of(request)


async def the_token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if bearer is None:
        raise NoToken("no-token")
    return bearer.credentials


TheHall = Annotated[Hall, Depends(the_hall)]
Lang = Annotated[str, Depends(the_language)]
Token = Annotated[str, Depends(the_token)]
