"""Compares a game's rolls with what fair dice give."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict

from lonetable.common.wording import wording
from lonetable.core.dice import Dice
from lonetable.core.events import NOBODY
from lonetable.table.record import Entry

FOES = -2  # in place of a seat, for rolls made for its foes
FEWEST_ROLLS = 10
FAIR_GAMES = 4000
UNEVEN = 0.01  # the p-value below which rolls are called uneven

Rolls = dict[tuple[int, str], Counter[int]]  # by seat and dice


class Face(TypedDict):
    roll: int
    count: int
    expected: float


class RollStatistics(TypedDict):
    """Rolls of one kind. Fair dice keep their mean between `low` and `high` 95% of the time."""

    count: int
    mean: float
    fair: float
    low: float
    high: float
    verdict: str  # "fair", "high", "low", "uneven" or "few"
    faces: list[Face]


class SeatRolls(RollStatistics):
    seat: int | None
    dice: str
    text: str


def count_rolls(entries: Iterable[Entry], foes_rolls: Sequence[str] = ()) -> Rolls:
    rolls: Rolls = defaultdict(Counter)
    for entry in entries:
        if entry.chance not in ("", "card"):
            seat = FOES if entry.events and entry.events[0].kind in foes_rolls else entry.seat
            rolls[seat, entry.chance][int(entry.action.split()[-1])] += 1
    return rolls


def judge_dice(rolls: Rolls, seats: int, lang: str) -> list[SeatRolls]:
    judged: list[SeatRolls] = []
    say = wording(lang, "lonetable.advice").say
    for (seat, name), counts in sorted(rolls.items()):
        found = against_fair(name, counts)
        figures = {key: round(found[key], 2) for key in ("count", "mean", "fair", "low", "high")}
        whose = say("dice-whose", dice=name, player=whose_number(seat, seats))
        text = f"{whose} {say('dice-mean', figures)} {say('dice-' + found['verdict'], figures)}"
        judged.append({"seat": None if seat < 0 else seat, "dice": name, **found, "text": text})
    return judged


def whose_number(seat: int, seats: int) -> int | str:
    return "foes" if seat == FOES else 0 if seats == 1 or seat == NOBODY else seat + 1


def against_fair(name: str, counts: Counter[int]) -> RollStatistics:
    """Test the rolls against many simulated sets of fair ones, which works for few rolls too."""
    import numpy as np  # slow to load, and most runs never need it

    number, _, sides = name.partition("d")
    dice = Dice(int(number or 1), int(sides))
    faces = np.arange(dice.lowest, dice.highest + 1)
    chances = np.array([weight for _, weight in dice.results]) / len(dice.throws)
    seen, total = np.array([counts[int(face)] for face in faces]), counts.total()
    fair, expected = np.random.default_rng(0).multinomial(total, chances, FAIR_GAMES), total * chances
    low, high = np.quantile(fair @ faces / total, [0.025, 0.975], method="inverted_cdf")
    mean = seen @ faces / total
    as_uneven = np.mean(((fair - expected) ** 2 / expected).sum(axis=1) >= ((seen - expected) ** 2 / expected).sum())
    verdicts = {"few": total < FEWEST_ROLLS, "high": mean > high, "low": mean < low, "uneven": as_uneven < UNEVEN}
    return {
        "count": total,
        "mean": float(mean),
        "fair": float(chances @ faces),
        "low": float(low),
        "high": float(high),
        "verdict": next((verdict for verdict, holds in verdicts.items() if holds), "fair"),
        "faces": [
            {"roll": int(face), "count": int(count), "expected": float(share)}
            for face, count, share in zip(faces, seen, expected, strict=True)
        ],
    }
