"""Scripted scenes of Dead Man's Hand. Whatever a script does not name is played so that nothing happens."""

from itertools import product

import lonetable
from lonetable import CHANCE
from lonetable.games.dead_mans_hand.rules.scenes.casting import present_cast
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot

GOOD, BAD = 0, 1
WHOLE = "boss gunhand dude dude dude dude dude"
# Legal for all four gangs, so that no test hangs on the ready ones.
CASTS = {
    "jailbreak-1": ("dude dude",) * 2,
    "jailbreak-2": ("dude dude dude dude",) * 2,
    "feud-1": ("dude",) * 2,
    "feud-2": ("gunhand dude dude dude dude dude",) * 2,
    "raid-1": ("dude dude", "dude dude dude"),
    "raid-2": ("gunhand dude dude dude dude",) * 2,
    "standoff": ("boss dude dude dude",) * 2,
    "stranger-1": ("gunhand", "dude dude dude"),
}
QUIET = {"ChooseMove": "skip", "ChooseTarget": "skip", "Reply": "pass", "ChoosePreparation": "pass"}


def step_of(state):
    return type(state.step).__name__


def quiet_step(state):
    """Nobody moves, shoots well or loses heart. The good side draws its lowest card and the bad its highest.

    Further gangs draw from the middle, or they would tie for ever.
    """
    if state.turn == CHANCE:
        results = [action for action, _ in state.chances()]
        if "roll 10" in results:
            return "roll 2" if "roll 20" in results else "roll 10"
        return results[{BAD: -1, 2: len(results) // 2, 3: len(results) // 3}.get(state.step.seat, 0)]
    if step_of(state) in QUIET:
        return QUIET[step_of(state)]
    if step_of(state) == "ChooseGang":
        cast = CASTS.get(state.scene.id, (WHOLE, WHOLE))[state.turn]
        has_gunhand = present_cast(state, state.turn).allows["gunhand"]
        return f"gang {cast if has_gunhand else cast.replace('gunhand', 'dude dude')}"
    actions = state.actions()
    return "pass" if "pass" in actions else actions[0]


def until(state, step=None, *, seat=None, turn=None, log=None):
    """Play quietly up to this kind of step, of this seat, in this turn or later; or else to the scene's end."""
    scenes = len(state.story.verdicts)
    while len(state.story.verdicts) == scenes:
        if step_of(state) == step and seat in (None, state.step.seat) and state.round >= (turn or 0):
            return state
        events = state.do_aloud(state.read(quiet_step(state)))
        if log is not None:
            log += events
    assert step is None, f"the scene ended before {step}"
    return state


def mustering(**options):
    return until(lonetable.load("dead-mans-hand", **{"town": "dry-gulch"} | options).start(), "ChooseGang")


def mustered(scene, good_cast=None, bad_cast=None, **options):
    state = mustering(scene=scene, **options)
    for cast in (good_cast, bad_cast):
        state.apply(f"gang {cast}" if cast else quiet_step(state))
    return state


def begun(scene, good_cast=None, bad_cast=None, **options):
    """All are placed and the hands are dealt. The first initiative card is about to be turned up."""
    return until(mustered(scene, good_cast, bad_cast, **options), "TurnUp")


def models(state, seat=None, **facts):
    """As the table shows them."""
    shown = [model for model in state.view(GOOD)["models"] if seat in (None, model["seat"])]
    return [model for model in shown if facts.items() <= model.items()]


def numbers(state, seat=None, **facts):
    return [model["number"] for model in models(state, seat, **facts)]


def cell_of(state):
    return state.town.building_of("jail").back_room()


def prisoner_of(state):
    return next(model for model in state.models if model.role == "prisoner")


def sides(state, fact):
    return [side[fact] for side in state.view(GOOD)["sides"]]


def ending(state):
    """The last scene's winner and reason, or None."""
    verdicts = state.view(GOOD)["story"]["verdicts"]
    return (verdicts[-1]["winner"], verdicts[-1]["reason"]) if verdicts else None


def activation_of(state, number):
    while until(state, "ChoosePlan").act.model != number:
        state.apply(quiet_step(state))
    return state


def stand_by(state, number, other):
    """Lift a model to a free spot at point blank from another."""
    aim = state.model(other).spot
    for x, y in product((0, 50, -50, 80, -80, 30, -30), repeat=2):
        spot = Spot(aim.x + x, aim.y + y)
        is_free = not any(each.is_in() and each.spot.is_nearer(spot, 1) for each in state.models)
        if is_free and not state.town.fault_at(spot, False) and sight(state.town, spot, aim) == CLEAR:
            state.model(number).spot = spot
            return
    raise AssertionError("no room")


def take_aim(state, victim):
    """The next enemy to act walks up and declares a shot."""
    until(state, "ChoosePlan", seat=1 - state.model(victim).seat)
    stand_by(state, state.act.model, victim)
    state.apply(next(plan for plan in state.actions() if plan.startswith("declare shoot")))
    return state


def gun_down(state, *victims):
    for victim in victims:
        take_aim(state, victim).apply(f"shoot {victim}")
        until(state, "RollShot").apply("roll 20")
    return state


def kill_each_other(state, first, second):
    """The second answers the first's shot with a quick one, at the same moment."""
    activation_of(state, first)
    stand_by(state, first, second)
    state.apply(next(plan for plan in state.actions() if plan.startswith("declare shoot")))
    state.apply(f"shoot {second}")
    state.apply(next(reply for reply in state.actions() if reply.startswith("quick") and reply.endswith(f" {second}")))
    state.apply("roll 20")
    state.apply("roll 20")
    return state


def duel_round(state, good, bad):
    """Each hand is its face-down card, then its face-up ones. Whoever has none left to take stands."""
    hands = [good.split(), bad.split()]
    for seat in (GOOD, BAD, GOOD, BAD):
        state.apply(f"draw {hands[seat].pop(0)}")
    while step_of(state) == "HitOrStand":
        hand = hands[state.turn]
        for action in ["hit", f"draw {hand.pop(0)}"] if hand else ["stand"]:
            state.apply(action)
    return state
