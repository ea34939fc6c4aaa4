"""Finds names that were left behind when a card was copied or renamed."""

from collections.abc import Iterator

from lonetable.common.errors import BadPack
from lonetable.kit.box import Box, PackData
from lonetable.kit.sheets import Where
from lonetable.packs.errors import fault
from lonetable.packs.exporting import cards_of
from lonetable.packs.library import our_packs, own_name, standard_data
from lonetable.packs.paths import value_at

# Each form of a name, and the forms that it should change with.
FOLLOWS = {
    "name_en": ("name_ru",),
    "name_ru": ("name_en",),
    "name_acc": ("name_ru", "name_en"),
    "name_ins": ("name_ru", "name_en"),
}

Forms = dict[str, str]


def copied_names(box: Box, data: PackData) -> Iterator[tuple[Where, BadPack]]:
    """Yield a note, with its path, for each such name."""
    if not box.read_pack:
        return
    standard = standard_data(box)
    if data.get("name") and not own_name(box, data) and data not in our_packs(box):
        yield ("name", next(iter(data["name"]))), fault("pack-name-is-ours")
    for kind in box.sheet:
        columns = [column for column in kind.columns if column.name in FOLLOWS]
        first_with: dict[tuple[str, str], Forms] = {}
        cards = list(cards_of(kind, data)) if columns else []
        for card, row_id in sorted(cards, key=lambda each: value_at(standard, each[0]) is None):  # originals first
            paths = {column.name: column.path_in(card, row_id) for column in columns}
            forms, ours = (
                {name: text for name, path in paths.items() if (text := value_at(pack, path))}
                for pack in (data, standard)
            )
            for name, text in forms.items():
                source = ours if ours.get(name) == text else first_with.setdefault((name, text), forms)
                first_with.setdefault((name, text), source)
                if changed := next((each for each in FOLLOWS[name] if differ(forms.get(each), source.get(each))), None):
                    yield paths[name], fault("name-left-behind", value=text, old=source[changed], new=forms[changed])


def differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)
