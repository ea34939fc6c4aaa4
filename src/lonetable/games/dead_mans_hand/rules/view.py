"""What a seat sees: all of the table, and of hidden cards only its own."""

from __future__ import annotations

from typing import Any

from lonetable.games.dead_mans_hand.rules.blackjack import DuelHand
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.ground import ENDS
from lonetable.games.dead_mans_hand.rules.pieces import (
    GUN_STATES,
    IN_PLAY,
    KINDS,
    NO_MODEL,
    NO_SPARE,
    NO_WINNER,
    OUT,
    STATUSES,
    Activation,
    Model,
    Side,
)
from lonetable.games.dead_mans_hand.rules.scenes.casting import extra_cards
from lonetable.games.dead_mans_hand.rules.scenes.endings import (
    is_finished,
    losses,
    losses_to_lose,
    rep_lost,
    rep_removed,
    strength,
    tests_nerve,
)
from lonetable.games.dead_mans_hand.rules.scenes.objectives import carrier_of, loot_spot, progress
from lonetable.games.dead_mans_hand.rules.script import EACH, GOOD, OBJECTIVES, Clause
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, NO_CARD
from lonetable.games.dead_mans_hand.rules.turn import precedence


def show_showdown(state: Showdown, seat: int | None) -> dict[str, Any]:
    has_town = state.town_id != ""
    return {
        "seat": seat,
        "scene": state.scene.id,
        "story": show_story(state),
        "round": state.round,
        "turn_limit": state.game.turn_limit,
        "initiative": state.initiative,
        "order": acting_order(state),
        "town_id": state.town_id or None,
        "town": state.town.picture() if has_town else None,
        "road": None if state.road < 0 else ENDS[state.road],
        "loot": show_loot(state),
        "objectives": show_objectives(state),
        "horses": [horse.data() for horse in state.horses],
        "sides": [show_side(state, side) for side in state.sides],
        "hand": [] if seat is None else show_hand(state, seat),
        "models": [show_model(state, model) for model in state.models],
        "brawls": [[first, second] for first, second in state.brawls],
        "activation": show_activation(state.act),
        "duel": [show_duel_hand(hand, owner == seat) for owner, hand in enumerate(state.duel)] or None,
    }


def show_loot(state: Showdown) -> dict[str, Any] | None:
    spot, carrier = loot_spot(state), carrier_of(state)
    return None if spot is None else {"spot": spot.data(), "carrier": None if carrier is None else int(carrier.number)}


def show_objectives(state: Showdown) -> list[dict[str, Any]]:
    return [
        show_objective(state, each) for each in state.scene.endings if each.word in OBJECTIVES or each.word == "last"
    ]


def show_objective(state: Showdown, ending: Clause) -> dict[str, Any]:
    """Show what a side must do to win, with how much of it is done."""
    is_lasting = ending.word == "last"
    return {
        "kind": ending.word,
        "seat": ending.side,
        "building": ending.building or None,
        "role": ending.role or None,
        "models": [int(each.number) for each in state.gang_of(ending.side) if ending.role and each.is_a(ending.role)],
        "done": max(0, int(state.round) - 1) if is_lasting else progress(state, ending),
        "needed": ending.number if is_lasting else ending.count,
    }


def show_hand(state: Showdown, seat: int) -> list[dict[str, Any]]:
    return [{"card": CARD_NAMES[card], "trick": state.trick(seat, card).id} for card in state.sides[seat].hand]


def acting_order(state: Showdown) -> list[int]:
    waiting = [model for model in state.models if model.is_ready and model.is_active()]
    return [int(model.number) for model in sorted(waiting, key=lambda model: -int(precedence(state, model)))]


def closing_of(game: DeadMansHand, winner: int) -> str:
    """Pick a scene's closing words. In the single game any faction may sit anywhere, so there its own side decides."""
    if winner == NO_WINNER:
        return "draw"
    side = game.gangs[winner].side if game.scenes[0].most_gangs() > 2 else EACH
    return "good" if (winner if side == EACH else side) == GOOD else "bad"


def show_story(state: Showdown) -> dict[str, Any]:
    story, game = state.story, state.game
    return {
        "scenes": [scene.id for scene in state.scenes],
        "verdicts": [
            {
                "winner": None if each.winner == NO_WINNER else int(each.winner),
                "reason": each.reason,
                "closing": closing_of(game, each.winner),
            }
            for each in story.verdicts
        ],
        "extra_cards": [extra_cards(game, story, seat) for seat in range(state.seats)],
        "fallen": [{"seat": seat, "role": role} for seat, role in story.fallen],
        # The first release showed only these two of the fallen.
        "lost_duellists": [seat for seat, role in story.fallen if role == "duellist"],
        "stranger_fell": any(role == "stranger" for _, role in story.fallen),
    }


def show_side(state: Showdown, side: Side) -> dict[str, Any]:
    seat = side.seat
    return {
        "gang": side.gang.id,
        "suit": side.gang.suit,
        "looks": side.gang.looks,
        "end": ENDS[state.ends[seat]],
        "hand": len(side.hand),
        "deck": side.deck.size(),
        "discards": [CARD_NAMES[card] for card in side.discards],
        "run_outs": side.run_outs,
        "drunk": side.is_drunk,
        "models": strength(state, seat),
        "losses": losses(state, seat),
        "losses_to_lose": losses_to_lose(state, seat),
        "rep_lost": rep_lost(state, seat),
        "rep_removed": rep_removed(state, seat),
        "finished": is_finished(state, seat),
        "tests_nerve": strength(state, seat) > 0 and tests_nerve(state, seat),
    }


def show_model(state: Showdown, model: Model) -> dict[str, Any]:
    recruit = model.recruit
    return {
        "number": model.number,
        "seat": model.seat,
        "alias": state.alias_of(model),
        "rank": recruit.rank.id,
        "legend": None if recruit.legend is None else recruit.legend.id,
        "weapon": recruit.weapon.id,
        "rep": recruit.rep,
        "role": model.role or None,
        "status": STATUSES[model.status],
        "spot": model.spot.data() if model.status in (IN_PLAY, OUT) else None,
        "apart": model.is_apart,
        "held": model.is_held(),
        "mounted": model.is_mounted,
        "markers": model.markers,
        "hits": recruit.rank.hits,
        "gun": GUN_STATES[model.gun],
        "spare": None if model.spare == NO_SPARE else GUN_STATES[model.spare],
        "card": CARD_NAMES[model.card] or None,
        "initiative": model.initiative,
        "ready": model.is_ready,
        "surprised": model.is_surprised,
        "moves": model.moves,
        "shots": model.shots,
        "aims": model.aims,
    }


def show_activation(act: Activation) -> dict[str, Any] | None:
    if act.model == NO_MODEL:
        return None
    return {
        "model": act.model,
        "plan": [KINDS[kind] for kind in act.plan],
        "path": None if act.path is None else [spot.data() for spot in act.path.spots],
        "target": int(act.target) or None,
    }


def show_duel_hand(hand: DuelHand, is_own: bool) -> dict[str, Any]:
    is_seen = (is_own or hand.is_open) and hand.hole != NO_CARD
    return {
        "has_hole": hand.hole != NO_CARD,
        "hole": CARD_NAMES[hand.hole] if is_seen else None,
        "shown": [CARD_NAMES[card] for card in hand.shown],
        "total": int(hand.total()) if is_seen else None,
        "stood": hand.has_stood,
        "bust": hand.is_bust(),
    }
