"""What a choice would involve: the facts behind its label, and its chances."""

from __future__ import annotations

from typing import Any

from lonetable.common.wording import Facts
from lonetable.core.actions import Action
from lonetable.core.decks import Draw
from lonetable.games.dead_mans_hand.chances.shot import THROWS, ways_against
from lonetable.games.dead_mans_hand.rules.activation import Shoot
from lonetable.games.dead_mans_hand.rules.arrivals import CallHelp
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN, LayTown, PickTown
from lonetable.games.dead_mans_hand.rules.initiative import Give, Keep, Redraw, Swap, Trade
from lonetable.games.dead_mans_hand.rules.modifiers import Modifiers, Shot, own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.moving import Charge, Climb, Mount, Move
from lonetable.games.dead_mans_hand.rules.mustering import Hire
from lonetable.games.dead_mans_hand.rules.opening import PickEnd
from lonetable.games.dead_mans_hand.rules.placing import PickSize, PlaceModel
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.replies import Duck, DuckMove, QuickShot, may_keep_card
from lonetable.games.dead_mans_hand.rules.roster import points_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Path, Spot
from lonetable.games.dead_mans_hand.rules.tricks import Cancel, Play
from lonetable.games.dead_mans_hand.rules.turn import Activate, Relieve


def offer_facts(state: Showdown, action: Action) -> Facts:
    match action:
        case Duck():
            return {"model": action.model, "may_keep": may_keep_card(state, state.model(action.model).seat)}
        case Charge():
            return path_facts(action.model, action.path) | {"other": action.target}
        case Climb():
            return path_facts(action.model, action.path) | {"up": action.path.end.level == ROOF}
        case Move() | DuckMove():
            return path_facts(action.model, action.path) | where(state, action.path.end)
        case Declare():
            return {"model": state.act.model, "plan": action.words()[1:]}
        case Shoot():
            shot = own_shot(state, state.model(action.target), action.both_barrels)
            return shot_facts(state, shot, own_modifiers(state, shot, listed=True)) | {"both": action.both_barrels}
        case QuickShot():
            shot = action.shot(state)
            facts = shot_facts(state, shot, shot.modifiers(state, shot.view(state), listed=True))
            return facts | {"first": action.is_first(state, shot), "at": shot.at.data()}
        case Play():
            trick = state.trick(action.seat, action.card)
            return {"card": CARD_NAMES[action.card], "trick": trick.id, "other": action.target}
        case Cancel():
            return {"card": CARD_NAMES[action.card], "trick": state.trick(action.seat, action.card).id}
        case Give() | Keep() | Trade():
            return {"model": action.model, "card": CARD_NAMES[action.card]}
        case CallHelp():
            return {"card": CARD_NAMES[action.card]}
        case Swap():
            return {"model": action.model, "first": state.sides[state.model(action.model).seat].first}
        case Redraw() | Activate() | Relieve() | Mount():
            return {"model": action.model}
        case PlaceModel():
            facts = {"model": action.model, "spot": action.spot.data(), "mounted": action.mounted}
            return facts | where(state, action.spot)
        case PickEnd():
            return {"gangs": state.seats}
        case PickSize():
            return {"count": action.size}
        case Hire():
            return {"roster": [recruit.word() for recruit in action.roster], "points": points_of(action.roster)}
        case LayTown():
            return {"kind": "town-laid"}
        case PickTown():
            is_ours = action.town in state.game.pack.towns
            dealt = "new" if action.town == NEW_TOWN else "no" if is_ours else "yes"
            return {"town": action.town, "dealt": "same" if action.town == state.town_id else dealt}
        case Draw():
            return {"kind": "draw-card", "card": action.name}
    return {}


def path_facts(model: int, path: Path) -> dict[str, Any]:
    start, end = path.spots[0], path.end
    return {
        "model": model,
        "path": [spot.data() for spot in path.spots],
        "length": path.length,
        "heading": heading(end.x - start.x, end.y - start.y),
    }


def heading(east: int, south: int) -> str:
    """The nearest of eight directions."""
    along = "" if 12 * abs(south) < 5 * abs(east) else "south" if south > 0 else "north"
    across = "" if 12 * abs(east) <= 5 * abs(south) else "east" if east > 0 else "west"
    return f"{along}-{across}".strip("-")


def where(state: Showdown, spot: Spot) -> dict[str, Any]:
    building = state.town.building_at(spot)
    ground = "roof" if spot.level == ROOF else "open" if state.town.is_in_open(spot) else "by-cover"
    return {
        "x": spot.x,
        "y": spot.y,
        "ground": "indoors" if building else ground,
        "building": building and building.kind,
    }


def shot_facts(state: Showdown, shot: Shot, modifiers: Modifiers) -> dict[str, Any]:
    """Describe a shot, with its results in percent, the nerve test included."""
    ways = ways_against(state, shot.target, modifiers.total)
    percents = {outcome: 100 * count / THROWS for outcome, count in ways.items()}
    outcomes = {outcome: int(percent) if percent.is_integer() else percent for outcome, percent in percents.items()}
    facts = {"model": shot.shooter.number, "other": shot.target.number, "gap": shot.gap}
    return facts | {"modifier": modifiers.total, "parts": modifiers.parts} | outcomes
