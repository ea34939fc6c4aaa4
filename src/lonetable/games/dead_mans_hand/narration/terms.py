"""Explains the game's things, for the board's legend and the rulebook's tables."""

from __future__ import annotations

from functools import cached_property
from itertools import count, product, takewhile

from lonetable.common.wording import Facts, Names, names_in, sentence, signed
from lonetable.games.dead_mans_hand.narration.figures import KNACK_FIGURES, range_figures
from lonetable.games.dead_mans_hand.narration.stage import scene_facts, town_terms
from lonetable.games.dead_mans_hand.rules.gangs import GANGS, LAWMEN, Gang
from lonetable.games.dead_mans_hand.rules.pieces import KINDS
from lonetable.games.dead_mans_hand.rules.play import PlayableDeadMansHand
from lonetable.games.dead_mans_hand.rules.scenes.programme import SCENES
from lonetable.games.dead_mans_hand.rules.things import BY_HAND, Legend, Trick
from lonetable.games.dead_mans_hand.rules.town.buildings import SIZES
from lonetable.games.dead_mans_hand.rules.weapons import ANY_RANGE, WEAPONS, Weapon
from lonetable.kit.narrator import Narrator, RuleTable, Term

PIECES = {
    "building": ("saloon", "jail", "bank", "store", "stable", "church", "hotel", "house"),
    "cover": tuple(SIZES),
    "deck": ("flat", "balcony"),
    "stairs": ("stairs",),
    "horse": ("horse",),
}


