"""The daily deal: one for each game and date."""

import re
from datetime import UTC, date, datetime, timedelta

from lonetable.common.errors import BadOption
from lonetable.kit.box import Box
from lonetable.table.deal import Deal
from lonetable.table.record import HUMAN

TODAY = "today"
EARLIEST_ZONE = timedelta(hours=14)  # ahead of UTC
OPPONENT = "steady"  # it needs no clock, so it plays alike on every device


def read_date(text: str) -> str:
    """Check a date. Any that has begun somewhere on Earth will do, so a change of time zone takes no deal away."""
    text = text.strip().lower()
    if text == TODAY:
        return datetime.now().astimezone().date().isoformat()
    try:
        day = date.fromisoformat(text if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else "")
    except ValueError:
        raise BadOption("daily-date", date=text) from None
    if day > (datetime.now(UTC) + EARLIEST_ZONE).date():
        raise BadOption("daily-future", date=text)
    return text


def daily_deal(box: Box, day: str) -> Deal:
    if box.daily is None:
        raise BadOption("no-daily", game=box.id)
    day = read_date(day)
    return Deal(f"{box.id} {day}", day)


def against_bots(seats: int, first: str = HUMAN) -> list[str]:
    return [first, *[OPPONENT] * (seats - 1)]
