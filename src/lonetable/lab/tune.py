"""Searches for rules that give a target win rate, with the smallest change from the written ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.common.intervals import Z_95, Rate, wilson
from lonetable.core.game import Game
from lonetable.core.rng import seed_from
from lonetable.kit.rulebook import typed
from lonetable.lab.batches import Plan
from lonetable.lab.compare import check_seat
from lonetable.lab.dispatcher import Dispatcher, Run
from lonetable.lab.experiment import (
    Experiment,
    Findings,
    ResultTable,
    as_typed,
    changes,
    heads,
    percent,
    rate_cells,
    words,
)
from lonetable.lab.varying import Variations, fault

MOST_CANDIDATES = 5000
FIRST_GAMES = 25
GROWTH = 3
SCREENED = 8  # how many candidates play at once: one in full, and the next few briefly
SCREENING_GAMES = 200
Z_SEARCH = 2.8  # standard errors; more than usual, since a candidate is tested several times
MOST_SHOWN = 8
SEARCH_SHARE = 0.85  # of the progress bar


@dataclass
class Candidate:
    varied: dict[str, Any]
    run: Run
    seat: int
    target: float

    @property
    def rate(self) -> Rate:
        return self.run.wins(self.seat)

    @property
    def miss(self) -> float:
        return abs(self.rate.value - self.target)

    def miss_bounds(self) -> tuple[float, float]:
        """Return the least and the most by which its true rate may miss the target."""
        low, high = wilson(self.rate.hits, self.rate.tries, Z_SEARCH)
        return max(0.0, low - self.target, self.target - high), max(high - self.target, self.target - low)


def usual_margin(target: float) -> float:
    return max(0.002, min(0.015, min(target, 1 - target) / 4))


def enough_games(game: Game, target: float, within: float) -> int:
    enough = ceil(max(target * (1 - target), 0.002) * (2 * Z_95 / within) ** 2)
    return min(max(enough, FIRST_GAMES), 4 * find_box(game.id).usual_games)


class Tuning(Experiment):
    def __init__(
        self,
        game: Game,
        vary: Sequence[str],
        target: float,
        bots: Sequence[str] | None,
        seed: int,
        games: int | None = None,
        within: float | None = None,
        seat: int = 0,
    ) -> None:
        """Plan a search. `games` is the most for one candidate, and as many again confirm the winner."""
        super().__init__(game, seed)
        self.variations, self.target, self.seat = Variations(game, vary), target, seat
        self.within = within or usual_margin(target)
        self.most = games or enough_games(game, target, self.within)
        if not vary:
            raise fault("nothing-to-vary")
        if self.variations.count > MOST_CANDIDATES:
            raise fault("search-too-large", count=self.variations.count, most=MOST_CANDIDATES)
        self.candidates = self.list_candidates(bots)
        self.runs = [candidate.run for candidate in self.candidates]
        self.winner: Candidate | None = None
        self.check: Run | None = None  # the winner on fresh seeds

    def list_candidates(self, bots: Sequence[str] | None) -> list[Candidate]:
        """List the candidates, smallest change first. Invalid combinations are left out, unless all are."""
        candidates, refusals = [], []
        for varied in sorted(self.variations.each(), key=self.variations.change):
            try:
                game = self.variations.build_game(varied)
                check_seat(game, self.seat)
                candidates.append(Candidate(varied, Run(Plan.of(game, bots, self.seed)), self.seat, self.target))
            except BadOption as refusal:
                refusals.append(refusal)
        if not candidates:
            raise refusals[0]
        return candidates

    def work(self, dispatcher: Dispatcher) -> Iterator[float]:
        for share in self.search(dispatcher):
            yield SEARCH_SHARE * share
        if self.winner is None:
            for _ in self.find_nearest(dispatcher):
                yield SEARCH_SHARE
        assert self.winner is not None
        self.check = Run(replace(self.winner.run.plan, seed=seed_from(self.seed, "fresh")))
        self.runs.append(self.check)
        for _ in dispatcher.play({self.check: self.most}):
            yield SEARCH_SHARE + (1 - SEARCH_SHARE) * self.check.games / self.most

    def search(self, dispatcher: Dispatcher) -> Iterator[float]:
        """Find the first candidate that is near enough. Each plays only until that is clear, one way or the other."""
        hopeful = self.candidates
        while hopeful := [each for each in hopeful if not self.is_hopeless(each)]:
            first, *rest = hopeful[:SCREENED]
            if first.run.games == self.most or first.miss_bounds()[1] <= self.within:
                self.winner = first
                return
            for _ in self.play_more(dispatcher, [first, *(each for each in rest if each.run.games < SCREENING_GAMES)]):
                yield 1 - len(hopeful) / len(self.candidates)

    def is_hopeless(self, candidate: Candidate) -> bool:
        return (candidate.miss if candidate.run.games == self.most else candidate.miss_bounds()[0]) > self.within

    def find_nearest(self, dispatcher: Dispatcher) -> Iterator[None]:
        """Find the nearest candidate by successive halving. A tie goes to the smaller change."""
        near, games = self.candidates, FIRST_GAMES
        while len(near) > 1 and games < GROWTH * self.most:
            yield from dispatcher.play({each.run: min(games, self.most) for each in near}, interleaved=False)
            bar = min(each.miss_bounds()[1] for each in near)
            near = sorted((each for each in near if each.miss_bounds()[0] <= bar), key=self.rank)
            near, games = near[: max(3, len(near) // 2)], GROWTH * games
        self.winner = min(near, key=self.rank)

    def rank(self, candidate: Candidate) -> tuple[float, float]:
        return candidate.miss, self.variations.change(candidate.varied)

    def play_more(self, dispatcher: Dispatcher, candidates: list[Candidate]) -> Iterator[None]:
        wanted = {each.run: min(self.most, max(FIRST_GAMES, GROWTH * each.run.games)) for each in candidates}
        return dispatcher.play(wanted, interleaved=False)

    def tried(self) -> list[Candidate]:
        return [each for each in self.candidates if each.run.games]

    def answer(self) -> tuple[Candidate, Rate]:
        """Return the winner or, before the end, the nearest candidate so far, with its win rate."""
        best = self.winner or min(self.tried() or self.candidates, key=lambda each: each.miss_bounds()[1])
        return best, self.check.wins(self.seat) if self.check and self.check.games else best.rate

    @property
    def is_reached(self) -> bool:
        best, rate = self.answer()
        low, high = rate.interval
        is_confirmed = low - self.within <= self.target <= high + self.within
        return self.is_complete and best.miss <= self.within and is_confirmed

    def found(self) -> Game:
        return self.variations.build_game(self.answer()[0].varied)

    def counted(self, candidate: Candidate) -> dict[str, Any]:
        return {"games": candidate.rate.tries, "wins": candidate.rate.hits, **candidate.rate.data()}

    def data(self) -> dict[str, Any]:
        best, rate = self.answer()
        return {
            "game": self.game.id,
            "bots": list(best.run.plan.bots),
            "seed": self.seed,
            "seat": self.seat,
            "target": self.target,
            "within": self.within,
            "complete": self.is_complete,
            "reached": self.is_reached,
            "options": changes(self.game) | best.varied,
            "win_rate": rate.value,
            "low": rate.interval[0],
            "high": rate.interval[1],
            "games": rate.tries,
            "candidates": len(self.candidates),
            "tried": [{"options": each.varied, **self.counted(each)} for each in self.tried()],
            "played": self.games,
            "seconds": self.seconds,
        }

    def rows(self, lang: str) -> list[dict[str, Any]]:
        best, stages = self.answer()[0], [("search", each) for each in self.tried()]
        stages = ([("answer", replace(best, run=self.check))] if self.check else []) + stages
        return [
            {"stage": stage, **{name: typed(value) for name, value in each.varied.items()}, **self.counted(each)}
            for stage, each in stages
        ]

    def announcement(self, lang: str) -> str:
        return words(lang).say("tune-size", count=len(self.candidates), games=self.most)

    def findings(self, lang: str, spell: Callable[[dict[str, Any]], str] = as_typed) -> Findings:
        say, (best, rate) = words(lang).say, self.answer()
        _, share, interval = rate_cells(lang, rate)
        outcome = "so-far" if not self.is_complete else "reached" if self.is_reached else "out-of-reach"
        facts = {"target": percent(lang, self.target, 0), "within": round(100 * self.within, 2)}
        verdict = [
            say(f"tune-{outcome}", facts, rules=spell(best.varied)),
            say(
                "tune-confirmed" if self.check else "tune-unconfirmed", rate=share, interval=interval, games=rate.tries
            ),
        ]
        shown = sorted(self.tried(), key=lambda each: (each is not best, each.miss_bounds()[1]))[:MOST_SHOWN]
        rows = [
            [spell(each.varied), say("lab-number", value=each.run.games), *rate_cells(lang, each.rate)[1:]]
            for each in shown
        ]
        hint = say("tune-tried", tried=len(self.tried()), count=len(self.candidates))
        head, rates = heads(lang, ("games", "rate", "interval")), {spell(each.varied): each.rate for each in shown}
        return self.worded(lang, verdict, [ResultTable(say("tune-nearest"), head, rows, hint, rates)])
