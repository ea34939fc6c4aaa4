"""Starting a game and playing it.

With `pauses`, a use case returns before a bot's long thought, so that the page can show what has happened so far.
The page then asks for `think`.
"""

from collections.abc import Collection, Iterable

from lonetable.app.access import admitted, seated, seats_beside, seats_here
from lonetable.app.application import Call
from lonetable.app.messages.base import Created, Revision
from lonetable.app.messages.play import (
    Act,
    BotsProgress,
    Candidate,
    Corrections,
    CurrentRevision,
    LegalPreview,
    NewGame,
    Opened,
    Order,
    PlanRequest,
    ProposedCorrections,
    PublicSeatView,
    RefusedPreview,
    SeatView,
    Started,
    Trial,
    Undo,
    Vote,
)
from lonetable.app.pacing import is_idle
from lonetable.app.presets import find_preset
from lonetable.app.seat_view import public_seat_view, seat_view
from lonetable.app.store import SavedGame, StaleRevision
from lonetable.catalog import find_box
from lonetable.common.errors import IllegalAction, LonetableError
from lonetable.common.wording import Facts
from lonetable.kit.adjusting_form import Form, adjusting_form
from lonetable.packs.loading import load_game, load_with_pack
from lonetable.table.own_bots import is_own_bot
from lonetable.table.players import SPECTATOR, Players, new_token
from lonetable.table.table import Table


def add_table(call: Call, table: Table, players: Players | None = None, pauses: bool = True) -> SavedGame:
    """Play a new or imported table on to a person's turn, and save it."""
    table.mind = call.app.mind
    table.advance(pauses)
    return call.app.games.add(table, players)


def start(call: Call, body: NewGame, away: Collection[int] = (), pauses: bool = False) -> Started:
    preset = {} if body.preset is None else find_preset(call, find_box(body.game), body.preset, body.options)
    game = load_game(body.game, preset | body.options, files_allowed=False)
    table = Table.open(game, body.seats, body.dice, mind=call.app.mind, pauses=True)
    saved = add_table(call, table, Players.of(table.record.seats, away), pauses)
    return {"id": saved.id, "tokens": saved.tokens}


def start_game(call: Call, body: Order) -> Started:
    return start(call, body, body.away, pauses=True)


def play_again(call: Call, game_id: str) -> Created:
    """Start a game with the same rules, pack and seats. Friends keep their tokens, and are led to the new game.

    They can be led to only one, so if they have gone on already, this goes on from their latest.
    """
    with call.app.games.open(game_id) as saved:
        if latest := call.app.games.latest_after(saved):
            with call.app.games.open(latest) as later:
                is_over = later.table.state.outcome is not None
            return play_again(call, latest) if is_over else {"id": latest}
        game, record = saved.table.game, saved.table.record
        same = load_with_pack(game.id, game.options, game.pack_data)
        seats = [saved.table.box.usual_bot if is_own_bot(player) else player for player in record.seats]
        table = Table.open(same, seats, record.dice, mind=call.app.mind, pauses=True)
        again = add_table(call, table, saved.players.model_copy(update={"next_game": None}, deep=True))
        if saved.players.is_spread:
            saved.players.next_game = again.id
    call.app.notifier.announce(saved.id, saved.table.revision, saved.players, again.id)
    return {"id": again.id}


def open_game(call: Call, game_id: str) -> Opened:
    """Hand out the tokens of the seats that are played on this screen. Someone with no seat here watches."""
    with admitted(call, game_id, may_watch=True) as (saved, own):
        table, players, here = saved.table, saved.players, seats_here(saved, own)
        watches = not here and bool(table.record.people)
        if watches and players.spectators_token is None:
            players.spectators_token = new_token()
        return {
            "game": table.game.id,
            "tokens": [token if seat in here else None for seat, token in enumerate(saved.tokens)],
            "spectator": players.spectators_token if watches or own == SPECTATOR else None,
            "legend": table.narrator(call.lang).legend(),
            "again": call.app.games.latest_after(saved, call.visitor.token),
        }


def look(call: Call, game_id: str, since: int = 0, frames: bool = False, unguided: str = "") -> SeatView:
    with seated(call, game_id, may_watch=True) as (saved, seat):
        return seat_view(call, saved, seat, since, frames, unguided)


def look_publicly(call: Call, game_id: str, since: int = 0) -> PublicSeatView:
    with seated(call, game_id, may_watch=True) as (saved, seat):
        return public_seat_view(saved, seat, call.lang, since)


def make_move(
    call: Call, game_id: str, body: Act, pauses: bool = False, also_for: Iterable[int] = (), unasked: bool = False
) -> None:
    """Make a seat's action and all that follows from it. The seats in `also_for` agree to it if it is a correction."""
    with seated(call, game_id, body.revision) as (saved, seat):
        saved.table.act(seat, body.action, pauses, unasked)
        agree_for(saved.table, seat, also_for, pauses)


def act(call: Call, game_id: str, body: Act, unguided: str = "", unasked: bool = False) -> SeatView:
    make_move(call, game_id, body, pauses=True, unasked=unasked)
    return look(call, game_id, body.revision, frames=True, unguided=unguided)


