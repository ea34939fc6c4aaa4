"""What a choice would involve: the facts behind its label, and its chances."""

from typing import Any

from lonetable.core.actions import Action
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.chances.rolls import FACES, PAIRS, ways_to_be_hurt, ways_to_hit, ways_to_pass, ways_to_win
from lonetable.games.dungeon.rules.aftermath import greet_arrival
from lonetable.games.dungeon.rules.building import JoinLocation
from lonetable.games.dungeon.rules.cards import DIE_ALONE, ENTRANCE, Location, Monster, Threat
from lonetable.games.dungeon.rules.duels import Duel, Seize, Wound
from lonetable.games.dungeon.rules.encounters import CheckPeril, Ward, danger_for
from lonetable.games.dungeon.rules.fights import Counter, Fight, Retreat, StandOff, chosen_attack, is_dodge, lead
from lonetable.games.dungeon.rules.forks import Choose
from lonetable.games.dungeon.rules.layout import SIDES, opposite, x_of, y_of
from lonetable.games.dungeon.rules.moving import Climb, Move, door_threat, enter, is_risky
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.quests import Attempt, attempt_cost, has_done_enough, starts_finale
from lonetable.games.dungeon.rules.replies import ChooseReply, Keep
from lonetable.games.dungeon.rules.shop import Drop, GearAction, price_for
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import threat_bonus
from lonetable.games.dungeon.rules.trading import Trade
from lonetable.games.dungeon.rules.turn import ChooseAction, End
from lonetable.games.dungeon.rules.upheavals import Slide, Swap, Warp
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.view import show_door
from lonetable.games.dungeon.rules.vocabulary import (
    ATTACKING,
    DEFENDING,
    GAIN_POINTS,
    SCORES,
    all_effects,
)

Facts = dict[str, Any]


def offer_facts(state: Delve, action: Action) -> Facts:
    match action:
        case Move():
            return move_facts(state, action.side)
        case JoinLocation():
            return place_facts(state, action)
        case Retreat():
            place = state.layout.link(state.hero().place, action.side)
            return {"location": state.location(place).id, "finale": starts_finale(state, state.hero(), place)}
        case Counter():
            return clash_facts(state, state.foe().card, action.score, ATTACKING)
        case Fight():
            return fight_facts(state)
        case StandOff():
            return {"kind": "stand-off"}
        case End():
            return {"idle": is_idle(state), "bound_for": bound_for(state)}
        case Attempt():
            return attempt_facts(state, action)
        case Climb():
            hazard = state.location(state.hero().place).hazard
            return threat_facts(state, hazard.threat) if hazard and hazard.threat else {}
        case Ward():
            return {"location": state.location(state.hero().place).id, "left": state.hero().wards}
        case Use():
            return {"card": action.card.id, "of": action.card.kind}
        case Choose():
            return {"card": action.card.id}
        case Keep() if isinstance(step := state.step, ChooseReply):
            return {"wounds": max(0, step.pending(state).wounds(state, step.roll) - state.hero().shield)}
        case GearAction():
            return {"card": action.card.id, "price": price_for(state, state.hero(), action.card)}
        case Trade():
            return {"card": action.card.id, "other": action.other.id, "price": action.price}
        case Duel():
            return {"other": action.other.id, "score": SCORES[action.score]} | opposed(action.lead(state))
        case Wound():
            return {"other": state.heroes[action.loser].card.id}
        case Seize():
            return {"quest": action.card.id}
        case Slide():
            return {"location": action.location.id, "x": x_of(action.cell), "y": y_of(action.cell)}
        case Warp():
            return {"location": action.location.id}
        case Swap():
            return {"location": action.location.id, "other": action.other.id}
    return {}


def is_idle(state: Delve) -> bool:
    """Whether the turn may end without asking: no points are left, and nothing is lost by waiting for the next."""
    legal = ChooseAction(state.seat).legal(state)
    return state.hero().points == 0 and all(can_wait(state, action) for action in legal)


def bound_for(state: Delve) -> str | None:
    """Where the hero plainly has to go next: out with the quests done, or to an escort's goal."""
    hero = state.hero()
    escorted = [site for quest in state.escorts_of(hero) for site in quest.sites()]
    goals = [ENTRANCE] if has_done_enough(state, hero) else escorted
    return state.location(goals[0]).id if goals else None


def can_wait(state: Delve, action: Action) -> bool:
    if not isinstance(action, Use):
        return isinstance(action, End | Drop)
    is_pressed = state.is_race() or state.round == state.game.turn_limit
    gives_points = any(effect.code == GAIN_POINTS for effect in all_effects(action.ability.effects))
    return not (is_pressed or gives_points or action.ability.once or isinstance(action.card, Location))


