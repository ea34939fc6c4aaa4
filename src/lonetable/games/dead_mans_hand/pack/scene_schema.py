"""Checks the data of a pack's scenes and stories, and builds them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from lonetable.common.errors import BadPack
from lonetable.common.languages import LANGUAGES
from lonetable.games.dead_mans_hand.pack import vocabulary
from lonetable.games.dead_mans_hand.pack.vocabulary import PLACES, Phrases, match, plain, read_clause
from lonetable.games.dead_mans_hand.rules.gangs import RANKS
from lonetable.games.dead_mans_hand.rules.script import BAD, EACH, GOOD, Clause, Group, Plot, Scene, Texts, find
from lonetable.kit.schemas import ONE_LINE, Faults, Id, Languages, Manual, StrictModel, check_choice, fault, placed
from lonetable.kit.sheets import Where

Phrase = Annotated[str, Field(min_length=1, max_length=120, pattern=ONE_LINE)]
PhraseList = Annotated[list[Phrase], Field(max_length=20)]
Paragraph = Annotated[str, Field(min_length=1, max_length=1000, pattern=ONE_LINE)]

SIDES = {"good": GOOD, "bad": BAD, "each": EACH}
MOST_GANGS = 4
LARGEST_HAND = 8
NEVER_ALONE = ("held", "waits-for-loss")  # such a group can't start the fight
FOR_MANY_GANGS = ("gangs", "half-decks", "central", "herd", "by-turns", "higher-first", "late-cards", "drunk")
FOR_MANY_GANGS_TO_END = ("wipe-out", "big-nerve", "by-points")


class Prose(StrictModel):
    en: Paragraph | None = None
    ru: Paragraph | None = None


class GroupFields(StrictModel):
    role: Id | None = None
    name: Languages = Languages()
    side: Literal["good", "bad", "each"] = "each"
    who: Phrase = "the rest"
    where: PhraseList = Field(default_factory=list)
    enters: Phrase = "at once"


class SceneFields(StrictModel):
    name: Languages
    flavour: Prose = Prose()
    good_wins: Prose = Prose()
    bad_wins: Prose = Prose()
    draw: Prose = Prose()
    advice: Prose = Prose()
    manual: Manual = Manual()
    cast: PhraseList = Field(default_factory=list)
    good: PhraseList = Field(default_factory=list)
    bad: PhraseList = Field(default_factory=list)
    rules: PhraseList = Field(default_factory=list)
    endings: PhraseList = Field(default_factory=list)
    towns: list[Id] = Field(default_factory=list, max_length=20)
    groups: list[GroupFields] = Field(default_factory=list, max_length=12)


class StoryFields(StrictModel):
    name: Languages
    flavour: Prose = Prose()
    scenes: list[Id] = Field(min_length=2, max_length=6)
    carry: PhraseList = Field(default_factory=list)


def texts_of(fields: StrictModel, *names: str) -> Texts:
    """Collect some of a thing's texts. A missing language takes the other's."""
    given = {name: getattr(fields, name) for name in names}
    return {
        f"{name}.{lang}": getattr(text, lang) or text.en or text.ru or ""
        for name, text in given.items()
        for lang in LANGUAGES
    }


def read_phrases(where: Where, phrases: Phrases, texts: Iterable[str], faults: Faults) -> list[Clause]:
    clauses = []
    for number, text in enumerate(texts):
        with faults:
            clauses.append(read_phrase((*where, number), phrases, text))
    return clauses


def read_phrase(where: Where, phrases: Phrases, text: str) -> Clause:
    try:
        return read_clause(phrases, text)
    except BadPack as cause:
        raise placed(where, cause) from None


def read_scene(name: str, fields: SceneFields) -> Scene:
    where, faults, groups = ("scenes", name), Faults(), []
    texts = texts_of(fields, "name", "flavour", "good_wins", "bad_wins", "draw", "advice") | fields.manual.texts()
    if not texts["name.en"]:
        raise fault((*where, "name", "en"), "pack-missing")
    both, good, bad = (
        read_phrases((*where, part), vocabulary.CAST, getattr(fields, part), faults) for part in ("cast", "good", "bad")
    )
    for number, group in enumerate(fields.groups):
        with faults:
            groups.append(read_group((*where, "groups", number), group, faults))
    rules = read_phrases((*where, "rules"), vocabulary.RULES, fields.rules, faults)
    endings = read_phrases((*where, "endings"), vocabulary.ENDINGS, fields.endings, faults)
    faults.check()
    casts = [[clause for clause in both if not is_overridden(clause, own)] + own for own in (good, bad)]
    scene = Scene(name, texts, casts, groups, rules, endings, list(fields.towns))
    for check in (check_sides, check_names, check_endings, check_many_gangs):
        with faults:
            check(where, scene)
    faults.check()
    return scene


def is_overridden(clause: Clause, own: list[Clause]) -> bool:
    """Say whether a side's own cast has its own figure for what both sides are told."""
    kinds = [each.word.removeprefix("fixed-") for each in (clause, *own)]
    return clause.word != "no-rank" and kinds[0] in kinds[1:]


