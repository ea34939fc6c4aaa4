"""Dead & Alive's tables, items and characters as the rows of a spreadsheet."""

from lonetable.games.dead_and_alive.rules.things import TABLE_ROLLS
from lonetable.kit.sheets import MANUAL, OWN_ID, Column, Kind, names, number, switch

NAMES = (
    *names("names", OWN_ID),
    Column("name_ins", "творительный", "text", ("names", OWN_ID, "ins"), "?", is_last=True),
    Column("gender", "род", path=("names", OWN_ID, "gender"), spare="m", is_last=True),
)
ITEM = (
    *NAMES,
    number("bonus", "бонус"),
    Column("supply", "заряд"),
    switch("gun", "огнестрел"),
    switch("noisy", "шумит"),
    number("heals", "лечит"),
    switch("burns", "горит"),
    MANUAL,
)


def rolls(spare: str | None) -> tuple[Column, ...]:
    return tuple(
        Column(f"roll_{roll}", f"бросок {roll}", path=(row,), spare=spare) for row, roll in enumerate(TABLE_ROLLS)
    )


KINDS = (
    Kind(
        "character",
        "персонаж",
        "characters",
        (*NAMES, Column("items", "предметы, вещи", "words"), number("diagonals", "диагонали")),
    ),
    Kind("item", "предмет, вещь", "items", ITEM),
    Kind("streets", "улицы", "buildings", rolls(None), has_id=False),
    Kind("building", "здание", "contents", (*NAMES, *rolls("zombies:1"))),
)
