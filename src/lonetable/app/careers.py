"""A player's first tries, bests, streaks and rungs. They are worked out from the stored games, and kept nowhere."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from lonetable.app.messages.progress import DailyTry, Standing
from lonetable.app.repeats import trace_repeats
from lonetable.app.store import PastGame, hash_of
from lonetable.kit.box import Box
from lonetable.kit.ladder import ladder_presets
from lonetable.packs.library import standard_forms
from lonetable.packs.loading import load_game
from lonetable.table.daily import against_bots
from lonetable.table.record_format import ScoreModel


@dataclass(frozen=True)
class Scored:
    """A finished game of one person's that counts."""

    past: PastGame
    score: ScoreModel
    has_won: bool
    setting: str  # games with the same one have scores that compare
    rung: int  # 0 if it is none


def rules_key(box: Box, options: dict[str, object]) -> str:
    usual = usual_options(box)
    return json.dumps(
        {name: value for name, value in sorted(options.items()) if value != usual.get(name) and name not in box.roles}
    )


@cache
def usual_options(box: Box) -> dict[str, object]:
    return load_game(box.id, {}).options


@cache
def rungs_by_rules(box: Box) -> dict[str, int]:
    presets = ladder_presets(box.ladder).values()
    return {
        rules_key(box, load_game(box.id, options).options): number for number, options in enumerate(presets, start=1)
    }


class Career:
    """One game's stored games, oldest first."""

    def __init__(self, box: Box, games: Iterable[PastGame]) -> None:
        self.box = box
        self.standard = {hash_of(json.dumps(form).encode()) for form in standard_forms(box)}
        self.games = [past for past in games if past.header.game == box.id and len(past.here) == 1]
        finished = [each for each in trace_repeats(self.games) if each.game.winners is not None]
        first_endings = {each.game.id for each in {each.family: each for each in reversed(finished)}.values()}
        self.scored = [
            self.scored_game(past, past.header.scores[past.here[0]])
            for past in self.games
            if past.id in first_endings and len(past.header.scores) > past.here[0] and not past.is_adjusted
        ]

    def scored_game(self, past: PastGame, score: ScoreModel) -> Scored:
        header, is_ours = past.header, past.pack in self.standard
        rules = rules_key(self.box, header.options)
        is_on_ladder = is_ours and header.seats == against_bots(len(header.seats))
        setting = json.dumps([rules, "" if is_ours else past.pack, header.seats, score.role])
        rung = rungs_by_rules(self.box).get(rules, 0) if is_on_ladder else 0
        return Scored(past, score, past.here[0] in (past.winners or ()), setting, rung)

    def first_tries(self) -> dict[str, DailyTry]:
        """Map each date to the first game that was begun with its deal."""
        tries: dict[str, DailyTry] = {}
        for past in self.games:
            header, seat = past.header, past.here[0]
            if header.deal and header.deal.date:
                points = header.scores[seat].points if len(header.scores) > seat else None
                is_marked = bool(header.hints or header.take_backs or past.is_adjusted)
                tries.setdefault(
                    header.deal.date,
                    {
                        "id": past.id,
                        "date": header.deal.date,
                        "points": points,
                        "has_won": seat in (past.winners or ()),
                        "is_marked": is_marked,
                    },
                )
        return tries

    def highest_rung(self) -> int:
        """Return the highest rung that has been won, or 0."""
        return max((each.rung for each in self.scored if each.has_won), default=0)

    def standings(self, lang: str) -> list[Standing]:
        by_role: dict[str, list[Scored]] = defaultdict(list)
        for each in self.scored:
            by_role[each.score.role.get(lang, "")].append(each)
        return sorted((standing(role, games) for role, games in by_role.items()), key=lambda each: -each["games"])


def standing(role: str, games: list[Scored]) -> Standing:
    runs = [len(list(run)) * has_won for has_won, run in groupby(each.has_won for each in games)]
    return {
        "role": role,
        "games": len(games),
        "best": max(each.score.points for each in games),
        "streak": runs[-1],
        "longest_streak": max(runs),
        "rung": max(each.rung * each.has_won for each in games),
    }