def read_group(where: Where, fields: GroupFields, faults: Faults) -> Group:
    role, texts = fields.role or "", texts_of(fields, "name")
    if role and (role in vocabulary.SIDES or match(PLACES, plain(role)) != ("role", {"role": role})):
        raise fault((*where, "role"), "pack-role-taken", value=role)
    if not role and not fields.where:
        raise fault((*where, "where"), "pack-missing")
    places = read_phrases((*where, "where"), vocabulary.WHERE, fields.where, faults)
    who = read_phrase((*where, "who"), vocabulary.WHO, fields.who)
    enters = read_phrase((*where, "enters"), vocabulary.ENTERS, fields.enters)
    group = Group(role, SIDES[fields.side], who, places, enters, {key: text or role for key, text in texts.items()})
    if not fields.where and (enters.word != "at-once" or group.has_choice()):
        raise fault((*where, "where"), "pack-missing")
    return group


def check_sides(where: Where, scene: Scene) -> None:
    """Each side needs a limit, a hand that leaves it a deck, a place for everyone, and someone who can act."""
    for side, seat in (("good", GOOD), ("bad", BAD)):
        cast, groups = scene.cast_of(seat), [group for group in scene.groups_of(seat) if group.where]
        if not any(clause.word in ("points", "fixed-points", "only") for clause in cast):
            raise fault((*where, "cast"), "scene-no-limit", side=side)
        if scene.hand(seat) > LARGEST_HAND:
            raise fault((*where, "cast"), "pack-too-high", value=scene.hand(seat), limit=LARGEST_HAND)
        if sum(group.takes_the_rest() for group in groups) != 1:
            raise fault((*where, "groups"), "scene-one-rest", side=side)
        if all(group.enters.word in NEVER_ALONE for group in groups):
            raise fault((*where, "groups"), "scene-nobody-acts", side=side, rule=groups[0].enters.text)
        most = find(cast, "most") or find(cast, "only")
        if (duel := scene.rule("duel")) and (
            not most or most.count > 1 or any(g.enters.word != "at-once" for g in groups)
        ):
            raise fault((*where, "cast"), "scene-duel-cast", rule=duel.text)


def parts_of(scene: Scene) -> list[tuple[Where, Clause]]:
    """List the clauses that may name a role or the road, each with its path in the scene."""
    lists: dict[Where, list[Clause]] = {("groups", at, "where"): each.where for at, each in enumerate(scene.groups)}
    lists |= {("rules",): scene.rules, ("endings",): scene.endings}
    return [((*path, at), clause) for path, clauses in lists.items() for at, clause in enumerate(clauses)]


def roles_of(groups: list[Group]) -> list[str]:
    """List what a phrase may name as a role. A rank will do too."""
    return [*RANKS, *(group.role for group in groups if group.role)]