def act_publicly(call: Call, game_id: str, body: Act) -> PublicSeatView:
    """Act with no pause. If the page has left the game in a bot's turn, finish that and refuse the action as stale."""
    with seated(call, game_id, body.revision) as (saved, seat):
        if not saved.table.think():
            saved.table.act(seat, body.action)
            return public_seat_view(saved, seat, call.lang, body.revision)
    raise StaleRevision("stale-revision", revision=saved.table.revision)


def preview(call: Call, game_id: str, body: Candidate) -> LegalPreview | RefusedPreview:
    with seated(call, game_id) as (saved, seat):
        table = saved.table
        try:
            action = table.read(seat, body.action)
        except IllegalAction as refusal:
            return refused_preview(refusal, call.lang)
        return {"legal": True, **table.narrator(call.lang).preview(table.state, action)}


def plan(call: Call, game_id: str, body: PlanRequest) -> Facts:
    """Return the steps that a touch on the board would lead to. A seat that is not being asked gets none."""
    with seated(call, game_id) as (saved, seat):
        table, place = saved.table, (body.place[0], body.place[1]) if body.place else None
        if seat != table.awaited:
            return {}
        like = None if body.like is None else table.read(seat, body.like)
        return table.narrator(call.lang).plan(table.state, place, body.piece, like)


def refused_preview(refusal: LonetableError, lang: str) -> RefusedPreview:
    refused: RefusedPreview = {"legal": False, "error": refusal.cause, "detail": refusal.words(lang)}
    if refusal.also:
        refused["also"] = [fault.words(lang) for fault in refusal.also]
    return refused


def think(call: Call, game_id: str, body: Revision, unguided: str = "") -> SeatView:
    """Let the bots go on from a pause. Every page at the table asks: the first is heeded, and the rest catch up."""
    with seated(call, game_id) as (saved, seat):
        if body.revision == saved.table.revision:
            saved.table.think(call.app.thinking.request)
        return seat_view(call, saved, seat, body.revision, True, unguided)


def resume(call: Call, game_id: str) -> None:
    """Finish any bot's turn that the page has left."""
    with call.app.games.open(game_id) as saved:
        saved.table.think()


def play_on(call: Call, game_id: str) -> BotsProgress:
    """Advance a game among bots, where nobody has a token. Any other game is left as it is."""
    with call.app.games.open(game_id) as saved:
        table = saved.table
        if not table.record.people:
            table.think(call.app.thinking.request)
        return {"steps": table.steps, "over": table.state.outcome is not None}


def undo_move(call: Call, game_id: str, body: Undo, also_for: Iterable[int] = ()) -> None:
    """Go back to the seat's last real choice. Those at its screen and in `also_for` agree to a take-back."""
    with seated(call, game_id, body.revision) as (saved, seat):
        table = saved.table
        table.undo(seat, body.take_back)
        agree_for(table, seat, [*seats_beside(call, saved, seat), *also_for])
        if table.revision != body.revision and table.undo_kind(seat) == "free" and is_idle(table, seat, call.lang):
            table.undo(seat)


def undo(call: Call, game_id: str, body: Undo) -> SeatView:
    undo_move(call, game_id, body)
    return look(call, game_id, body.revision)


def agree_for(table: Table, seat: int, others: Iterable[int], pauses: bool = False) -> None:
    """Have other seats agree to the proposal that this one supports. The front end has asked them already."""
    for proposal, agreed in table.consent.proposals(table.revision).items():
        if seat in agreed:
            for other in sorted(set(others) - set(agreed)):
                table.answer(other, proposal.text, agrees=True, pauses=pauses)


def answer(call: Call, game_id: str, body: Vote) -> CurrentRevision:
    """Answer a proposal for everyone at the seat's screen."""
    with seated(call, game_id, body.revision) as (saved, seat):
        saved.table.answer(seat, body.proposal, body.agrees, pauses=True)
        if body.agrees:
            agree_for(saved.table, seat, seats_beside(call, saved, seat), pauses=True)
        return {"revision": saved.table.revision}


def dials(call: Call, game_id: str) -> Form:
    with seated(call, game_id) as (saved, _):
        return adjusting_form(saved.table.narrator(call.lang), saved.table.state)


def try_corrections(call: Call, game_id: str, body: Corrections) -> Trial:
    """Make corrections in order on a copy, as far as the first that is refused."""
    changes: list[str] = []
    with seated(call, game_id) as (saved, _):
        try:
            for correction in saved.table.tried(body.actions):
                changes.append(saved.table.narrator(call.lang).change(correction.facts))
        except IllegalAction as refusal:
            return {"changes": changes, "refusal": refusal.words(call.lang)}
    return {"changes": changes, "refusal": None}


def correct(call: Call, game_id: str, body: ProposedCorrections) -> CurrentRevision:
    """Propose several corrections at once, for everyone at the seat's screen, so that others are asked only once."""
    with seated(call, game_id, body.revision) as (saved, seat):
        saved.table.correct(seat, body.actions, pauses=True)
        agree_for(saved.table, seat, seats_beside(call, saved, seat), pauses=True)
        return {"revision": saved.table.revision}
