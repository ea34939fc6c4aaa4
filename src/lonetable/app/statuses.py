"""The HTTP status of each kind of error. The page tells refusals apart by it, whichever back end it has."""

from lonetable.app.access import Forbidden, NoToken
from lonetable.app.jobs import WorkerLost
from lonetable.app.store import NoSuchGame, StaleRevision, StoreError
from lonetable.common.errors import LonetableError

Statuses = dict[type[LonetableError], int]
STATUSES: Statuses = {
    NoToken: 401,
    Forbidden: 403,
    NoSuchGame: 404,
    StaleRevision: 409,
    StoreError: 503,
    WorkerLost: 503,
}
BAD_INPUT = 422


def status_of(error: LonetableError, statuses: Statuses = STATUSES) -> int:
    return next((code for kind, code in statuses.items() if isinstance(error, kind)), BAD_INPUT)
