"""Explains the game's things, for the board's legend and the rulebook's tables."""

from __future__ import annotations

from functools import cached_property
from itertools import count, product, takewhile

from lonetable.common.wording import Facts, Names, names_in, sentence, signed
from lonetable.games.dead_mans_hand.narration.figures import KNACK_FIGURES, range_figures
from lonetable.games.dead_mans_hand.narration.scene_text import CLOSINGS, SceneText, carry_over, text_of
from lonetable.games.dead_mans_hand.narration.stage import town_terms
from lonetable.games.dead_mans_hand.rules.gangs import ANY_NUMBER, GRIT, RANKS, SHIFTY, Gang, Rank
from lonetable.games.dead_mans_hand.rules.pieces import KINDS
from lonetable.games.dead_mans_hand.rules.play import PlayableDeadMansHand
from lonetable.games.dead_mans_hand.rules.script import GUNFIGHT, Plot, Scene
from lonetable.games.dead_mans_hand.rules.things import BY_HAND, Legend, Trick
from lonetable.games.dead_mans_hand.rules.town.buildings import SIZES
from lonetable.games.dead_mans_hand.rules.weapons import ANY_RANGE, SHOTGUN, WEAPONS, Weapon
from lonetable.kit.narrator import Narrator, RuleTable, SectionText, Term

RULES = (
    "goal", "table", "gangs", "cards", "turn", "moving", "shooting", "nerve", "interruptions", "brawls", "many-gangs",
    "stories", "objectives",
)  # fmt: skip
PIECES = {
    "building": ("saloon", "jail", "bank", "store", "stable", "church", "hotel", "house"),
    "cover": tuple(SIZES),
    "deck": ("flat", "balcony"),
    "stairs": ("stairs",),
    "horse": ("horse",),
}


