"""A hint: the best choice, the chances of the top few, and the reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from lonetable.advice.adviser import adviser_for, has_adviser, method_note
from lonetable.bots.thinker import Budget
from lonetable.common.errors import IllegalAction
from lonetable.common.wording import wording
from lonetable.core.rng import Rng, seed_from
from lonetable.kit.narrator import Offer
from lonetable.table.positions import Position
from lonetable.table.table import Table

SHOWN = 3
SECONDS = 0.5
DEEPER = 8  # times the steps of a bot's decision, if the clock allows


class Advised(TypedDict):
    offer: Offer
    chance: float
    margin: float
    figure: str  # the chance in words
    short: str  # the same without its margin


class Hint(TypedDict):
    choices: list[Advised]  # the best first
    reason: str | None
    exact: bool
    warning: str | None  # to show with the choices, if the hint is rough
    note: str  # how the chances are made
    hints: int


@dataclass(frozen=True)
class Weighing:
    choices: list[tuple[str, float, float]]  # each action, its chance and its margin
    is_exact: bool
    is_rough: bool  # made before the adviser's table was ready


def weigh(position: Position, steps: int, seed: int, players: Sequence[str] = ()) -> Weighing:
    game, state = position.load()
    adviser = adviser_for(game, players)
    adviser.steps, adviser.seconds = steps, SECONDS
    # Asked first, since the table may become ready meanwhile.
    is_prepared, is_exact = adviser.is_prepared(), adviser.is_exact(state)
    weighed = adviser.weigh(state, Rng(seed), Budget(DEEPER * steps, SECONDS))[:SHOWN]
    choices = [(each.action.text(), each.chance, each.margin) for each in weighed]
    return Weighing(choices, is_exact, not (is_prepared or is_exact))


def check_hint(table: Table, seat: int) -> None:
    if not has_adviser(table.game):
        raise IllegalAction("no-adviser", game=table.game.id).worded_by("lonetable.advice")
    if seat != table.awaited or table.state.step.chance():
        raise IllegalAction("nothing-to-hint").worded_by("lonetable.advice")


def hint_question(table: Table, seat: int) -> tuple[Position, int, int, list[str]]:
    """Return the arguments for `weigh`, which may run in another process."""
    check_hint(table, seat)
    # Not the table's seed: a hint must say nothing of the dice to come.
    seed = seed_from("hint", table.steps)
    return Position.of(table.game, table.state), adviser_for(table.game).steps, seed, table.record.seats


def worded_hint(table: Table, weighing: Weighing, lang: str, stays_rough: bool = False) -> Hint:
    state, narrator = table.state, table.narrator(lang)
    actions = [state.read(text) for text, _, _ in weighing.choices]
    choices: list[Advised] = [
        {
            "offer": narrator.offer(state, action),
            "chance": chance,
            "margin": margin,
            "figure": narrator.words.estimate(chance, margin, weighing.is_exact),
            "short": narrator.words.estimate(chance, 0.0, weighing.is_exact),
        }
        for action, (_, chance, margin) in zip(actions, weighing.choices, strict=True)
    ]
    warning = wording(lang, "lonetable.advice").say("advice-stays-rough" if stays_rough else "advice-rough")
    return {
        "exact": weighing.is_exact,
        "reason": narrator.reason(state, actions[0], actions[1] if len(actions) > 1 else None),
        "warning": warning if weighing.is_rough else None,
        "note": method_note(narrator, weighing.is_exact),
        "hints": len(table.record.hints),
        "choices": choices,
    }
