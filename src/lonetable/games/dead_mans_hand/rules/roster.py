"""A gang's list of models: its notation, such as `boss gunhand dude:rifle dude`, and its limits."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction, listing
from lonetable.games.dead_mans_hand.rules.gangs import ANY_NUMBER, RANKS, Gang, Rank
from lonetable.games.dead_mans_hand.rules.script import Clause
from lonetable.games.dead_mans_hand.rules.things import Legend, Pack
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, SHOTGUN, WEAPONS, Weapon

MOST_RECRUITS: Final = 30


class Recruit:
    def __init__(self, rank: Rank, weapon: Weapon, legend: Legend | None = None) -> None:
        self.rank = rank
        self.weapon = weapon
        self.legend = legend
        self.rep = rank.rep if legend is None else legend.rep
        self.knack = rank.knack if legend is None else legend.knack
        self.is_boss = rank.id == "boss"

    def word(self) -> str:
        if self.legend is not None:
            return self.legend.id
        return self.rank.id if self.weapon is PISTOL else f"{self.rank.id}:{self.weapon.id}"


class Cast:
    """Who a side may bring. It starts as the faction's own limits, which a scene's clauses then narrow."""

    def __init__(self, gang: Gang) -> None:
        self.gang = gang
        self.points: i64 = 0
        self.fewest: i64 = 1  # models
        self.most: i64 = MOST_RECRUITS
        self.needs = {rank: int(gang.ranks[rank].least) if rank in gang.ranks else 0 for rank in RANKS}
        self.allows = {rank: int(gang.ranks[rank].most) if rank in gang.ranks else 0 for rank in RANKS}
        self.dearest: i64 = ANY_NUMBER  # one model's reputation
        self.legends = False
        self.pistol_dude = False  # one is needed, as a duellist or a prisoner

    def bar(self, rank: str) -> None:
        self.needs[rank] = self.allows[rank] = 0

    def narrow(self, clause: Clause) -> None:
        word, count = clause.word, clause.count
        if word in ("points", "fixed-points"):
            self.points = count
        elif word == "fewest":
            self.fewest = count
        elif word == "most":
            self.most = count
        elif word == "legends":
            self.legends = True
        elif word == "no-rank":
            self.bar(clause.rank)
        elif word == "none-above":
            self.dearest = count
            for rank in self.gang.ranks.values():
                if rank.rep > count:
                    self.bar(rank.id)
        elif word == "only":
            for other in RANKS:
                self.bar(other)
            self.needs[clause.rank] = self.allows[clause.rank] = count
            self.points = count * self.gang.ranks[clause.rank].rep if clause.rank in self.gang.ranks else 0


def read_roster(text: str, gang: Gang, pack: Pack) -> list[Recruit]:
    """Parse a roster, whose words are parted by spaces or commas. IllegalAction names one that is unknown."""
    words = text.lower().replace(",", " ").split()
    if len(words) > MOST_RECRUITS:
        raise IllegalAction("gang-too-many", most=MOST_RECRUITS, count=len(words))
    return [read_recruit(word, gang, pack) for word in words]


def read_recruit(word: str, gang: Gang, pack: Pack) -> Recruit:
    legends = {legend.id: legend for legend in pack.legends.values() if legend.gang == gang.id}
    if word in legends:
        return Recruit(gang.ranks[legends[word].rank], legends[word].weapon, legends[word])
    rank, _, weapon = word.partition(":")
    if rank not in gang.ranks:
        raise IllegalAction("gang-unknown-rank", word=word, choices=listing(list(gang.ranks) + list(legends)))
    allowed = [each.id for each in gang.ranks[rank].weapons]
    if (weapon or PISTOL.id) not in allowed:
        raise IllegalAction("gang-weapon", word=word, rank=rank, choices=listing(allowed))
    return Recruit(gang.ranks[rank], WEAPONS[weapon or PISTOL.id])


def points_of(roster: list[Recruit]) -> int:
    return sum([int(recruit.rep) for recruit in roster])


def count_of(roster: list[Recruit], rank: str, weapon: Weapon | None = None) -> int:
    return len([each for each in roster if each.rank.id == rank and (weapon is None or each.weapon is weapon)])


def has_enough_pistols(roster: list[Recruit]) -> bool:
    return 2 * len([each for each in roster if each.weapon is PISTOL]) >= len(roster)


def excesses(roster: list[Recruit], gang: Gang, cast: Cast) -> list[IllegalAction]:
    """List the upper limits that a roster breaks. No further model could fix these."""
    faults: list[IllegalAction] = []
    if points_of(roster) > cast.points:
        faults.append(IllegalAction("gang-points", points=points_of(roster), most=cast.points))
    if len(roster) > cast.most:
        faults.append(IllegalAction("gang-too-many", most=cast.most, count=len(roster)))
    for rank, most in cast.allows.items():
        if count_of(roster, rank) > most:
            faults.append(IllegalAction("gang-rank-over", rank=rank, most=most))
    if count_of(roster, "dude", SHOTGUN) > gang.shotguns:
        faults.append(IllegalAction("gang-shotguns", most=gang.shotguns))
    legends = [each.word() for each in roster if each.legend is not None]
    if legends and not cast.legends:
        faults.append(IllegalAction("gang-legends"))
    elif any(each.legend is not None and each.rep > cast.dearest for each in roster):
        faults.append(IllegalAction("gang-legend-dear", most=cast.dearest))
    for legend in dict.fromkeys(legends):
        if legends.count(legend) > 1:
            faults.append(IllegalAction("gang-legend-twice", legend=legend))
    return faults


def roster_faults(roster: list[Recruit], gang: Gang, cast: Cast) -> list[IllegalAction]:
    faults = excesses(roster, gang, cast)
    missing = 0
    for rank, needed in cast.needs.items():
        if count_of(roster, rank) < needed:
            missing += needed - count_of(roster, rank)
            faults.append(IllegalAction("gang-rank-under", rank=rank, least=needed))
    if len(roster) + missing < cast.fewest:  # or hiring the missing ranks is enough
        faults.append(IllegalAction("gang-too-few", least=cast.fewest, count=len(roster)))
    if not has_enough_pistols(roster):
        faults.append(IllegalAction("gang-pistols", least=(len(roster) + 1) // 2))
    if 2 * count_of(roster, "citizen", PISTOL) < count_of(roster, "citizen"):
        faults.append(IllegalAction("gang-citizens"))
    if cast.pistol_dude and count_of(roster, "dude", PISTOL) == 0:
        faults.append(IllegalAction("gang-pistol-dude"))
    return faults


def checked_roster(text: str, gang: Gang, cast: Cast, pack: Pack) -> list[Recruit]:
    roster = read_roster(text, gang, pack)
    faults = roster_faults(roster, gang, cast)
    if faults:
        faults[0].also.extend(faults[1:])
        raise faults[0]
    return roster


def fit_roster(wanted: list[Recruit], gang: Gang, cast: Cast) -> list[Recruit]:
    """Make a legal roster from as much of this one as the scene allows, filled up with dudes and citizens."""
    if not roster_faults(wanted, gang, cast) and points_of(wanted) == cast.points:
        return wanted
    plain = {rank.id: Recruit(rank, PISTOL) for rank in gang.ranks.values()}
    roster = [plain[rank] for rank, needed in cast.needs.items() if rank in plain for _ in range(needed)]
    rest = [each for each in wanted if each.rank.id == "gunhand" or each.weapon is not PISTOL]
    fillers = [plain[rank] for rank in ("dude", "citizen") if rank in plain for _ in range(MOST_RECRUITS)]
    for recruit in rest + fillers:
        longer = roster + [recruit]
        if has_enough_pistols(longer) and (recruit.rank.id != "citizen" or recruit.weapon is PISTOL):
            roster = roster if excesses(longer, gang, cast) else longer
    return sorted(roster, key=lambda recruit: -int(recruit.rank.rep))
