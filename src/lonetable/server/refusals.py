"""Every error as a status and one worded line."""

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from lonetable.app.statuses import STATUSES, status_of
from lonetable.app.store import StoreError
from lonetable.common.errors import LonetableError
from lonetable.server.limits import TooLarge, TooMany
from lonetable.server.requests import language_of

HTTP_STATUSES = STATUSES | {TooLarge: 413, TooMany: 429}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


def refusal(request: Request, error: LonetableError, status: int | None = None) -> JSONResponse:
    status = status or status_of(error, HTTP_STATUSES)
    if isinstance(error, StoreError) and not request.state.visitor.is_host:  # its words name files
        error = StoreError("host-store-failed")
    detail = error.words(language_of(request), on_page=request.scope["path"].startswith("/page/"))
    return JSONResponse({"error": error.cause, "detail": detail}, status, HEADERS.get(status))


async def refuse(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, LonetableError):
        return refusal(request, error)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        field = ".".join(part for part in fault["loc"][1:] if isinstance(part, str)) or "body"
        cause = "unknown-field" if fault["type"] == "extra_forbidden" else "bad-request"
        return refusal(request, LonetableError(cause, field=field))
    assert isinstance(error, HTTPException)
    if error.status_code == 400:
        return refusal(request, LonetableError("bad-request", field="body"), 400)
    missing = LonetableError("no-such-route", method=request.method, path=request.url.path)
    return refusal(request, missing, error.status_code)
