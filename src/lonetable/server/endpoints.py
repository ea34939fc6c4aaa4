"""Turns a use case into a FastAPI endpoint."""

from collections.abc import Callable
from functools import partial
from inspect import Parameter, signature
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic_core import to_json

from lonetable.app.messages.base import Download
from lonetable.app.routes import Route
from lonetable.server.quick_answers import QuickAnswers
from lonetable.server.requests import HOST_ONLY, TheCall


async def request_body(request: Request) -> bytes:
    return await request.body()


INJECTED = {"call": TheCall, "content": Annotated[bytes, Depends(request_body)]}


def add_route(router: APIRouter, route: Route, *dependencies: Any, name: str | None = None) -> None:
    status = 201 if route.creates else 200
    router.add_api_route(
        f"/{route.path}",
        endpoint(route.use_case, status, route.is_frequent),
        methods=[route.method],
        name=name or route.use_case.__name__,
        status_code=status,
        dependencies=[*([] if route.guests else HOST_ONLY), *dependencies],
    )


def endpoint(use_case: Callable[..., Any], status: int, is_frequent: bool) -> Callable[..., Any]:
    def respond(**arguments: Any) -> Response:
        return response(use_case(**arguments), status)

    async def handle(request: Request, **arguments: Any) -> Response:
        if is_frequent:
            quick_answers: QuickAnswers = request.app.state.quick_answers
            return await quick_answers.answer(arguments["game_id"], partial(respond, **arguments))
        return await run_in_threadpool(respond, **arguments)

    declared = signature(use_case)
    parameters = [
        each.replace(kind=Parameter.KEYWORD_ONLY, annotation=INJECTED.get(name, each.annotation))
        for name, each in declared.parameters.items()
    ]
    parameters.append(Parameter("request", Parameter.KEYWORD_ONLY, annotation=Request))
    handle.__signature__ = declared.replace(parameters=parameters, return_annotation=Response)  # type: ignore[attr-defined]
    return handle


def response(answer: object, status: int) -> Response:
    if answer is None:
        return Response(status_code=204)
    if isinstance(answer, Download):
        headers = {"Content-Disposition": f'{"inline" if answer.is_shown else "attachment"}; filename="{answer.name}"'}
        return Response(answer.content, status, headers, answer.media_type)
    # A seat's view is tens of kilobytes, over which the standard encoder takes milliseconds.
    return Response(to_json(answer), status, media_type="application/json")
