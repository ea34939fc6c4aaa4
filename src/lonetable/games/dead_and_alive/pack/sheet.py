"""Dead & Alive's tables, items and characters as the rows of a spreadsheet."""

from lonetable.games.dead_and_alive.rules.things import TABLE_ROLLS
from lonetable.kit.sheets import MANUAL, OWN_ID, Column, Kind, Words, names, number, switch

GENDERS = Words("genders", {"m": "м, муж, мужской", "f": "ж, жен, женский", "n": "с, ср, средний"})
FINDS = Words("finds", {"zombies": "зомби", "survivor": "выживший"})
NAMES = (
    *names("names", OWN_ID),
    Column("name_ins", "творительный", "text", ("names", OWN_ID, "ins"), "?", is_last=True),
    Column("gender", "род", path=("names", OWN_ID, "gender"), spare="m", is_last=True, words=(GENDERS,)),
)
ITEM = (
    *NAMES,
    number("bonus", "бонус", usual="attack, damage, атака, урон", zero="unclear"),
    Column("supply", "заряд", usual="ammo, патроны", refers=("items",)),
    switch("gun", "огнестрел"),
    switch("noisy", "шумит"),
    number("heals", "лечит", usual="heal, healing, лечение", is_occasional=True),
    switch("burns", "горит"),
    *MANUAL,
)


def rolls(spare: str | None, section: str, *words: Words) -> tuple[Column, ...]:
    return tuple(
        Column(f"roll_{roll}", f"бросок {roll}", path=(row,), spare=spare, refers=(section,), words=words)
        for row, roll in enumerate(TABLE_ROLLS)
    )


KINDS = (
    Kind(
        "character",
        "персонаж",
        "characters",
        (
            *NAMES,
            Column("items", "предметы, вещи", "words", usual="equipment, gear, снаряжение", refers=("items",)),
            number("diagonals", "диагонали"),
        ),
    ),
    Kind("item", "предмет, вещь", "items", ITEM),
    Kind("streets", "улицы", "buildings", rolls(None, "contents"), has_id=False),
    Kind("building", "здание", "contents", (*NAMES, *rolls("zombies:1", "items", FINDS))),
)
