"""What the games' pack schemas share: strict models, and errors that name the faulty field."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator
from pydantic_core import ErrorDetails

from lonetable.common.errors import BadPack, listing, nearest

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]*$"
MOST_FAULTS = 200
MOST_RULES = 40
LONGEST_LINE = 200
LIMITS = {
    "greater_than_equal": ("pack-too-low", "ge"),
    "less_than_equal": ("pack-too-high", "le"),
    "too_short": ("pack-too-few", "min_length"),
    "too_long": ("pack-too-many", "max_length"),
    "string_too_short": ("pack-too-few", "min_length"),
    "string_too_long": ("pack-too-many", "max_length"),
}


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


OneLine = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE, pattern=ONE_LINE)]


class Languages(StrictModel):
    en: OneLine | None = None
    ru: OneLine | None = None


class Name(Languages):
    """A name in each language, and its Russian accusative where that differs."""

    acc: OneLine | None = None


Rule = Annotated[str, Field(max_length=600, pattern=ONE_LINE)]


class Manual(StrictModel):
    """A rule in free text, which the player applies by hand. A pack gives one text, or one for each language."""

    en: Rule = ""
    ru: Rule = ""

    @model_validator(mode="before")
    @classmethod
    def from_one_text(cls, given: object) -> object:
        return {"en": given} if isinstance(given, str) else given

    def texts(self) -> dict[str, str]:
        """Return the text for each language, or nothing if there is no rule."""
        return {"manual.en": self.en or self.ru, "manual.ru": self.ru or self.en} if self.en or self.ru else {}


class Named(StrictModel):
    name: Name
    flavour: Languages = Languages()
    manual: Manual = Manual()


class PackModel(StrictModel):
    game: str
    format: int = Field(ge=1)
    name: Languages = Languages()
    add_on: bool = False


def names_of(where: tuple[str | int, ...], thing: Named) -> dict[str, str]:
    """Return a card's names and texts, keyed as "name.en". A missing language takes the other's text."""
    name, flavour = thing.name, thing.flavour
    if not (name.en or name.ru):
        raise fault((*where, "name", "en"), "pack-missing")
    return {
        "name.en": name.en or name.ru or "",
        "name.ru": name.ru or name.en or "",
        "acc.ru": name.acc or "",
        "flavour.en": flavour.en or flavour.ru or "",
        "flavour.ru": flavour.ru or flavour.en or "",
        **thing.manual.texts(),
    }


M = TypeVar("M", bound=StrictModel)


def validate(model: type[M], data: dict[str, Any]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt field is both unknown and missing; the unknown one shows the typo.
        details = sorted(error.errors()[:MOST_FAULTS], key=lambda detail: detail["type"] != "extra_forbidden")
        fields = field_names(model) if details[0]["type"] == "extra_forbidden" else ()  # they are slow to list
        first, *others = [placed(detail["loc"], explain(detail, fields)) for detail in details]
        first.also += others
        raise first from None


@cache
def field_names(model: type[StrictModel]) -> list[str]:
    schema = model.model_json_schema()
    return sorted({name for each in (schema, *schema["$defs"].values()) for name in each.get("properties", ())})


class Faults:
    """Collects errors. `with faults:` records a BadPack and goes on, so that one pass finds many."""

    def __init__(self) -> None:
        self.found: list[BadPack] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, BadPack):
            self.found.append(error)
            if len(self.found) == MOST_FAULTS:
                self.check()
        return isinstance(error, BadPack)

    def check(self) -> None:
        """Raise the first error, with the rest in its `also`."""
        if self.found:
            self.found[0].also += self.found[1:]
            raise self.found[0] from None


def fault(where: tuple[str | int, ...], cause: str, /, **facts: Any) -> BadPack:
    return placed(where, BadPack(cause, **facts))


@contextmanager
def at(*where: str | int) -> Iterator[None]:
    """Give the fault that is raised inside it this place."""
    try:
        yield
    except BadPack as cause:
        raise placed(where, cause) from None


def check_choice(where: tuple[str | int, ...], value: str, choices: Any) -> None:
    if value not in choices:
        raise fault(where, "pack-choice", value=value, choices=listing(choices), nearest=nearest(value, choices))


def placed(where: tuple[str | int, ...], cause: BadPack) -> BadPack:
    """Wrap an error with the path to its field, written as in the file and counting a list's entries from 1."""
    path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in where if part != "[key]")
    error = BadPack("pack-fault", where=path.lstrip("."), fault=cause, nearest=cause.facts.get("nearest"))
    error.path = tuple(part for part in where if part != "[key]")
    return error


def explain(error: ErrorDetails, fields: Sequence[str] = ()) -> BadPack:
    """Turn a Pydantic error into one of ours."""
    kind, value, context = error["type"], str(error["input"]), error.get("ctx", {})
    if kind == "missing":
        return BadPack("pack-missing")
    if kind == "extra_forbidden":
        return BadPack("pack-extra", nearest=nearest(error["loc"][-1], fields))
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "")
        return BadPack("pack-choice", value=value, choices=choices, nearest=nearest(value, choices.split(", ")))
    if kind == "string_pattern_mismatch" and context["pattern"] == ONE_LINE:
        return BadPack("pack-one-line")
    if kind == "string_pattern_mismatch":
        return BadPack("pack-id", value=value)
    if kind.startswith("picture-"):
        return BadPack(kind, **context)
    if kind in LIMITS:
        cause, limit = LIMITS[kind]
        return BadPack(cause, value=value, limit=context[limit])
    return BadPack("pack-type", value=value, type=kind.removesuffix("_type"))
