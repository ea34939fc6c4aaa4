"""What the routes take from a request: the hall, the language and the seat's token."""

import re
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
    weights = {tag: float(weight or 1) for tag, _, weight in tags if re.fullmatch(r"([01](\.[0-9]*)?)?", weight)}
    wanted = sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
    return best_language([request.query_params.get("lang", ""), *wanted])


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
