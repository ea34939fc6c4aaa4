"""A game's review, worded: its chart, its costliest decisions, its luck and its dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import TypedDict

from lonetable.advice.adviser import adviser_for, method_note
from lonetable.advice.analysis import SECONDS, Analysis, Decision
from lonetable.advice.dice import SeatRolls, count_rolls, judge_dice
from lonetable.bots.thinker import Weighed
from lonetable.common.wording import percentage, wording
from lonetable.kit.narrator import Offer
from lonetable.table.record_files import import_record
from lonetable.table.table import Table

MOST_MISTAKES = 5
MOST_SWINGS = 3
WORTH_TELLING = 0.02  # of the chance that the better choice had
PREPARED = 0.1  # the share of the progress bar that the adviser's preparation takes


class Judged(TypedDict):
    action: str
    label: str
    offer: Offer
    chance: float
    figure: str  # the chance in words


class Mistake(TypedDict):
    steps: int  # how many were made before the decision
    prompt: str
    made: Judged
    better: Judged
    reason: str | None
    hinted: str | None  # says so, if a hint advised the choice that was made, or may have
    cost: float
    cost_text: str


class Swing(TypedDict):
    """A turn of luck."""

    steps: int  # counting its own
    change: float
    text: str


class ChartPoint(TypedDict):
    steps: int
    chance: float


class Review(TypedDict):
    """All in chances to win: `end - start = luck + play + by_hand`."""

    game: str
    seat: int
    exact: bool
    note: str
    first: int
    steps: int
    start: float
    end: float
    luck: float
    play: float
    by_hand: float
    adjusted: bool
    hints: int
    take_backs: int
    verdict: list[str]
    chart: list[ChartPoint]
    mistakes: list[Mistake]  # the costliest first
    swings: list[Swing]
    dice: list[SeatRolls]


@dataclass(frozen=True)
class Progress:
    share: float
    review: Review | None = None  # with the last


def review_record(record: str, seat: int, lang: str, steps: int) -> Iterator[Progress]:
    """Review a game that comes as text, as it does to a worker process."""
    return review_game(import_record(record.encode()), seat, lang, steps)


def review_game(table: Table, seat: int, lang: str, steps: int | None = None) -> Iterator[Progress]:
    adviser = adviser_for(table.game, table.record.seats)
    adviser.steps = steps or adviser.steps
    begun = 0.0 if adviser.is_prepared() else 1 - PREPARED
    for share in adviser.preparation():
        yield Progress(begun * share)
    analysis = Analysis(table, seat, adviser)
    for share in analysis.run(SECONDS):
        yield Progress(begun + (1 - begun) * share)
    yield Progress(1.0, Reviewer(analysis, lang).data())


class Reviewer:
    def __init__(self, analysis: Analysis, lang: str) -> None:
        self.analysis = analysis
        self.table = analysis.table
        self.lang = lang
        self.narrator = self.table.narrator(lang)
        self.say = wording(lang, "lonetable.advice").say

    def data(self) -> Review:
        analysis, table, record = self.analysis, self.table, self.table.record
        start, end = analysis.chart[record.first], analysis.chart[table.steps]
        play = -sum(decision.cost for decision in analysis.decisions)
        by_hand = analysis.by_hand()
        luck = end - start - play - by_hand
        telling = [each for each in analysis.costliest() if each.best and each.cost >= WORTH_TELLING * each.best.chance]
        return {
            "game": table.game.id,
            "seat": analysis.seat,
            "exact": analysis.is_exact,
            "note": method_note(self.narrator, analysis.is_exact),
            "first": record.first,
            "steps": table.steps,
            "start": start,
            "end": end,
            "luck": luck,
            "play": play,
            "by_hand": by_hand,
            "adjusted": record.is_adjusted,
            "hints": len(record.hints),
            "take_backs": record.take_backs,
            "verdict": self.verdict(start, luck, play, by_hand),
            "chart": [{"steps": steps, "chance": chance} for steps, chance in analysis.chart.items()],
            "mistakes": [self.mistake(decision) for decision in telling[:MOST_MISTAKES]],
            "swings": self.swings(),
            "dice": judge_dice(count_rolls(record.entries, table.box.foes_rolls), table.game.seats, self.lang),
        }

    def figure(self, chance: float, margin: float = 0.0) -> str:
        return self.narrator.words.estimate(chance, margin, self.analysis.is_exact)

    def verdict(self, start: float, luck: float, play: float, by_hand: float) -> list[str]:
        decisions, seats = self.analysis.decisions, self.table.game.seats
        weighed = sum(decision.made is not None for decision in decisions)
        lines = [
            self.say("review-start", chance=self.figure(start, self.analysis.adviser.margin(start))),
            self.say("review-play", points=points(play)) if play else self.say("review-faultless"),
            *self.hints_blamed(),
            self.say("review-lucky" if luck > 0 else "review-unlucky", points=points(luck), others=seats > 1),
        ]
        if self.table.record.is_adjusted:
            lines.append(self.say("review-adjusted", points=points(by_hand), gain=by_hand >= 0))
        if weighed < len(decisions):
            lines.append(self.say("review-partial", weighed=weighed, decisions=len(decisions)))
        return lines

    def hint_behind(self, decision: Decision) -> str | None:
        """Tell whether a "rough" or a "full" hint advised this choice. Older records leave a hint "unknown"."""
        record = self.table.record
        for advice in record.advice_at(decision.steps):
            if advice.action == decision.action:
                return "rough" if advice.rough else "full"
        is_kept = any(advice.steps == decision.steps for advice in record.advice)
        return "unknown" if decision.steps in record.hints and not is_kept else None

    def hints_blamed(self) -> list[str]:
        """Say how much of the decisions' cost came of hints, counting decisions too small to be listed."""
        costs = [(self.hint_behind(decision), decision.cost) for decision in self.analysis.costliest()]
        followed = sum(cost for hint, cost in costs if hint in ("rough", "full"))
        unknown = sum(cost for hint, cost in costs if hint == "unknown")
        lines = (("review-wrong-hints", followed), ("review-unknown-hints", unknown))
        return [self.say(key, points=points(cost)) for key, cost in lines if cost]

    def mistake(self, decision: Decision) -> Mistake:
        state, best, made, seat = decision.state, decision.best, decision.made, self.analysis.seat
        assert best is not None
        assert made is not None

        def choice(weighed: Weighed) -> Judged:
            offer, figure = self.narrator.offer(state, weighed.action), self.figure(weighed.chance, weighed.margin)
            return Judged(
                action=offer["action"], label=offer["label"], offer=offer, chance=weighed.chance, figure=figure
            )

        hint = self.hint_behind(decision)
        return {
            "steps": decision.steps,
            "prompt": self.narrator.prompt(state, seat, seat)["text"],
            "made": choice(made),
            "better": choice(best),
            "reason": self.narrator.reason(state, best.action, made.action),
            "hinted": hint and self.say(f"review-hint-{hint}"),
            "cost": decision.cost,
            "cost_text": self.say("review-cost", points=points(decision.cost)),
        }

    def swings(self) -> list[Swing]:
        """Find the largest moves of the chart that dice or cards made."""
        chart, entries = self.analysis.chart, self.table.record.entries
        found: list[Swing] = []
        for before, after in sorted(pairwise(chart), key=lambda pair: -abs(chart[pair[1]] - chart[pair[0]])):
            if len(found) == MOST_SWINGS or chart[after] == chart[before]:
                break
            events = [event for entry in entries[before:after] if entry.chance for event in entry.events]
            seen = [event for event in events if event.is_seen_by(self.analysis.seat) and event.kind != "over"]
            lines = filter(None, (self.narrator.event(event)["text"] for event in seen))
            if text := " ".join(islice(lines, 2)):
                found.append({"steps": after, "change": chart[after] - chart[before], "text": text})
        return found


def points(change: float) -> float:
    """Convert to percentage points. Many mistakes, each made good by luck, may add up to over a hundred."""
    return percentage(abs(change)) if abs(change) < 0.5 else round(100 * abs(change))
