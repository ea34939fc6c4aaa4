"""The page's own routes: one for each of its use cases, and two that only HTTP needs."""

from time import time

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from lonetable.app.access import seated
from lonetable.app.routes import ROUTES
from lonetable.server.endpoints import add_route
from lonetable.server.live_updates import Channel, Listener, LiveUpdates
from lonetable.server.requests import HOST_ONLY, TheCall
from lonetable.server.visitors import key_cookie

KEY_SECONDS = 365 * 24 * 60 * 60
UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "no-cache, no-transform"}

router = APIRouter(prefix="/page", include_in_schema=False)
for route in sorted(ROUTES, key=lambda route: not route.is_frequent):  # they are matched in order
    add_route(router, route)


@router.post("/door", dependencies=HOST_ONLY)
def remember_host(request: Request) -> Response:
    """Put the host's key in a cookie, where no script can read it."""
    response = Response(status_code=204)
    if sharing := request.app.state.sharing:
        is_secure = request.headers.get("origin", "").startswith("https:")
        name = key_cookie(sharing)
        response.set_cookie(name, sharing.key, KEY_SECONDS, secure=is_secure, httponly=True, samesite="strict")
    return response


@router.get("/games/{game_id}/live")
async def live(request: Request, call: TheCall, game_id: str) -> StreamingResponse:
    def enter() -> tuple[int, Channel, str | None]:
        with seated(call, game_id, may_watch=True) as (saved, seat):
            # The notices start from the clock, so that a page that polled an earlier channel sees a change.
            channel = Channel(saved.table.revision, saved.players.model_copy(deep=True), notices=int(1000 * time()))
            return seat, channel, call.app.games.latest_after(saved, call.visitor.token)

    seat, channel, again = await run_in_threadpool(enter)
    updates: LiveUpdates = request.app.state.live_updates
    updates.check_limit(game_id, seat)
    # Unshared, every browser counts as the host's, so the seat has to tell them apart.
    is_host = call.visitor.is_host and (not channel.players.places[seat].is_away if seat >= 0 else call.app.is_shared)
    # Two browsers that are taken for one merely poll sooner.
    agent = request.headers.get("user-agent")
    browser = (request.client and request.client.host, agent) if agent else None
    pulses = updates.listen(game_id, Listener(call.visitor.token or "", seat, is_host, browser, again), channel)
    return StreamingResponse(pulses, media_type="text/event-stream", headers=UNBUFFERED)