def percent(ways: int, out_of: int) -> int:
    return round(100 * ways / out_of)


def opposed(heros_lead: int) -> Facts:
    return {"win": percent(ways_to_win(heros_lead), PAIRS), "lose": percent(ways_to_win(-heros_lead), PAIRS)}


def threat_facts(state: Delve, threat: Threat, hero: Hero | None = None) -> Facts:
    added = threat_bonus(state, hero or state.hero(), threat)
    return {
        "score": None if threat.score == DIE_ALONE else SCORES[threat.score],
        "target": threat.target,
        "needs": threat.needed_roll(added),
        "chance": percent(ways_to_pass(threat, added), FACES),
    }


def clash_facts(state: Delve, card: Monster, score: int, stance: int) -> Facts:
    """Return the chances of one opposed roll, in percent.

    `win` and `lose` are those of the higher and the lower total. `hit` and `hurt` also count a tie that wounds.
    For a dodge, `hit` is the chance to dodge.
    """
    ahead = lead(state, state.hero(), card, score, stance)
    hit = ways_to_win(ahead) if is_dodge(score) else ways_to_hit(state.game, ahead, score)
    hurt = ways_to_be_hurt(state.game, ahead)
    facts = {"monster": card.id, "score": SCORES[score], "dodge": is_dodge(score)}
    return facts | opposed(ahead) | {"hit": percent(hit, PAIRS), "hurt": percent(hurt, PAIRS)}


def fight_facts(state: Delve) -> Facts:
    engaged = state.foe_of(state.hero())
    if engaged is None:  # the monster's own abilities count only once it is fought
        state = copy_of(state)
        sitting = state.sitting_at(state.hero().place)
        assert sitting is not None
        state.hero().foe = sitting.key
    card = state.foe().card
    facts = clash_facts(state, card, chosen_attack(state, state.hero(), card), DEFENDING)
    return facts | {"kind": "fight" if engaged else "engage"}


def move_facts(state: Delve, side: int) -> Facts:
    """Describe a move. It is tried on a copy, so that every card in force on the far side counts."""
    here = state.hero().place
    place, asked = state.layout.link(here, side), door_threat(state, here, side)
    location, door, risky = state.location(place), state.layout.door(here, side), is_risky(state, place)
    inside = copy_of(state)
    inside.hero().spend_point()
    enter(inside, side)
    greet_arrival(inside)
    hazard, foe = location.hazard if risky else None, state.sitting_at(place)
    is_rolled = CheckPeril(place, risky).needs_roll(inside)
    danger = danger_for(inside, inside.hero()) if is_rolled else 0
    facts: Facts = {"location": location.id, "side": SIDES[side], "door": None, "hazard": None}
    if asked is not None:
        facts["door"] = {"kind": door.kind} | threat_facts(state, asked)
    if hazard is not None:
        facts["hazard"] = {"kind": hazard.kind, "monster": hazard.monster.id if hazard.monster else None}
        if hazard.threat is not None:
            facts["hazard"] |= threat_facts(inside, hazard.threat)
    back = opposite(side)
    return facts | {
        "way_back": state.layout.door(place, back).kind if door_threat(inside, place, back) else None,
        "monster": foe.card.id if foe else None,
        "danger": danger,
        "encounter": percent(danger, FACES),
        "finale": starts_finale(state, state.hero(), place),
    }


def place_facts(state: Delve, action: JoinLocation) -> Facts:
    laid, cell, place = copy_of(state), action.cell(state), action.location.index
    laid.layout = state.layout.moved(place, cell, action.turned)
    doors = [show_door(laid, place, side) for side in range(4)]
    return {
        "location": action.location.id,
        "x": x_of(cell),
        "y": y_of(cell),
        "turned": action.turned,
        "doors": doors,
        "joins": sum(1 for door in doors if door.get("to")),
        "free": sum(1 for door in doors if door.get("free")),
    }


def attempt_facts(state: Delve, action: Attempt) -> Facts:
    card = action.card
    facts: Facts = {"quest": card.id, "task": card.task, "cost": attempt_cost(state)}
    if card.is_escort:
        facts["task"] = "deliver" if state.quest(card.index).leader == state.seat else "fetch"
    if action.offering is not None:
        facts |= {"task": "offering", "card": action.offering.id}
    if card.monster is not None:
        facts["monster"] = card.monster.id
    return facts | (threat_facts(state, card.threat) if card.threat else {})
