"""How much anyone may send, and how often. All are far above real play."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic

from fastapi import Request
from starlette.types import Message

from lonetable.app.messages.backups import LARGEST_BACKUP_MB
from lonetable.common.errors import LonetableError
from lonetable.common.files import MEGABYTE
from lonetable.table.record_files import LARGEST_RECORD_MB

LARGEST_BODY_KB = 64
DEEPEST_BODY = 16
BODY_SECONDS = 30
BACKUP_SECONDS = 600
BACKUP = "/page/backup"
# The host's files, in megabytes. Their readers have limits of their own.
UPLOADS = {f"/page/{part}": LARGEST_RECORD_MB for part in ("records", "packs", "workshop", "sending")}
UPLOADS[BACKUP] = LARGEST_BACKUP_MB
MOST_CONNECTIONS = 600
MOST_LISTENERS_OF_A_SEAT = 8
MOST_SPECTATORS = 50
REQUESTS_A_SECOND = 100
BURST = 600
BURST_WITHOUT_TOKEN = 2000  # the page is some 200 files
PRICE_OF_A_WRONG_TOKEN = 10
KEPT_BUCKETS = 10_000


class TooLarge(LonetableError):
    """The request's body passes its limit."""


class TooMany(LonetableError):
    """Requests or connections pass their limit."""


class TokenBucket:
    def __init__(self, burst: int) -> None:
        self.burst, self.left, self.counted = burst, float(burst), monotonic()

    def spend(self, price: int = 1) -> bool:
        now = monotonic()
        self.left, self.counted = min(self.burst, self.left + REQUESTS_A_SECOND * (now - self.counted)), now
        if self.left < 1:
            return False
        self.left -= price
        return True


class RateLimits:
    """A bucket for each address, and one for each good token there, so that a stranger's flood starves no player."""

    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, TokenBucket] = OrderedDict()

    def of(self, address: str, token: str | None) -> TokenBucket:
        return self.grant((address, token), BURST) if (address, token) in self.kept else self.grant(address)

    def trust(self, address: str, token: str | None) -> None:
        self.grant((address, token), BURST)

    def grant(self, key: Hashable, burst: int = BURST_WITHOUT_TOKEN) -> TokenBucket:
        bucket = self.kept.setdefault(key, TokenBucket(burst))
        self.kept.move_to_end(key)
        if len(self.kept) > KEPT_BUCKETS:
            self.kept.popitem(last=False)
        return bucket


async def read_body(request: Request, is_host: bool) -> Message:
    """Read the whole body as one message."""
    path = request.scope["path"]
    megabytes = next((most for start, most in UPLOADS.items() if is_host and path.startswith(start)), 0)
    is_upload, is_backup = megabytes > 0, is_host and path == BACKUP
    limit = megabytes * MEGABYTE or 1000 * LARGEST_BODY_KB
    body = bytearray()
    try:
        async with asyncio.timeout(BACKUP_SECONDS if is_backup else BODY_SECONDS):
            while (message := await request.receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit and is_upload:
                    raise TooLarge("backup-too-large" if is_backup else "request-too-large", limit=megabytes)
                if len(body) > limit:
                    raise TooLarge("body-too-large", limit=LARGEST_BODY_KB)
                if not message.get("more_body"):
                    if not is_upload:
                        check_json(bytes(body))
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise LonetableError("bad-request", field="body") from None
    return message


def check_json(body: bytes) -> None:
    """Refuse JSON that the routes would parse but then fail on. They word any other fault themselves."""
    try:
        level = [json.loads(body)]
        json.dumps(level, ensure_ascii=False, allow_nan=False).encode()  # half a surrogate pair, NaN
    except json.JSONDecodeError:
        return
    except ValueError:
        raise LonetableError("bad-request", field="body") from None
    except RecursionError:
        raise LonetableError("body-too-deep", most=DEEPEST_BODY) from None
    for _ in range(DEEPEST_BODY + 1):
        nests = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [inner for nest in nests for inner in nest]
    if level:
        raise LonetableError("body-too-deep", most=DEEPEST_BODY)
