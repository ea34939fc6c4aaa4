"""Gets and sets values in a pack's data by a path of keys and indexes."""

from typing import Any

from lonetable.kit.sheets import Where


def value_at(data: Any, path: Where) -> Any:
    """Return the value at the path, or None if there is none."""
    for part in path:
        is_listed = isinstance(data, list) and isinstance(part, int) and part < len(data)
        if not is_listed and not (isinstance(data, dict) and part in data):
            return None
        data = data[part]
    return data


def put(data: Any, path: Where, value: Any) -> None:
    """Set the value at the path, creating any missing lists and tables on the way."""
    part, rest = path[0], path[1:]
    if isinstance(part, int):
        data += [None] * (part + 1 - len(data))
    if not rest:
        data[part] = value
        return
    container = list if isinstance(rest[0], int) else dict
    if not isinstance(value_at(data, (part,)), container):
        data[part] = container()
    put(data[part], rest, value)


def overlap(one: Where, other: Where) -> bool:
    """Tell whether one path starts with the other."""
    return one[: len(other)] == other[: len(one)]
