"""Why a choice is good: the kind and facts of a message `reason-<kind>`."""

from typing import Any

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.free_actions import crowded_out, has_effect, with_effects
from lonetable.games.dungeon.bots.best.loadout import Clash
from lonetable.games.dungeon.bots.best.travel import choose_goal, goals_of
from lonetable.games.dungeon.bots.steady.goals import needs_offering, wants_new_rooms
from lonetable.games.dungeon.bots.steady.resting import has_time, should_rest
from lonetable.games.dungeon.chances.lookahead import is_fatal
from lonetable.games.dungeon.narration.offers import offer_facts
from lonetable.games.dungeon.rules.building import Explore, JoinLocation
from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.duels import Duel, Seize, Wound
from lonetable.games.dungeon.rules.encounters import Ward
from lonetable.games.dungeon.rules.fights import Counter, Fight, Retreat, StandOff
from lonetable.games.dungeon.rules.forks import Choose
from lonetable.games.dungeon.rules.moving import Climb, Move
from lonetable.games.dungeon.rules.quests import Attempt, has_done_enough
from lonetable.games.dungeon.rules.replies import Keep
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.shop import Drop, GearAction
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import ACCEPT, DECLINE, Trade
from lonetable.games.dungeon.rules.turn import End
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import (
    BANISH,
    CLEANSE,
    GAIN_PERIL,
    GAIN_WARDS,
    HEAL,
    ON_MISS,
    PORTAL,
    RECALL,
    RESTOCK,
    STRIKE,
)

Reason = tuple[str, dict[str, Any]]

PLAIN: dict[type[Action], str] = {
    Climb: "climb",
    Ward: "ward",
    StandOff: "stand-off",
    Wound: "wound",
    Seize: "seize",
    Trade: "trade",
}
PLAIN |= {Keep: "keep", Choose: "choose"}
USES = {HEAL: "heal", STRIKE: "strike", BANISH: "banish", RECALL: "recall", RESTOCK: "restock", GAIN_WARDS: "wards"}
BUDGET = 2000
LEAST_SAVING = 0.05  # of an encounter's wounds, to be worth a mention


def reason_for(evaluator: Evaluator, state: Delve, action: Action) -> Reason:
    facts = dict(offer_facts(state, action))
    kind, more = kind_of(evaluator, state, action, facts)
    return kind, facts | more


def kind_of(evaluator: Evaluator, state: Delve, action: Action, facts: dict[str, Any]) -> Reason:
    hero = state.hero()
    match action:
        case Move():
            return way_on(evaluator, state, action)
        case JoinLocation():
            is_wanted = any(
                action.location.index in quest.rooms for quest in state.quests if quest.is_open_to(hero.seat)
            )
            return "place-room" if is_wanted else "place", {}
        case Explore():
            return "explore" if wants_new_rooms(state, hero) else "other", {}
        case End():
            return rest(state), {}
        case Attempt():
            return "offering" if action.offering else "fetch" if facts["task"] == "fetch" else "attempt", {}
        case Fight():
            return "engage" if facts["kind"] == "engage" else "dodge" if facts["dodge"] else "fight", {}
        case Counter():
            return "only-counter" if Clash(state, hero, state.foe().card).hits == 0 else "counter", {}
        case Retreat():
            return "regroup" if hero.points == 0 and hero.life > 2 else "retreat", {"life": hero.life}
        case Use():
            return use(state, action), {}
        case Drop():
            return "drop" if crowded_out(state) else "other", {}
        case GearAction():
            return gear(evaluator, state, action)
        case Duel():
            return "duel", {}
    return "trade" if action is ACCEPT else "decline" if action is DECLINE else PLAIN.get(type(action), "other"), {}


def way_on(evaluator: Evaluator, state: Delve, move: Move) -> Reason:
    hero = state.hero()
    paths, evaluator.budget = evaluator.extractor.paths(state, hero), Budget(BUDGET)
    goals = goals_of(evaluator, state, hero, paths)
    if not goals:
        is_owed = any(quest.is_open_to(hero.seat) for quest in state.quests)
        return "hunt" if is_owed else "other", {}
    goal = choose_goal(evaluator, state, paths, goals)
    if goal == hero.place or paths.first_side(hero.place, goal) != move.side:
        return "other", {}
    facts = {"goal": state.location(goal).id}
    if goal not in dict(goals):
        return "to-shop" if goal == ENTRANCE else "to-haven", facts
    if has_done_enough(state, hero):
        return "home", facts
    quests = [quest for quest in state.quests if quest.is_open_to(hero.seat) and goal in quest.sites()]
    return ("to-quest", facts | {"quest": quests[0].card.id}) if quests else ("to-doors", facts)


def rest(state: Delve) -> str:
    hero = state.hero()
    if hero.points == 0:
        return "spent"
    if any(isinstance(each, Attempt | Fight | Move) and is_fatal(state, each) for each in state.legal()):
        return "fatal"
    if has_time(state) and any(curse.turns > 0 for curse in hero.curses):
        return "wait"
    return "rest" if should_rest(state) or len(state.notes.visited) > 1 else "other"


def use(state: Delve, action: Use) -> str:
    if action.ability.trigger == ON_MISS:
        return "reply"
    if has_effect(action, PORTAL):
        return "portal"
    for code, kind in USES.items():
        if has_effect(action, code):
            return kind
    effects, hero = action.ability.effects, state.hero()
    if hero.curses and (has_effect(action, CLEANSE) or action.card.kind == "curse"):
        return "cleanse"
    if sum_of(effects, GAIN_PERIL) < 0:
        return "calm"
    return "boost" if any(effect.is_modifier() for effect in effects) else "other"


def gear(evaluator: Evaluator, state: Delve, action: GearAction) -> Reason:
    hero, loadout = state.hero(), evaluator.extractor.loadout
    now, then = loadout(hero).encounter, loadout(with_effects(state, action).hero()).encounter
    if needs_offering(state, hero, action.card):
        return "gift", {}
    if then < now * (1 - LEAST_SAVING):
        return "armed", {"saving": round(100 * (1 - then / now))}
    heals = any(sum_of(ability.effects, HEAL) > 0 for ability in action.card.abilities)
    return "reserve" if heals else "gear", {}