class Almanac(Narrator):
    """The part of the narrator that needs no game in play: the legend and the tables."""

    sections = (
        "goal", "table", "gangs", "cards", "turn", "moving", "shooting", "nerve", "interruptions", "brawls",
        "stories", "jailbreak", "feud", "duel", "stranger",
    )  # fmt: skip
    game: PlayableDeadMansHand

    def names(self) -> Names:
        return names_in(self.lang, self.game.pack.names)

    @cached_property
    def tricks(self) -> dict[str, Trick]:
        return {trick.id: trick for tricks in self.game.pack.tricks.values() for trick in tricks.values()}

    def trick_text(self, trick: Trick) -> str:
        say = self.words.say
        if trick.effect == BY_HAND:
            return self.with_manual(trick.id, say("moment-by-hand"))
        effect = say(f"effect-{trick.effect}", amount=trick.amount)
        return self.with_manual(trick.id, f"{say(f'moment-{trick.moment}')} {effect}")

    def flavoured(self, thing: str, hint: str, rule: str, facts: Facts) -> Term:
        flavour = self.game.pack.names[thing][f"flavour.{self.lang}"]
        return {"name": self.words.name(thing), "hint": hint, "rule": rule, "facts": {"flavour": flavour, **facts}}

    def legend(self) -> dict[str, dict[str, Term]]:
        pack, say = self.game.pack, self.words.say
        return {
            "tricks": {
                name: self.flavoured(name, self.trick_text(trick), "cards", {"moment": trick.moment})
                for name, trick in self.tricks.items()
            },
            "legends": {
                name: self.flavoured(
                    name,
                    self.with_manual(name, say(f"knack-{each.knack}", KNACK_FIGURES)),
                    "gangs",
                    legend_figures(each),
                )
                for name, each in pack.legends.items()
            },
            "names": self.name_terms(),
            "gangs": {name: self.term(name, f"gang-{name}", gang_figures(gang)) for name, gang in GANGS.items()},
            "ranks": {name: self.term(name, f"rank-{name}") for name in LAWMEN.ranks},
            "weapons": {name: self.weapon_term(weapon) for name, weapon in WEAPONS.items()},
            "actions": {kind: self.action_term(kind) for kind in (*KINDS, "brawl")},
            "pieces": {kind: self.term(kind, f"piece-{role}") for role, kinds in PIECES.items() for kind in kinds},
            "scenes": {scene.id: self.scene_term(scene.id) for scene in self.game.scenes},
            "towns": town_terms(pack, self.words),
        }

    def name_terms(self) -> dict[str, Term]:
        """List the names that the two gangs' models may have, by their `alias`, each with its rank."""
        words, ranks = self.words, {each.id: each.rank for each in self.game.pack.legends.values()}
        for gang, rank in product(self.game.gangs, LAWMEN.ranks):
            ids = (f"{gang.id}-{rank}-{place}" for place in count(1))
            ranks |= dict.fromkeys(takewhile(lambda alias: words.maybe(f"name-{alias}"), ids), rank)
        return {
            alias: {"name": sentence(words.name(alias)), "hint": sentence(words.name(rank)), "rule": None, "facts": {}}
            for alias, rank in ranks.items()
        }

    def weapon_term(self, weapon: Weapon) -> Term:
        return self.term(weapon.id, f"weapon-{weapon.id}", range_figures(weapon)) | {"facts": weapon_figures(weapon)}

    def action_term(self, kind: str) -> Term:
        say, key = self.words.say, f"about-{kind}"
        return {"name": sentence(say(f"action-{kind}")), "hint": say(key), "rule": say(f"{key}.rule"), "facts": {}}

    def scene_term(self, scene: str) -> Term:
        say, key = self.words.say, f"scene-{scene}"
        facts = {part: say(f"{key}.{part}") for part in ("opening", "good", "bad", "draw")}
        special = {"special": say(f"{key}.special").splitlines()} | scene_facts(SCENES[scene], self.words)
        return {"name": say(key), "hint": say(f"{key}.goal"), "rule": say(f"{key}.rule"), "facts": facts | special}

    def rule_tables(self, section: str) -> list[RuleTable]:
        legend, name = self.legend(), self.words.name
        if section == "gangs":
            gangs = [self.table(sentence(name(gang.id)), "ranks", self.rank_rows(gang)) for gang in GANGS.values()]
            rows = [
                [name(each.id), sentence(name(each.gang)), name(each.rank), name(each.weapon.id), str(each.rep)]
                + [legend["legends"][each.id]["hint"] or ""]
                for each in self.game.pack.legends.values()
            ]
            return [
                self.term_table("gangs", legend),
                *gangs,
                self.table(self.words.say("table-legends"), "legends", rows),
            ]
        group = {"cards": "tricks", "shooting": "weapons"}.get(section)
        return [self.term_table(group, legend)] if group else []

    def table(self, title: str, head: str, rows: list[list[str]]) -> RuleTable:
        return {"title": title, "head": self.words.say(f"head-{head}").split("; "), "rows": rows}

    def term_table(self, group: str, legend: dict[str, dict[str, Term]]) -> RuleTable:
        rows = [[term["name"], term["hint"] or ""] for term in legend[group].values()]
        return self.table(self.words.say(f"table-{group}"), "terms", rows)

    def rank_rows(self, gang: Gang) -> list[list[str]]:
        name = self.words.name
        return [
            [sentence(name(rank.id)), str(rank.rep), str(rank.hits), f"{rank.nerve}+", signed(rank.shoot)]
            + [signed(rank.brawl), ", ".join(name(weapon.id) for weapon in rank.weapons)]
            for rank in gang.ranks.values()
        ]


def legend_figures(legend: Legend) -> Facts:
    return {"gang": legend.gang, "rank": legend.rank, "weapon": legend.weapon.id, "rep": legend.rep}


def weapon_figures(weapon: Weapon) -> Facts:
    return {"shots": weapon.shots, "close": weapon.close, "long": None if weapon.long == ANY_RANGE else weapon.long}


def gang_figures(gang: Gang) -> Facts:
    ranks = {
        name: {"rep": rank.rep, "hits": rank.hits, "nerve": rank.nerve, "shoot": rank.shoot, "brawl": rank.brawl}
        | {"weapons": [weapon.id for weapon in rank.weapons]}
        for name, rank in gang.ranks.items()
    }
    return {"suit": gang.suit, "citizens": gang.citizens, "shotguns": gang.shotguns, "ranks": ranks}