class TermsNarrator(Narrator):
    """The part of the narrator that needs no game in play: the legend and the tables."""

    game: PlayableDeadMansHand

    def __init__(self, game: PlayableDeadMansHand, lang: str, package: str) -> None:
        super().__init__(game, lang, package)
        # A game that keeps older rules has its own scenes in place of the pack's.
        self.stories = game.pack.stories | ({game.plot.id: game.plot} if game.plot.id else {})
        self.scenes = game.pack.scenes | {scene.id: scene for scene in game.scenes}
        self.sections = (*RULES, *map(self.story_section, self.stories), "duel", "scenes")

    def scene_text(self, scene: str) -> SceneText:
        return SceneText(self.game, self.scenes[scene], self.words)

    def story_section(self, story: str) -> str:
        return story if story not in (*RULES, "duel", "scenes", "house-rules") else f"story-{story}"

    def story_of(self, scene: str) -> Plot | None:
        stories = [self.game.plot, *self.stories.values()]
        return next((story for story in stories if story.id and any(each.id == scene for each in story.scenes)), None)

    def lone_scenes(self) -> list[str]:
        return [scene for scene in self.scenes if scene != GUNFIGHT and not self.story_of(scene)]

    def section_of(self, scene: Scene) -> str:
        story = self.story_of(scene.id)
        if scene.is_duel or not story:
            return "duel" if scene.is_duel else "goal" if scene.id == GUNFIGHT else "scenes"
        return self.story_section(story.id)

    def section_text(self, name: str) -> SectionText:
        """Write the gunfight's section, each story's and that of the other scenes from their data."""
        story = next((plot for each, plot in self.stories.items() if self.story_section(each) == name), None)
        if story:
            rulings = (self.words.maybe(f"rulings-{story.id}") or "").splitlines()
            paragraphs = [self.scene_paragraph(scene.id) for scene in story.scenes]
            carry = " ".join(carry_over(self.game, story, self.words))
            return text_of(story.texts, "name", self.words), paragraphs + [carry] * bool(carry), rulings
        title, paragraphs, rulings = super().section_text(name)
        if name == "goal":
            paragraphs += self.scene_text(GUNFIGHT).paragraphs()
        elif name == "scenes":
            paragraphs += map(self.scene_paragraph, self.lone_scenes())
        return title, paragraphs, rulings

    def scene_paragraph(self, scene: str) -> str:
        scene_text = self.scene_text(scene)
        return " ".join(filter(None, [f"{scene_text.name}.", scene_text.opening, *scene_text.paragraphs()]))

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
            "gangs": {name: self.gang_term(gang) for name, gang in pack.gangs.items()},
            "ranks": {name: self.term(name, f"rank-{name}") for name in RANKS},
            "weapons": {name: self.weapon_term(weapon) for name, weapon in WEAPONS.items()},
            "actions": {kind: self.action_term(kind) for kind in (*KINDS, "brawl")},
            "pieces": {kind: self.term(kind, f"piece-{role}") for role, kinds in PIECES.items() for kind in kinds}
            | {f"low-{kind}": self.term(kind, "piece-fence" if kind == "fence" else "piece-low") for kind in SIZES},
            "scenes": {scene.id: self.scene_term(scene) for scene in self.game.scenes},
            "towns": town_terms(pack, self.words),
        }

    def gang_term(self, gang: Gang) -> Term:
        """Explain a faction by its special rules, and those of its ranks."""
        say = self.words.say
        lines = [say(f"special-{rule}") for rule in gang.rules]
        lines += [say("special-one-use")] * ({GRIT, SHIFTY} <= set(gang.rules))
        for rank in gang.ranks.values():
            extras = [say(f"knack-{rank.knack}", KNACK_FIGURES)] if rank.knack else []
            extras += [say("special-spare")] * rank.has_spare
            lines += [
                sentence(say("special-rank", rank=self.rank_name(gang.id, rank.id), rule=each[:1].lower() + each[1:]))
                for each in extras
            ]
        hint = self.with_manual(gang.id, " ".join(lines)) or say("special-none")
        names = {rank: sentence(self.rank_name(gang.id, rank)) for rank in gang.ranks}
        term = self.flavoured(gang.id, hint, "gangs", {**gang_figures(gang), "rank_names": names})
        return term | {"name": sentence(term["name"])}

    def rank_name(self, gang: str, rank: str, form: str = "") -> str:
        """Return a faction's own name for a rank, or the usual one."""
        return self.words.name(f"{gang}-{rank}" if f"{gang}-{rank}" in self.words.names else rank, form)

    def name_terms(self) -> dict[str, Term]:
        """List the names that the gangs' models may have, by their `alias`, each with its rank."""
        words = self.words
        ranks = {each.id: (each.gang, each.rank) for each in self.game.pack.legends.values()}
        for gang, rank in product(self.game.gangs, RANKS):
            ids = (f"{gang.id}-{rank}-{place}" for place in count(1))
            ranks |= dict.fromkeys(takewhile(lambda alias: words.maybe(f"name-{alias}"), ids), (gang.id, rank))
        return {
            alias: {
                "name": sentence(words.name(alias)),
                "hint": sentence(self.rank_name(*rank)),
                "rule": None,
                "facts": {},
            }
            for alias, rank in ranks.items()
        }

    def weapon_term(self, weapon: Weapon) -> Term:
        return self.term(weapon.id, f"weapon-{weapon.id}", range_figures(weapon)) | {"facts": weapon_figures(weapon)}

    def action_term(self, kind: str) -> Term:
        say, key = self.words.say, f"about-{kind}"
        return {"name": sentence(say(f"action-{kind}")), "hint": say(key), "rule": say(f"{key}.rule"), "facts": {}}

    def scene_term(self, scene: Scene) -> Term:
        scene_text, story = self.scene_text(scene.id), self.story_of(scene.id)
        facts = {
            "opening": scene_text.opening,
            **{side: scene_text.closing(side) for side in CLOSINGS},
            "special": scene_text.special(),
            "roles": {role: sentence(name) for role, name in scene_text.roles.items()},
            "most_gangs": scene.most_gangs(),
            "story": story and story.id,
            "story_name": story and text_of(story.texts, "name", self.words),
            "counts_cards": any(scene.deck_ending(seat) for seat in range(self.game.seats)),
        }
        return {"name": scene_text.name, "hint": scene_text.goal(), "rule": self.section_of(scene), "facts": facts}

    def rule_tables(self, section: str) -> list[RuleTable]:
        legend, name = self.legend(), self.words.name
        if section == "gangs":
            factions = self.game.pack.gangs.values()
            gangs = [self.table(sentence(name(gang.id)), "ranks", self.rank_rows(gang)) for gang in factions]
            rows = [
                [
                    name(each.id),
                    sentence(name(each.gang)),
                    self.rank_name(each.gang, each.rank),
                    name(each.weapon.id),
                    str(each.rep),
                ]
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
        return [
            [sentence(self.rank_name(gang.id, rank.id)), str(rank.rep), str(rank.hits), f"{rank.nerve}+"]
            + [signed(rank.shoot), signed(rank.brawl), limits(rank), ", ".join(self.arms(gang, rank))]
            for rank in gang.ranks.values()
        ]

    def arms(self, gang: Gang, rank: Rank) -> list[str]:
        limited = self.words.say("weapon-limit", weapon=SHOTGUN.id, most=gang.shotguns)
        return [limited if each is SHOTGUN and rank.id == "dude" else self.words.name(each.id) for each in rank.weapons]


def limits(rank: Rank) -> str:
    """Say how many of a rank a gang may have."""
    return f"{rank.least}+" if rank.most == ANY_NUMBER else "–".join(map(str, dict.fromkeys((rank.least, rank.most))))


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
    return {"suit": gang.suit, "looks": gang.looks, "ranks": ranks}
