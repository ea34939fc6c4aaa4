"""A pack that is being made on the page: adding and removing its cards, and playing what is sound of it."""

from collections.abc import Callable
from copy import deepcopy
from itertools import count

from lonetable.common.errors import BadPack
from lonetable.common.letters import slug
from lonetable.kit.box import Box, PackData
from lonetable.kit.sheets import Kind
from lonetable.packs.faults import all_faults
from lonetable.packs.layers import is_add_on, merge, things_of
from lonetable.packs.library import standard_data
from lonetable.packs.paths import put, value_at

LONGEST_ID = 32
MOST_REMOVALS = 4  # removing a faulty card can make those that name it faulty too


def whole_of(box: Box, draft: PackData) -> PackData:
    return merge([standard_data(box), draft]) if is_add_on(box, draft) else draft


def sound_part(box: Box, draft: PackData) -> tuple[PackData, list[BadPack]]:
    """Return the whole pack without the draft's faulty cards, and their faults. If nothing is left, it is ours."""
    faults = found = all_faults(box, whole_of(box, draft), [], [])
    for _ in range(MOST_REMOVALS):
        if not found:
            return whole_of(box, draft), faults
        for fault in found:
            draft = without(draft, *map(str, fault.path[:2])) if fault.path else draft
        found = all_faults(box, whole_of(box, draft), [], [])
    return standard_data(box), faults


def without(draft: PackData, section: str, card: str = "") -> PackData:
    """Remove a card with its names, or a section that has no ids."""
    if not card or not isinstance(draft.get(section), dict):
        return {name: part for name, part in draft.items() if name != section}
    kept = dict(draft)
    for name in {section, "names"} & draft.keys():
        kept[name] = (
            {each: value for each, value in draft[name].items() if each != card}
            if isinstance(draft[name], dict)
            else {}
        )
    return {name: part for name, part in kept.items() if part != {}}


def unused_id(box: Box, draft: PackData, name: str, is_taken: Callable[[str], object]) -> str:
    """Make an id from a name. `is_taken` knows the words that the game keeps for itself."""
    taken = {path[-1] for path in things_of(whole_of(box, draft))}
    stem = slug(name)[:LONGEST_ID].strip("-")
    stem = stem if stem[:1].isalpha() and not stem.startswith("empty-") else f"my-{stem}".strip("-")
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken and not is_taken(each))


def with_card(draft: PackData, kind: Kind, card: str, source: PackData, original: str) -> PackData:
    """Put a copy of the source's card into the draft, with whatever its columns keep elsewhere."""
    changed = deepcopy(draft)
    places = [(kind.section, each) if kind.has_id else (kind.section,) for each in (original, card)]
    put(changed, places[1], deepcopy(value_at(source, places[0])) or {})
    for column in kind.columns:
        if (value := value_at(source, column.path_in(places[0], original))) is not None:
            put(changed, column.path_in(places[1], card), deepcopy(value))
    return changed


def renamed(draft: PackData, kind: Kind, card: str, name: str, lang: str) -> None:
    """Give a card its name in one language, and drop the other forms that it had."""
    paths = {column.name: column.path_in((kind.section, card), card) for column in kind.columns}
    for path in (path for column, path in paths.items() if column.startswith("name_") or column == "gender"):
        (value_at(draft, path[:-1]) or {}).pop(path[-1], None)
    put(draft, paths[f"name_{lang}"], name)
