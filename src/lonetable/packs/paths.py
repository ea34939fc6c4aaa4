"""Reaching into a pack's data by a path of keys and places."""

from typing import Any

from lonetable.kit.sheets import Path


def value_at(data: Any, path: Path) -> Any:
    """None where there is nothing."""
    for part in path:
        is_listed = isinstance(data, list) and isinstance(part, int) and part < len(data)
        if not is_listed and not (isinstance(data, dict) and part in data):
            return None
        data = data[part]
    return data


def put(data: Any, path: Path, value: Any) -> None:
    """Makes whatever is missing on the way."""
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


def overlap(one: Path, other: Path) -> bool:
    return one[: len(other)] == other[: len(one)]
