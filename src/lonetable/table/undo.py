"""How far back a seat may go, and whether that is free or a take-back."""

from dataclasses import dataclass

from lonetable.table.record import Entry, Record


@dataclass(frozen=True)
class Undo:
    steps: int  # how many are left afterwards
    is_free: bool


def find_undo(record: Record, seat: int) -> Undo | None:
    """Find the seat's last real choice. Forced steps are skipped, since they would only play themselves again."""
    is_free = True
    for steps in range(len(record.entries) - 1, record.first - 1, -1):
        entry = record.entries[steps]
        if entry.is_correction:  # everyone agreed to it, so it is everyone's own
            return Undo(steps, is_free)
        is_free = is_free and not is_barrier(entry, seat)
        if entry.by == "person" and entry.seat == seat and not entry.forced:
            return Undo(steps, is_free)
    return None


def is_barrier(entry: Entry, seat: int) -> bool:
    """Tell whether undoing this step is a take-back: it is a roll, a reveal or another seat's real decision."""
    if entry.chance or any(event.reveals for event in entry.events):
        return True
    # A bot's pass never counts, chosen or forced: telling the two apart would betray its hand.
    return entry.seat != seat and not (entry.by == "bot" and entry.action == "pass")
