"""What the games' pack schemas share: strict models, and faults that say where they are."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from lonetable.core.errors import BadPack, listing

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
LIMITS = {
    "greater_than_equal": ("pack-too-low", "ge"),
    "less_than_equal": ("pack-too-high", "le"),
    "too_short": ("pack-too-few", "min_length"),
    "too_long": ("pack-too-many", "max_length"),
    "string_too_short": ("pack-too-few", "min_length"),
    "string_too_long": ("pack-too-many", "max_length"),
}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class PackModel(Model):
    game: str
    format: int = Field(ge=1)


Line = Annotated[str, Field(min_length=1, max_length=200)]


class Languages(Model):
    en: Line | None = None
    ru: Line | None = None


class Name(Languages):
    """Russian sentences need the accusative, where it differs."""

    acc: Line | None = None


class Named(Model):
    name: Name
    flavour: Languages = Languages()


def names_of(where: tuple[str | int, ...], thing: Named) -> dict[str, str]:
    """One language is enough: the other shows it too."""
    name, flavour = thing.name, thing.flavour
    if not (name.en or name.ru):
        raise fault((*where, "name", "en"), "pack-missing")
    return {
        "name.en": name.en or name.ru or "",
        "name.ru": name.ru or name.en or "",
        "acc.ru": name.acc or "",
        "flavour.en": flavour.en or flavour.ru or "",
        "flavour.ru": flavour.ru or flavour.en or "",
    }


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: dict[str, Any]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt field is both unknown and missing; the unknown one shows the slip.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise placed(first["loc"], explain(first)) from None


def fault(where: tuple[str | int, ...], cause: str, /, **facts: Any) -> BadPack:
    return placed(where, BadPack(cause, **facts))


def check_choice(where: tuple[str | int, ...], value: str, choices: Any) -> None:
    if value not in choices:
        raise fault(where, "pack-choice", value=value, choices=listing(choices))


def placed(where: tuple[str | int, ...], cause: BadPack) -> BadPack:
    """Name the place as the file does, with a list's entries counted from 1."""
    path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in where if part != "[key]")
    return BadPack("pack-fault", where=path.lstrip("."), fault=cause)


def explain(error: ErrorDetails) -> BadPack:
    kind, value, context = error["type"], str(error["input"]), error.get("ctx", {})
    if kind == "missing":
        return BadPack("pack-missing")
    if kind == "extra_forbidden":
        return BadPack("pack-extra")
    if kind == "literal_error":
        return BadPack("pack-choice", value=value, choices=context["expected"].replace(" or ", ", ").replace("'", ""))
    if kind == "string_pattern_mismatch":
        return BadPack("pack-id", value=value)
    if kind in LIMITS:
        cause, limit = LIMITS[kind]
        return BadPack(cause, value=value, limit=context[limit])
    return BadPack("pack-type", value=value, type=kind.removesuffix("_type"))
