"""Checks the data of a pack's factions, and builds them."""

from typing import Literal

from pydantic import Field

from lonetable.games.dead_mans_hand.rules.gangs import ANY_NUMBER, RANKS, SPECIAL_RULES, Gang, Rank
from lonetable.games.dead_mans_hand.rules.script import BAD, EACH, GOOD
from lonetable.games.dead_mans_hand.rules.things import KNACKS
from lonetable.games.dead_mans_hand.rules.weapons import WEAPONS
from lonetable.kit.schemas import Name, Named, StrictModel, check_choice, fault
from lonetable.kit.sheets import Where

SIDES = {"good": GOOD, "bad": BAD, "any": EACH}
SUITS = {"lawmen": "spades", "cowboys": "hearts", "outlaws": "clubs", "desperados": "diamonds"}  # by the looks
USUAL_LIMITS = {"boss": (1, 1), "gunhand": (0, 1), "dude": (2, ANY_NUMBER), "citizen": (0, 2)}


class RankFields(StrictModel):
    rank: str
    name: Name = Name()
    rep: int = Field(ge=1, le=12)
    hits: int = Field(ge=1, le=8)
    nerve: int = Field(ge=2, le=10)
    shoot: int = Field(default=0, ge=-5, le=5)
    brawl: int = Field(default=0, ge=-5, le=5)
    weapons: list[str] = Field(default_factory=list, max_length=len(WEAPONS))
    least: int | None = Field(default=None, ge=0, le=6)
    most: int | None = Field(default=None, ge=1, le=20)
    knack: str | None = None
    spare: bool = False


class FactionFields(Named):
    side: Literal["good", "bad", "any"] = "any"
    like: str | None = None
    suit: Literal["spades", "hearts", "clubs", "diamonds"] | None = None
    shotguns: int = Field(default=1, ge=0, le=20)
    rules: list[str] = Field(default_factory=list, max_length=len(SPECIAL_RULES))
    ranks: list[RankFields] = Field(max_length=len(RANKS))


def read_faction(name: str, fields: FactionFields) -> Gang:
    where = ("factions", name)
    looks = fields.like or (name if name in SUITS else "outlaws" if fields.side == "bad" else "cowboys")
    check_choice((*where, "like"), looks, SUITS)
    for number, rule in enumerate(fields.rules):
        check_choice((*where, "rules", number), rule, SPECIAL_RULES)
    ranks: dict[str, Rank] = {}
    for number, each in enumerate(fields.ranks):
        if each.rank in ranks:
            raise fault((*where, "ranks", number, "rank"), "faction-rank-twice", value=each.rank)
        ranks[each.rank] = read_rank((*where, "ranks", number), each)
    for needed in ("boss", "dude"):
        if needed not in ranks:
            raise fault((*where, "ranks"), "faction-rank-missing", value=needed)
    in_order = [ranks[rank] for rank in RANKS if rank in ranks]
    suit = fields.suit or SUITS[looks]
    return Gang(name, SIDES[fields.side], suit, looks, fields.shotguns, in_order, list(fields.rules))


def read_rank(where: Where, fields: RankFields) -> Rank:
    check_choice((*where, "rank"), fields.rank, RANKS)
    for number, weapon in enumerate(fields.weapons):
        check_choice((*where, "weapons", number), weapon, WEAPONS)
    if fields.knack is not None:
        check_choice((*where, "knack"), fields.knack, KNACKS)
    weapons = [WEAPONS[weapon] for weapon in dict.fromkeys(fields.weapons)]
    rank = Rank(fields.rank, fields.rep, fields.hits, fields.nerve, fields.shoot, fields.brawl, weapons)
    least, most = USUAL_LIMITS[fields.rank]
    rank.most = fields.most or max(most, fields.least or 0)
    rank.least = min(least, rank.most) if fields.least is None else fields.least
    if rank.least > rank.most:
        raise fault((*where, "least"), "pack-too-high", value=rank.least, limit=rank.most)
    rank.knack, rank.has_spare = fields.knack or "", fields.spare
    return rank
