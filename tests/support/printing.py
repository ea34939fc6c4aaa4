"""Packs that are hard to print."""

from copy import deepcopy

import lonetable
from lonetable.packs.loading import load_with_pack

AWKWARD = ["<script>alert(1)</script>", "=1+1", "[red]"]
NAMES = [
    *AWKWARD,
    "Достопримечательность",
    "Ж" * 200,
    ("Wm Шю " * 40)[:199],
    "Хранитель затонувшего монастырского сада",
]
MANUAL = "Бросьте кубик и, если выпало больше трёх, переложите любую карту на соседнюю. "


def cluttered(game):
    """Its cards have new ids, and so no art, and ever longer names and rules."""
    data = deepcopy(lonetable.load(game).pack_data)
    data["name"] = {"ru": NAMES[0]}
    kinds = ("heroes", "monsters", "traps", "curses", "shifts", "warps", "treasures", "boons", "cards", "legends")
    for kind in (kind for kind in (*kinds, "locations", "quests", "items") if kind in data):
        for at, (name, card) in enumerate(list(data[kind].items())):
            title = {"en": NAMES[at % len(NAMES)]}
            if kind == "items":
                data.setdefault("names", {})[name] = title
            else:
                card["name"] = title
            card["manual"] = ("Щ" * 600 if at == 5 else MANUAL * (at % 8)).strip()[:600]
            if kind == "monsters" and at == 5:
                card["abilities"] = ["hurt once if wounded: glory -1, peril +1, wound 1, lose-treasure"] * 8
            if kind in kinds[:-1]:
                data[kind][f"my-{name}"] = data[kind].pop(name)
    return load_with_pack(game, {}, data)