def check_names(where: Where, scene: Scene) -> None:
    has_road = scene.rule("road") or scene.rule("own-road")
    for path, clause in parts_of(scene):
        if clause.role:
            groups = scene.groups if clause.side == EACH else scene.groups_of(clause.side)
            if clause.role not in roles_of(groups):
                raise fault((*where, *path), "scene-no-role", rule=clause.text, role=clause.role)
        if not has_road and (clause.place in ("road", "far-end") or clause.word in ("leave", "role-leaves")):
            raise fault(
                (*where, *path), "scene-needs", rule=clause.text, needed=vocabulary.shown(vocabulary.RULES["own-road"])
            )


def check_endings(where: Where, scene: Scene) -> None:
    """A scene needs an ending, and each ending the rules that make it possible."""
    if not scene.endings or all(ending.word == "by-points" for ending in scene.endings):
        raise fault((*where, "endings"), "scene-no-ending")
    for number, ending in enumerate(scene.endings):
        side, needed = "good" if ending.side == GOOD else "bad", ""
        role_leaves = any(rule.word == "role-leaves" and rule.role == ending.role for rule in scene.rules)
        if ending.word in ("escape", "get-away", "carry") and not (scene.rule("leave", ending.side) or role_leaves):
            needed = vocabulary.RULES["leave"].format(side=side)
        elif ending.word == "carry" and not scene.rule("loot", ending.side):
            needed = vocabulary.RULES["loot"].format(team=side, building="bank")
        if needed:
            raise fault((*where, "endings", number), "scene-needs", rule=ending.text, needed=needed)


def check_many_gangs(where: Where, scene: Scene) -> None:
    """Three or four gangs have no good and bad side, and fight until one is left."""
    if not (gangs := scene.rule("gangs")) or gangs.count == 2:
        return
    if not 2 <= gangs.count <= MOST_GANGS:
        raise fault((*where, "rules"), "pack-phrase-figure", value=gangs.count, low=2, high=MOST_GANGS)
    for path, clause in parts_of(scene):
        is_neutral = clause.side == EACH and clause.word in FOR_MANY_GANGS + FOR_MANY_GANGS_TO_END
        if path[0] != "groups" and not is_neutral:
            raise fault((*where, *path), "scene-two-gangs-only", rule=clause.text, other=gangs.text)
    for number, group in enumerate(scene.groups):
        if group.side != EACH:
            raise fault((*where, "groups", number, "side"), "scene-two-gangs-only", rule="side", other=gangs.text)


def read_story(name: str, fields: StoryFields, scenes: Mapping[str, Scene]) -> Plot:
    where, faults, texts = ("stories", name), Faults(), texts_of(fields, "name", "flavour")
    if not texts["name.en"]:
        raise fault((*where, "name", "en"), "pack-missing")
    for number, each in enumerate(fields.scenes):
        check_choice((*where, "scenes", number), each, scenes)
        if each in fields.scenes[:number]:
            raise fault((*where, "scenes", number), "story-scene-twice", value=each)
    told = [scenes[each] for each in fields.scenes]
    carry = read_phrases((*where, "carry"), vocabulary.CARRY, fields.carry, faults)
    faults.check()
    for number, clause in enumerate(carry):
        if clause.word != "card" and not 2 <= clause.number <= len(told):
            raise fault((*where, "carry", number), "pack-phrase-figure", value=clause.number, low=2, high=len(told))
        earlier = [scene for scene in told[: clause.number - 1] if clause.role in roles_of(scene.groups)]
        if clause.role and not earlier:
            raise fault((*where, "carry", number), "scene-no-role", rule=clause.text, role=clause.role)
        for scene in earlier if clause.role else ():
            scene.remembered = list(dict.fromkeys([*scene.remembered, clause.role]))
    return Plot(name, texts, told, carry)


def read_scenes(
    scenes: Mapping[str, SceneFields], stories: Mapping[str, StoryFields]
) -> tuple[dict[str, Scene], dict[str, Plot]]:
    faults, built, plots = Faults(), {}, {}
    for name, scene in scenes.items():
        with faults:
            built[name] = read_scene(name, scene)
    faults.check()
    for name, story in stories.items():
        with faults:
            plots[name] = read_story(name, story, built)
    faults.check()
    return built, plots
