"""The messages of a game before it is played: its options, presets and packs, and the page's own words."""

from typing import Any, NotRequired, TypedDict

from pydantic import Field

from lonetable.app.messages.base import Body
from lonetable.kit.narrator import Term
from lonetable.packs.findings import PackFault


class ChoiceMessage(TypedDict):
    id: str
    name: str
    hint: str | None
    facts: NotRequired[dict[str, Any]]  # of an option's value, for the board's own part of the form


class OptionMessage(TypedDict):
    name: str
    kind: str  # "number", "switch", "choice", "text", or "choices", which takes one choice for each seat
    default: Any  # null where the rules work it out from the other options
    label: str
    help: str
    house_rule: bool  # false for what every new game asks, such as the character
    low: NotRequired[int]
    high: NotRequired[int]
    choices: NotRequired[list[ChoiceMessage]]
    instead_of: NotRequired[list[str]]  # only a lineup has this. It has from `low` to `high` seats.


class CardFigure(OptionMessage):
    """One number on one card. It is set like an option, and its default is what the pack says."""

    card: str  # the card's name
    group: str  # its kind, such as "Monster"


class WinRate(TypedDict):
    bot: str
    games: int
    rate: float
    low: float
    high: float
    text: str


class Preset(TypedDict):
    id: str
    name: str
    hint: str
    options: dict[str, Any]
    levels: dict[str, dict[str, Any]]  # its options for each value of the box's `levels_by`, if they differ
    odds: WinRate | None


class BoxMessage(TypedDict):
    id: str
    title: str
    blurb: str
    credit: str
    editor: str  # the name of its own editor, if it has one
    has_board: bool
    has_cards: bool
    has_companion: bool
    has_corrections: bool
    has_daily: bool
    has_ladder: bool
    roles: list[str]  # the options that say whom a seat plays
    more_boxes: dict[str, str]  # the names of further whole packs that come with it, by id
    has_packs: bool
    has_printout: bool
    has_survey: bool
    has_workshop: bool
    usual_games: int  # as many as the lab plays in a few seconds
    levels_by: str  # the option that easy, fair and hard depend on
    bots: list[ChoiceMessage]
    options: list[OptionMessage]
    needs: dict[str, int]  # the most that an option can be, if the pack is too small for its default
    presets: list[Preset]  # the first is the one for a first game


class ListedPack(TypedDict):
    id: str
    name: str | None
    added: float | None  # only the user's own have the time
    adds: list[str]  # the sections that an add-on holds; empty for a whole pack


class PackedBox(BoxMessage):
    """A box with one pack's own choices and presets."""

    pack: str  # its layers' ids, joined by "+"
    packs: list[ListedPack]
    figures: list[CardFigure]


class BoxOfGame(BoxMessage):
    pack: str | None  # null once it has been deleted
    figures: list[CardFigure]  # those that this game has changed


class Setup(TypedDict):
    seats: int
    has_rivals: bool
    options: dict[str, Any]
    odds: WinRate | None


class PackContents(TypedDict):
    data: dict[str, Any]
    legend: dict[str, dict[str, Term]]
    needs: dict[str, int]
    added: list[str] | None  # the ids that an add-on holds. Its `data` is that of the standard pack with it laid over.


class PackReport(TypedDict):
    game: str | None
    name: str | None
    faults: list[PackFault]
    notes: list[PackFault]
    contents: PackContents | None  # only a sound pack has them


class AddedPack(TypedDict):
    game: str
    id: str
    pack: str  # the value of the option `pack` that plays it


class MadePack(Body):
    data: dict[str, Any]  # as in a pack's TOML file
    replaces: str = ""  # the id of an earlier version, which is deleted unless a preset holds it


class EditorQuestion(Body):
    ask: str  # the game's editor says what may be asked
    draft: dict[str, Any] = Field(default_factory=dict)
    about: str = Field(default="", max_length=40)


class Variable(TypedDict):
    variable: str


class Selector(TypedDict):
    select: str
    variants: "dict[str, Pattern]"
    otherwise: str


Pattern = list[str | Variable | Selector]


class Words(TypedDict):
    """The page's own Fluent messages, parsed."""

    lang: str
    words: dict[str, Pattern]
