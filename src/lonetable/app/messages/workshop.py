"""The messages of the workshop, and of sending rules to a friend."""

from typing import Any, Literal, TypedDict

from pydantic import Field

from lonetable.app.messages.base import Body, GameWithOptions
from lonetable.app.messages.boxes import PackContents
from lonetable.kit.workshop import FormField, PhraseMenus


class Draft(Body):
    data: dict[str, Any]  # a pack or an add-on, as in its TOML file. It may be faulty.
    section: str = Field(default="", max_length=40)  # of the card that is open, if any
    card: str = Field(default="", max_length=40)


class CardChange(Draft):
    """`new` and `copy` make a card with this name; `change` takes one of the standard pack's into an add-on."""

    change: Literal["new", "copy", "change", "remove"]
    name: str = Field(default="", max_length=200)


class ChangedDraft(TypedDict):
    data: dict[str, Any]
    card: str


class NamedCard(TypedDict):
    id: str
    name: str


class CardKind(TypedDict):
    section: str
    name: str
    has_id: bool
    own: list[NamedCard]  # in the draft
    others: list[NamedCard]  # in the pack beneath it


class DraftFault(TypedDict):
    section: str
    card: str
    text: str


class BuiltTerm(TypedDict):
    template: str
    number: int
    negated: bool


class BuiltPhrase(TypedDict):
    """An ability in its parts. An outcome has no trigger."""

    trigger: str
    once: bool
    conditions: list[BuiltTerm]
    cost: list[BuiltTerm]
    effects: list[BuiltTerm]
    fork: str
    test: list[BuiltTerm]
    first: list[BuiltTerm]
    second: list[BuiltTerm]


class CardForm(TypedDict):
    fields: list[FormField]
    menus: PhraseMenus
    phrases: dict[str, list[BuiltPhrase]]  # by field
    inherited: list[str]  # the fields with forms of a name that came from the card's original
    texts: list[str]  # of its abilities
    trial: dict[str, Any]  # the options of a game that brings it at once


class DraftReport(TypedDict):
    kinds: list[CardKind]
    faults: list[DraftFault]
    notes: list[DraftFault]
    contents: PackContents  # without the faulty cards
    form: CardForm | None


class Addressed(Body):
    address: str = Field(default="", max_length=300, pattern=r"^(https?://[^\s#]+)?$")  # of the page that opens it


class Sending(GameWithOptions, Addressed):
    """Rules to make a link of."""


class SentRules(TypedDict):
    name: str
    link: str | None  # null if they are too large
    code: str | None  # a picture of the link's QR code, if it fits one


class ChallengePreview(TypedDict):
    to_beat: int | None
    trouble: str | None  # why its deal can't be played here. Its rules still can.


class RulesPreview(TypedDict):
    game: str
    name: str
    settings: list[str]  # the options that differ from the written rules, in words
    challenge: ChallengePreview | None
    contents: PackContents | None  # null with the standard pack


class AcceptedRules(TypedDict):
    game: str
    options: dict[str, Any]
    seats: int
