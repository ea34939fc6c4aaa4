"""Everything that may be tapped now, in words such as `mark 3` or `set 3 gun jammed`."""

from collections.abc import Callable
from functools import partial
from itertools import product

from lonetable.common.errors import IllegalAction, LonetableError
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.companion.calculator import Pairing, pairing
from lonetable.games.dead_mans_hand.companion.checklist import checklist
from lonetable.games.dead_mans_hand.companion.dials import Dial, line_dials, member, model_dials, side_dials, switch
from lonetable.games.dead_mans_hand.companion.session import PACKAGE, SEATS, Session
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, LOWEST_STAND
from lonetable.games.dead_mans_hand.rules.decks import ends_by_run_out
from lonetable.games.dead_mans_hand.rules.duel import show_down
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, add_markers, remove_markers
from lonetable.games.dead_mans_hand.rules.opening import Intermission
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, Side, Verdict
from lonetable.games.dead_mans_hand.rules.scenes.endings import verdict
from lonetable.games.dead_mans_hand.rules.shooting import D20
from lonetable.games.dead_mans_hand.rules.things import ACE
from lonetable.games.dead_mans_hand.rules.turn import end_turn

Taps = dict[str, Callable[[], object]]

NAMED = "named"  # the reason of a verdict that the players gave
# The rules read a duel from its cards, so each total has a hand that makes it.
HANDS = {str(total): [10, total - 10] for total in range(LOWEST_STAND, BLACKJACK)}
HANDS |= {str(BLACKJACK): [10, ACE], "bust": [10, 10, 10]}
AT_THE_TABLE = ("set-up", "play", "duel")


def make_tap(session: Session, text: str) -> None:
    """Carry out a tap. A refusal leaves the session as it was."""
    text = " ".join(text.lower().split())
    if session.phase == "muster" and text.startswith("gang"):
        session.change(partial(session.answer, session.state.read(text)))
    elif tap := (settings if text.startswith("set ") else deeds)(session).get(text):
        session.change(tap)
    else:
        raise IllegalAction("companion-tap", tap=text).worded_by(PACKAGE)


def is_mere_tick(text: str) -> bool:
    """Say whether a tap only changes the calculator. Undo skips these."""
    return text.lower().split()[:2] == ["set", "line"]


def gang_faults(session: Session, text: str) -> list[LonetableError]:
    if session.phase != "muster":
        raise IllegalAction("companion-tap", tap=text).worded_by(PACKAGE)
    try:
        session.state.read(text)
    except IllegalAction as refusal:
        return [refusal, *refusal.also]
    return []


def dials(session: Session) -> dict[str, dict[str, Dial]]:
    """Group the dials by owner: the table, the set-up, the calculator's line, a side, or a model's number."""
    notes, pair = session.notes, pairing(session)
    found = {"table": {"real-cards": switch(notes.real_cards, partial(setattr, notes, "real_cards"))}}
    found["set-up"] = {str(place): member(notes.ticked, place) for place in range(len(checklist(session, "en")))}
    found["line"] = line_dials(pair) if pair else {}
    found |= {SEATS[side.seat]: owned for side in session.state.sides if (owned := side_dials(session, side))}
    return found | {str(model.number): model_dials(session, model) for model in session.state.models}


def is_free(session: Session, name: str) -> bool:
    """Say whether a dial may change now. Most are locked while a die or a card is awaited."""
    return session.phase in AT_THE_TABLE or (session.phase == "asked" and name in ("real-cards", "sees-boss"))


def settings(session: Session) -> Taps:
    return {
        f"set {owner} {name} {value}": partial(dial.set, value)
        for owner, owned in dials(session).items()
        for name, dial in owned.items()
        for value in dial.choices
        if is_free(session, name)
    }


def deeds(session: Session) -> Taps:
    """List every tap but the dials."""
    state, phase, found = session.state, session.phase, Taps()
    if phase == "asked":
        found |= answers(session)
    if phase == "between":
        found["next-scene"] = partial(next_scene, session)
    if phase == "set-up":
        found["begin"] = lambda: state.pop().run(state)
    if phase == "duel":
        found |= {f"duel {good} {bad}": partial(duel, session, good, bad) for good, bad in product(HANDS, repeat=2)}
    if phase == "play":
        found["end-turn"] = partial(close_turn, session)
        found |= attacks(session)
    if phase in ("play", "duel"):
        found |= marker_taps(session)
    if phase in ("play", "duel", "asked"):
        found |= endings(session)
    return found


def answers(session: Session) -> Taps:
    state, step = session.state, session.state.step
    is_chance = step.turn == CHANCE
    actions = [action for action, _ in step.results(state)] if is_chance else step.legal(state)
    found: Taps = {action.text(): partial(session.answer, action) for action in actions}
    return found | ({"chance": session.leave_to_chance} if is_chance else {})


def marker_taps(session: Session) -> Taps:
    state, found = session.state, Taps()
    for model in filter(lambda model: model.is_active(), state.models):
        found[f"mark {model.number}"] = partial(add_markers, state, model, 1)
        found[f"nerve {model.number}"] = partial(state.push, RollNerve(model.seat, model.number))
        if model.markers:
            found[f"unmark {model.number}"] = partial(remove_markers, state, model, 1)
    return found


def attacks(session: Session) -> Taps:
    pair = pairing(session)
    if pair is None:
        return {}
    rolls = {"fire": None} | {f"fire {roll}": roll for roll in range(D20.lowest, D20.highest + 1)}
    shots: Taps = {text: partial(shoot, pair, roll) for text, roll in rolls.items() if not pair.hindrance()}
    return shots | ({} if pair.brawl_hindrance() else {"brawl": pair.brawl})


def shoot(pair: Pairing, roll: int | None) -> None:
    pair.fire()
    if roll is None:
        pair.session.leave_to_chance()
    else:
        pair.session.answer(pair.session.state.read(f"roll {roll}"))


def duel(session: Session, *totals: str) -> None:
    state = session.state
    state.pop()
    for hand, total in zip(state.duel, totals, strict=True):
        hand.shown, hand.is_open = HANDS[total].copy(), True
    show_down(state)


def close_turn(session: Session) -> None:
    """End the turn, or the scene if its losses have decided it: no Big Nerve test may overturn that."""
    state = session.state
    if not state.ends_by(verdict(state)):
        state.pop()
        end_turn(state)


def next_scene(session: Session) -> None:
    while isinstance(session.state.step, Intermission):
        session.state.pop()


def endings(session: Session) -> Taps:
    state = session.state
    winners = {word: seat for seat, word in enumerate(SEATS[: state.seats])} | {"draw": NO_WINNER}
    found: Taps = {f"winner {word}": partial(name_winner, session, seat) for word, seat in winners.items()}
    if session.notes.real_cards and any(state.scene.deck_ending(side.seat) for side in state.sides):
        found |= {f"ran-out {SEATS[side.seat]}": partial(run_out, session, side) for side in state.sides}
    return found


def name_winner(session: Session, winner: int) -> None:
    """End the scene as the players say. Where the rules agree, the verdict keeps their reason."""
    due = verdict(session.state)
    session.state.ends_by(due if due and due.winner == winner else Verdict(winner, NAMED))


def run_out(session: Session, side: Side) -> None:
    state = session.state
    if not ends_by_run_out(state, side):
        state.tell("reshuffled", side.seat, gang=side.gang.id)
