"""Gangs that a player has built and named. They are stored as text, and the game judges one when it is fielded."""

from lonetable.app.application import Call
from lonetable.app.messages.lists import SavedGang, SavedGangs
from lonetable.catalog import find_box
from lonetable.common.errors import LonetableError
from lonetable.common.letters import is_name

LONGEST_NAME = 40
LONGEST_MEMBERS = 2000


def saved_gangs(call: Call, game: str) -> SavedGangs:
    gangs = sorted(call.app.store.gangs.of(find_box(game).id), key=lambda gang: (gang.faction, gang.name.casefold()))
    return {"gangs": gangs, "longest_name": LONGEST_NAME}


def save_gang(call: Call, game: str, body: SavedGang) -> SavedGangs:
    box, name = find_box(game), " ".join(body.name.split())
    for field, text, most in (("faction", body.faction, LONGEST_NAME), ("members", body.members, LONGEST_MEMBERS)):
        if not is_name(text, most):
            raise LonetableError("bad-request", field=field)
    if not is_name(name, LONGEST_NAME):
        raise LonetableError("saved-gang-name", most=LONGEST_NAME)
    call.app.store.gangs.save(box.id, body.model_copy(update={"name": name}))
    return saved_gangs(call, game)


def delete_gang(call: Call, game: str, faction: str, name: str) -> SavedGangs:
    """Delete a gang. One that is already gone is no fault."""
    call.app.store.gangs.delete(find_box(game).id, faction, name)
    return saved_gangs(call, game)
