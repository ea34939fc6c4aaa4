"""The messages of a game in progress."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from pydantic import Field

from lonetable.advice.review import Review
from lonetable.app.messages.base import Body, GameWithOptions, Revision
from lonetable.kit.narrator import Offer, OutcomeMessage, Term, Told
from lonetable.kit.pacing import Cover, Run
from lonetable.table.record import DICE

LONGEST_NAME = 24
MOST_CORRECTIONS = 100
Coordinate = Annotated[int, Field(ge=-100_000, le=100_000)]


class NewGame(GameWithOptions):
    preset: str | None = None
    seats: list[str] | None = None
    dice: str = Field("computer", json_schema_extra={"enum": list(DICE)})


class Order(NewGame):
    away: list[int] = Field(default_factory=list)  # the seats that are played on friends' screens


class Started(TypedDict):
    id: str
    tokens: list[str | None]  # by seat; null for a bot's


class Opened(TypedDict):
    game: str
    tokens: list[str | None]  # those of the seats that are played on this screen
    spectator: str | None  # the token to watch by, for someone with no seat here
    legend: dict[str, dict[str, Term]]
    again: str | None  # the id of the same people's latest game, if they have gone on to another


class Act(Revision):
    action: str


class Candidate(Body):
    """An action to preview."""

    action: str
    revision: int | None = None  # ignored, so that the body of an action can be previewed as it is


class PlanRequest(Body):
    """What a player points at on a board, for the game to make a plan of."""

    place: Annotated[list[Coordinate], Field(min_length=2, max_length=2)] | None = None
    piece: int | None = None
    like: str | None = None  # the action that the plan must begin with


class Undo(Revision):
    take_back: bool = False


class Vote(Revision):
    proposal: str
    agrees: bool


class Corrections(Body):
    actions: Annotated[list[str], Field(max_length=MOST_CORRECTIONS)]


class ProposedCorrections(Revision):
    actions: Annotated[list[str], Field(min_length=1, max_length=MOST_CORRECTIONS)]


class Trial(TypedDict):
    changes: list[str]  # in words, as far as the first that is refused
    refusal: str | None


class Retry(Body):
    steps: int


class LegalPreview(Offer):
    legal: Literal[True]


class RefusedPreview(TypedDict):
    legal: Literal[False]
    error: str
    detail: str
    also: NotRequired[list[str]]  # further faults


class GameEvent(Told):
    step: int  # 0 for set-up
    seat: int | None
    chance: str | None  # "d6", "2d6", "d10", "d20" or "card" if it reports one; a roll's number is `facts.roll`


class Frame(TypedDict):
    """What a seat sees once `steps` steps are made."""

    steps: int
    view: Any


class Proposal(TypedDict):
    """Corrections or a take-back that wait for consent."""

    action: str
    label: str
    take_back: bool
    seats: list[int]  # those that have agreed, the proposer first


class PublicSeatView(TypedDict):
    """A game as one seat sees it. /api answers with this, so its fields are kept for good."""

    id: str
    game: str
    options: dict[str, Any]
    seats: list[str]  # "human" or a bot's id
    dice: str  # "computer", "real", or "real-cards" (real dice and real cards)
    revision: int
    steps: int  # how many are made; it falls on undo, and events with a later `step` are then void
    seat: int | None  # null for a spectator
    awaited: int | None  # who must act or name a roll; null once the game is over, and while a bot thinks
    view: Any
    prompt: Told | None
    actions: list[str]
    offers: list[Offer]
    events: list[GameEvent]
    outcome: OutcomeMessage | None
    take_backs: int
    hints: int  # how many were asked for
    adjusted: bool  # whether anything was corrected by hand
    proposals: list[Proposal]


class PlayerMessage(TypedDict):
    name: str
    away: bool  # whether the seat is played on a friend's screen


class Pace(TypedDict):
    """How a front end is to put the seat's question."""

    automatic: str | None  # the action to send without asking
    lingers: bool  # whether to leave a moment for an undo before it
    runs: list[Run]
    standing: dict[str, str]  # the action of each standing order that answers this question, by the order's id
    cover: Cover | None  # null unless the people at this screen have secrets from each other
    needs_secrets: bool  # whether the question can't be put without showing the seat's secrets


class SeatView(PublicSeatView):
    """A game as one seat sees it on the page."""

    places: list[PlayerMessage]
    spread: bool  # whether anyone may be following the game from another screen
    kept: int  # how many of the steps stood already at the revision that the request named
    thinking: int | None  # the seat of a bot that must be asked to think before the game goes on
    chance: str | None  # what this seat must roll or draw for real now, as in GameEvent
    guide: Mapping[str, Any]  # what the board needs to help with this choice, in a shape of the game's own
    card_names: dict[str, list[str]]  # for each card that may be named now, its name in every language
    undo: Literal["free", "take-back"] | None
    take_back_label: str  # what this seat's take-back would undo, where other people must agree to it
    refused: bool  # whether someone said no to what this seat last proposed or agreed to
    pace: Pace
    advised: bool  # whether the game has hints and a review
    frames: list[Frame]  # one for each step that the request made, with only the fields that differ from `view`


class CurrentRevision(TypedDict):
    revision: int


class BotsProgress(TypedDict):
    steps: int
    over: bool


class Replay(TypedDict):
    game: str
    seats: list[str]
    seat: int  # through whose eyes it is shown
    open_seats: list[int]  # those that may be watched
    options: dict[str, Any]
    first: int  # the earliest step that has a frame: above 0 for a game begun under older rules
    steps: int
    events: list[GameEvent]
    outcome: OutcomeMessage | None
    adjusted: bool
    advised: bool


class ReviewProgress(TypedDict):
    done: int
    total: int
    review: Review | None


class Door(TypedDict):
    """How this browser stands to the table."""

    shared: bool
    host: bool
    longest_name: int


class OwnSeatChange(Body):
    player: str | None = None
    name: Annotated[str | None, Field(max_length=10 * LONGEST_NAME)] = None


class SeatChange(OwnSeatChange):
    away: bool | None = None
    reissue: bool = False


class Spectators(Body):
    allowed: bool


class Invitation(TypedDict):
    link: str
    code: str  # the link's QR code, as an image's address


class Invitations(TypedDict):
    addresses: list[str]
    address: str
    seats: list[Invitation | None]
    spectators: Invitation | None


class Pulse(TypedDict):
    """A live update. It holds nothing secret."""

    revision: int
    notices: int  # grows with each change that makes no revision
    present: list[int]  # the seats that are connected
    spectators: int
    again: str | None  # the id of the same people's next game
