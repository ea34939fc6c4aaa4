"""Finds a pack's cards that are too strong, too weak or never used.

Each card's games begin with it at hand. Counting the games in which it merely turned up would favour every card, since
long games see more of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, listing
from lonetable.common.intervals import Rate
from lonetable.common.wording import sentence
from lonetable.core.game import Game
from lonetable.core.rng import seed_from
from lonetable.core.study import HIT
from lonetable.kit.options import AT_HAND
from lonetable.kit.survey import SurveyedCard
from lonetable.lab.batches import USED, Plan
from lonetable.lab.dispatcher import Dispatcher, Run
from lonetable.lab.experiment import PACKAGE, Experiment, Findings, ResultTable, heads, percent, words
from lonetable.packs.library import standard_data
from lonetable.packs.loading import load_with_pack
from lonetable.packs.paths import value_at

NOTABLE = 0.05  # a card is too strong or too weak only if its whole interval lies further than this from its peers
MOST_CARDS = 300
SHARE_OF_USUAL_GAMES = 10  # each card gets so many times fewer than a simulation


@dataclass(frozen=True)
class CardResult:
    card: str
    wins: Rate
    gap: tuple[float, float, float] | None  # to its peers, if it has any
    used: Rate | None  # None for a card that gives only a standing bonus
    verdict: str


class CardSurvey(Experiment):
    """Surveys the cards that differ from the standard pack's, or if none does, all of them."""

    def __init__(self, game: Game, bots: Sequence[str] | None, seed: int, games: int | None) -> None:
        if game.options.get(AT_HAND.name):  # each card takes that place in turn
            game = load_with_pack(game.id, game.options | {AT_HAND.name: ""}, game.pack_data)
        super().__init__(game, seed)
        box = find_box(game.id)
        if (part := box.part("survey")) is None or game.has_rivals:
            raise BadOption("no-survey", rivals=part is not None).worded_by(PACKAGE)
        cards: dict[str, SurveyedCard] = part.SURVEY.cards(game)
        self.own = [card for card in cards if is_changed(game, (cards[card].section, card))] or list(cards)
        if len(self.own) > MOST_CARDS:
            raise BadOption("survey-too-large", count=len(self.own), most=MOST_CARDS).worded_by(PACKAGE)
        groups = {cards[card].peers for card in self.own}
        self.cards = {name: card for name, card in cards.items() if card.peers in groups}
        self.each = games or box.usual_games // SHARE_OF_USUAL_GAMES
        self.by_card = {card: Run(self.plan(card, bots)) for card in self.cards}
        self.runs = list(self.by_card.values())

    def plan(self, card: str, bots: Sequence[str] | None) -> Plan:
        game = load_with_pack(self.game.id, self.game.options | {AT_HAND.name: card}, self.game.pack_data)
        plan = Plan.of(game, bots, seed_from(self.seed, card))
        return replace(plan, watched=card) if card in self.own and self.cards[card].is_active else plan

    def peers(self, card: str) -> list[str]:
        return [each for each in self.cards if each != card and self.cards[each].peers == self.cards[card].peers]

    def work(self, dispatcher: Dispatcher) -> Iterator[float]:
        """The peers that are only there to compare with share twice one card's games."""
        wanted = {
            run: self.each if card in self.own else ceil(2 * self.each / len(self.peers(card)))
            for card, run in self.by_card.items()
        }
        for _ in dispatcher.play(wanted):
            yield self.games / sum(wanted.values())

    def results(self) -> list[CardResult]:
        return [self.result(card) for card in self.own if self.by_card[card].games]

    def result(self, card: str) -> CardResult:
        run, peers = self.by_card[card], [self.by_card[each] for each in self.peers(card)]
        theirs = Rate(sum(each.tally.wins[0] for each in peers), sum(each.games for each in peers))
        gap = run.wins(0).gap_to(theirs) if theirs.tries else None
        used = Rate(run.tally.study.marks.get((USED, card, HIT), 0), run.games) if run.plan.watched else None
        verdict = "alone" if gap is None else "usual"
        if gap and (gap[1] > NOTABLE or gap[2] < -NOTABLE):
            verdict = "strong" if (gap[0] > 0) != self.cards[card].is_threat else "weak"
        is_unused = used is not None and used.hits == 0 and run.games >= self.each
        return CardResult(card, run.wins(0), gap, used, "unused" if is_unused else verdict)

    def data(self) -> dict[str, Any]:
        head = {"game": self.game.id, "options": self.game.options, "seed": self.seed, "complete": self.is_complete}
        return head | {"cards": self.rows("en"), "seconds": self.seconds}

    def rows(self, lang: str) -> list[dict[str, Any]]:
        name = find_box(self.game.id).narrate(self.game, lang).words.name
        return [
            {"id": each.card, "name": name(each.card), "games": each.wins.tries, "wins": each.wins.hits}
            | each.wins.data()
            | dict(zip(("difference", "difference_low", "difference_high"), each.gap or [None] * 3, strict=True))
            | {"used": each.used and each.used.hits, "verdict": each.verdict}
            for each in self.results()
        ]

    def findings(self, lang: str) -> Findings:
        say, own = words(lang).say, find_box(self.game.id).narrate(self.game, lang).words
        results = sorted(self.results(), key=lambda each: -abs(each.gap[0]) if each.gap else 0.0)
        names = {each.card: sentence(own.name(each.card)) for each in results}
        lines = [
            say(f"survey-{verdict}", cards=listing(cards), most=percent(lang, Rate(0, self.each).interval[1], 0))
            for verdict in ("strong", "weak", "unused")
            if (cards := [names[each.card] for each in results if each.verdict == verdict])
        ]
        table = ResultTable(
            say("survey-title"),
            heads(lang, ("rate", "gap", "used")),
            [[names[each.card], *cells(lang, each)] for each in results],
            say("survey-method", games=self.each, points=round(100 * NOTABLE)),
            {names[each.card]: each.wins for each in results},
        )
        return self.worded(lang, lines or [say("survey-none", points=round(100 * NOTABLE))], [table])


def is_changed(game: Game, path: tuple[str, str]) -> bool:
    standard = standard_data(find_box(game.id))
    has_figure = any(name.startswith(f"{path[1]}.") for name in game.options)
    return has_figure or value_at(game.pack_data, path) != value_at(standard, path)


def cells(lang: str, result: CardResult) -> list[str]:
    ends = [f"{round(100 * each):+d}".replace("-", "−") for each in result.gap or ()]
    gap = "{} ({}…{})".format(*ends) if ends else "—"
    used = percent(lang, result.used.value, 0) if result.used else "—"
    return [percent(lang, result.wins.value, 0), gap, used]
