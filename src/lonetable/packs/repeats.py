"""Groups a fault or a note that repeats, so that it is told once."""

from lonetable.common.errors import BadPack, listing
from lonetable.packs.errors import SheetFault, fault


def grouped(errors: list[BadPack]) -> list[list[BadPack]]:
    """Group the errors that say the same about the same column or field."""
    groups: dict[object, list[BadPack]] = {}
    for error in errors:
        where = (error.place.sheet, error.place.heading) if isinstance(error, SheetFault) else error.path[-1:]
        groups.setdefault((where, str(error.facts.get("fault", error))), []).append(error)
    return list(groups.values())


def other_places(group: list[BadPack]) -> list[str]:
    """List the rows, or the fields of a TOML file, of all but a group's first error."""
    first, *others = (str(each.facts.get("row") or each.facts.get("where")) for each in group)
    return [place for place in dict.fromkeys(others) if place != first]


def told_once(errors: list[BadPack]) -> list[BadPack]:
    told = []
    for group in grouped(errors):
        error = group[0]
        if places := other_places(group):
            cause = "rows-repeat" if isinstance(error, SheetFault) else "fields-repeat"
            error = fault(cause, fault=error, places=listing(places), count=len(places))
            for package in group[0].packages:
                error.worded_by(package)
        told.append(error)
    return told
