"""Plays many games between bots, and counts the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from lonetable.bots.playout import STUDIED
from lonetable.catalog import find_box
from lonetable.common.intervals import Rate
from lonetable.common.wording import sentence
from lonetable.core.game import Game
from lonetable.core.study import COUNTED, HIT, LENGTH
from lonetable.lab.batches import Plan
from lonetable.lab.dispatcher import Dispatcher, Run
from lonetable.lab.experiment import Experiment, Findings, ResultTable, heads, rate_cells, words
from lonetable.lab.labels import OptionLabels

MOST_ROWS = 8  # of a group in a worded table
FEWEST_TRIES = 20
FAIR = 0.3  # a seat may win this much more or less than its share: 35-65% for two seats


class Simulation(Experiment):
    def __init__(
        self, game: Game, bots: Sequence[str] | None, seed: int, games: int, precision: float | None = None
    ) -> None:
        """Plan `games` games. With a precision, stop sooner once no seat's interval is wider than that."""
        super().__init__(game, seed)
        self.most, self.precision = games, precision
        self.runs = [Run(Plan.of(game, bots, seed))]
        self.tally, self.bots = self.runs[0].tally, self.runs[0].plan.bots

    def work(self, dispatcher: Dispatcher) -> Iterator[float]:
        return self.play_until(dispatcher, self.most, self.precision, self.width)

    def wins(self) -> list[Rate]:
        return [self.runs[0].wins(seat) for seat in range(self.game.seats)]

    def width(self) -> float:
        return max(high - low for low, high in (rate.interval for rate in self.wins()))

    def fairness(self, lang: str) -> list[str]:
        """Say whether rivals who play alike win about as often, as far as the intervals can tell."""
        if not self.game.has_rivals or len(set(self.bots)) > 1 or not self.games:
            return []
        least, most = ((1 + sign * FAIR) / self.game.seats for sign in (-1, 1))
        intervals = [rate.interval for rate in self.wins()]
        outside = [seat for seat, (low, high) in enumerate(intervals) if low > most or high < least]
        is_fair = all(least <= low and high <= most for low, high in intervals)
        seat = max(outside, key=lambda each: intervals[each], default=0)
        kind = "fair" if is_fair else "unclear" if not outside else "strong" if intervals[seat][0] > most else "weak"
        return [
            words(lang).say(
                "lab-fairness", kind=kind, player=seat + 1, least=round(100 * least), most=round(100 * most)
            )
        ]

    def reasons(self) -> dict[str, Rate]:
        ordered = sorted(self.tally.reasons.items(), key=lambda pair: (-pair[1], pair[0]))
        return {reason: Rate(hits, self.games) for reason, hits in ordered}

    def groups(self) -> dict[str, tuple[bool, dict[str, Rate]]]:
        """Return the game's own statistics by group: whether they are shares of the group, and the rates."""
        marks: dict[str, dict[str, Counter[int]]] = defaultdict(lambda: defaultdict(Counter))
        for (group, thing, kind), times in sorted(self.tally.study.marks.items()):
            marks[group][thing][kind] = times
        groups = {}
        for group, things in marks.items():
            whole = sum(kinds[COUNTED] for kinds in things.values())
            rates = {
                thing: Rate(kinds[COUNTED], whole) if whole else Rate(kinds[HIT], kinds.total())
                for thing, kinds in things.items()
            }
            are_numbers = all(thing.isdecimal() for thing in rates)
            order = sorted(rates, key=lambda thing: int(thing) if are_numbers else -rates[thing].value)
            groups[group] = whole > 0, {thing: rates[thing] for thing in order}
        return groups

    def length(self) -> dict[str, Any] | None:
        counts = {int(thing): rate.hits for thing, rate in self.groups().get(LENGTH, (True, {}))[1].items()}
        if not (games := sum(counts.values())):
            return None
        reached = list(zip(counts, accumulate(counts.values()), strict=True))
        p10, median, p90 = (next(length for length, so_far in reached if so_far >= games * s) for s in (0.1, 0.5, 0.9))
        mean = sum(length * count for length, count in counts.items()) / games
        return {"mean": mean, "p10": p10, "median": median, "p90": p90, "counts": [*map(list, counts.items())]}

    def data(self) -> dict[str, Any]:
        tally, reasons = self.tally, self.reasons()
        return {
            "game": self.game.id,
            "options": self.game.options,
            "bots": list(self.bots),
            "seed": self.seed,
            "complete": self.is_complete,
            "games": tally.games,
            "wins": tally.wins,
            "draws": tally.draws,
            "reasons": {reason: rate.hits for reason, rate in reasons.items()},
            "rates": {
                "wins": [rate.data() for rate in self.wins()],
                "draws": Rate(tally.draws, tally.games).data(),
                "reasons": {reason: rate.data() for reason, rate in reasons.items()},
            },
            "length": self.length(),
            "figures": {
                group: {thing: {"hits": rate.hits, "of": rate.tries, **rate.data()} for thing, rate in rates.items()}
                for group, (_, rates) in self.groups().items()
                if group != LENGTH
            },
            "steps": tally.steps,
            "seconds": self.seconds,
        }

    def named(self, lang: str) -> dict[str, list[tuple[str, str, Rate]]]:
        """Return every rate by section, each with its id and its name."""
        say, own = words(lang).say, find_box(self.game.id).narrate(self.game, lang).words
        seats = self.game.seats if self.game.has_rivals else 1
        bots = [(own.maybe(f"bot-{bot}") or "").lower() or bot for bot in self.bots]
        if len(find_box(self.game.id).roles) > 1:  # the seats are unlike, and not just numbered
            labels = OptionLabels(self.game, lang)
            bots = [f"{labels.role(seat)}, {bot}" for seat, bot in enumerate(bots)]
        wins = [
            (str(seat + 1), say("lab-wins", seats=seats, player=seat + 1, bot=bots[seat]), rate)
            for seat, rate in enumerate(self.wins()[:seats])
        ]
        if self.game.has_rivals:
            wins.append(("draws", say("lab-draws"), Rate(self.tally.draws, self.games)))
        endings = [(reason, own.say(f"outcome-{reason}"), rate) for reason, rate in self.reasons().items()]
        return {"wins": wins, "endings": endings} | {
            group: [(thing, sentence(own.name(thing)), rate) for thing, rate in rates.items()]
            for group, (_, rates) in self.groups().items()
        }

    def rows(self, lang: str) -> list[dict[str, Any]]:
        return [
            {"section": section, "id": thing, "name": name, "hits": rate.hits, "of": rate.tries, **rate.data()}
            for section, rates in self.named(lang).items()
            for thing, name, rate in rates
        ]

    def findings(self, lang: str) -> Findings:
        say, own = words(lang).say, find_box(self.game.id).narrate(self.game, lang).words
        named, head = self.named(lang), heads(lang, ("games", "rate", "interval"))
        rates = {section: {name: rate for _, name, rate in rows} for section, rows in named.items()}
        tables = [
            ResultTable(
                say(f"lab-section-{section}"),
                head,
                [[name, *rate_cells(lang, rate)] for _, name, rate in named[section]],
                rates=rates[section],
            )
            for section in ("wins", "endings")
        ]
        for group, (are_shares, _) in self.groups().items():
            if group != LENGTH and (rows := rows_to_show(lang, named[group], are_shares)):
                head = heads(lang, ("times", "share", "interval") if are_shares else ("seen", "rate", "interval"))
                hint = own.maybe(f"study-{group}.hint") or ""
                tables.append(ResultTable(own.say(f"study-{group}"), head, rows, hint, rates[group]))
        length = self.length()
        verdict = (
            [say("lab-length", length, what=own.say("study-length"), mean=round(length["mean"], 1))] if length else []
        )
        findings = self.worded(lang, self.fairness(lang) + verdict, tables)
        if length and self.games > STUDIED:
            findings.notes.insert(0, say("lab-studied", games=STUDIED))
        return findings


def rows_to_show(lang: str, rates: list[tuple[str, str, Rate]], are_shares: bool) -> list[list[str]]:
    """Pick the rows to show: the largest shares, or the highest and lowest rates. JSON and CSV have them all."""
    if are_shares:
        return [[name, *rate_cells(lang, rate)] for _, name, rate in rates[:MOST_ROWS]]
    rows = [
        [name, words(lang).say("lab-number", value=rate.tries), *rate_cells(lang, rate)[1:]]
        for _, name, rate in rates
        if rate.tries >= FEWEST_TRIES
    ]
    return (
        rows if len(rows) <= MOST_ROWS + 1 else [*rows[: MOST_ROWS // 2], ["…", "", "", ""], *rows[-MOST_ROWS // 2 :]]
    )
