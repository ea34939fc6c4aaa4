"""The rulebook, the tips and the hints give numbers in their sentences. They must be the rules' own."""

import re

import pytest
from fluent.syntax import ast

from lonetable.common.wording import nodes, wording
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, LOWEST_STAND
from lonetable.games.dead_mans_hand.rules.duel import AGAINST_BUST, FOR_BLACKJACK, ROUNDS
from lonetable.games.dead_mans_hand.rules.footing import AT_HAND, ENEMY_GAP
from lonetable.games.dead_mans_hand.rules.ground import ELBOW_ROOM, LINK
from lonetable.games.dead_mans_hand.rules.initiative import BOSS_REACH
from lonetable.games.dead_mans_hand.rules.modifiers import (
    AT_A_BOSS,
    AT_A_RIDER,
    IN_COVER,
    IN_THE_WAY,
    PER_AIM,
    PER_EARLIER_SHOT,
    PER_TARGET_MOVE,
    RIDING,
    RUNNING,
)
from lonetable.games.dead_mans_hand.rules.nerve import PLAIN_NERVE, SEEING_BOSS
from lonetable.games.dead_mans_hand.rules.pieces import PER_MARKER, RIDING_STRIDE
from lonetable.games.dead_mans_hand.rules.replies import DUCK_REACH
from lonetable.games.dead_mans_hand.rules.scenes import objectives
from lonetable.games.dead_mans_hand.rules.shooting import FUMBLE, MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.town.sight import COVER_GAP
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE
from lonetable.games.dead_mans_hand.rules.tricks import BLAST, RALLY_REACH, SCARE_REACH, THROW_REACH
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, WEAPONS
from support.gunfights import PACK


def cm(*millimetres):
    return [each / 10 for each in millimetres]


RESULTS = [MARKER_FROM, NERVE_FROM, OUT_FROM]
REPEATS = [PER_EARLIER_SHOT, 2 * PER_EARLIER_SHOT]
BANDS = [MARKER_FROM - 1, MARKER_FROM, NERVE_FROM - 1, NERVE_FROM, OUT_FROM - 1, OUT_FROM]
NUMBERS = {
    "rules-goal": [PACK.scenes["gunfight"].casts[0][0].count],
    "rules-moving": cm(STRIDE, ENEMY_GAP),
    "rules-moving.rulings": cm(RIDING_STRIDE, AT_HAND),
    "rules-shooting": [*BANDS, FUMBLE, *REPEATS, -RUNNING, AT_A_RIDER],
    "rules-interruptions": cm(DUCK_REACH),
    "rules-duel": [LOWEST_STAND, 1, 11, 10, BLACKJACK, AGAINST_BUST, BLACKJACK, FOR_BLACKJACK],
    "rules-duel.rulings": [0, LOWEST_STAND, FUMBLE],
    "about-move": [*cm(STRIDE, RIDING_STRIDE), PER_TARGET_MOVE],
    "about-aim": [PER_AIM],
    "about-shoot": RESULTS + REPEATS,
    "event-shot.tip": RESULTS,
    "event-marked.tip": [PER_MARKER],
    "event-duel-round": [ROUNDS],
    "prompt-choose-place.tip": cm(COVER_GAP, PISTOL.long, STRIDE),
    "prompt-choose-target.tip": [MARKER_FROM],
    "prompt-hit-or-stand.tip": [LOWEST_STAND, BLACKJACK],
    "offer-mount.hint": [*cm(RIDING_STRIDE), RIDING, AT_A_RIDER],
    "offer-duck.hint": cm(DUCK_REACH),
    "reason-fire-and-move": [PER_TARGET_MOVE],
    "reason-moving-target": [PER_TARGET_MOVE],
    "reason-mount": cm(RIDING_STRIDE),
    "reason-must-hit": [LOWEST_STAND],
    "piece-cover": [*cm(COVER_GAP), IN_COVER],
    "piece-low": [*cm(COVER_GAP), IN_COVER],
    "piece-stairs": cm(AT_HAND),
    "piece-horse": cm(AT_HAND, RIDING_STRIDE),
    "special-steadied": [SEEING_BOSS],
    "special-second-card": cm(BOSS_REACH),
    "special-grit": [PLAIN_NERVE],
    "rank-boss": [AT_A_BOSS],
    "effect-rally": cm(RALLY_REACH),
    "effect-scare": cm(SCARE_REACH),
    "effect-dynamite": cm(THROW_REACH, BLAST),
    "error-spot-near-enemy": cm(ENEMY_GAP),
    "error-path-through-model": cm(ENEMY_GAP),
    "error-place-half-open": cm(ELBOW_ROOM),
    "error-place-one-group": cm(LINK, LINK),
    "where-half-open": cm(ELBOW_ROOM),
    "where-chain": cm(LINK),
    **dict.fromkeys(("enters-held", "rule-loot", "about-take", "rules-objectives.rulings"), cm(objectives.AT_HAND)),
    "ending-reach-end": cm(objectives.AT_THE_END),
    "rule-duel": [BLACKJACK, AGAINST_BUST, BLACKJACK, FOR_BLACKJACK],
    **{f"weapon-{name}": [weapon.shots] for name, weapon in WEAPONS.items()},
}
# Russian spells a natural 1 as a word, and words two sentences otherwise.
RUSSIAN = {
    "rules-shooting": [*BANDS, *REPEATS, RUNNING, AT_A_RIDER],
    "rules-duel.rulings": [0, LOWEST_STAND],
    "prompt-choose-place.tip": cm(PISTOL.long, STRIDE),
}


def numbers_in(key, lang):
    name, _, attribute = key.partition(".")
    message = wording(lang, BOX.package).messages[name]
    pattern = next((each.value for each in message.attributes if each.id.name == attribute), message.value)
    text = " ".join(node.value for node in nodes(pattern) if isinstance(node, ast.TextElement))
    return [int(number) for number in re.findall(r"(?<!\w)-?\d+", text.replace("−", "-"))]


@pytest.mark.parametrize(("lang", "expected"), [("en", NUMBERS), ("ru", NUMBERS | RUSSIAN)], ids=["en", "ru"])
def test_each_sentence_gives_the_rules_numbers(lang, expected):
    assert {key: numbers_in(key, lang) for key in expected} == expected


def test_modifiers_that_share_a_figure_in_the_text_are_equal():
    """The rulebook lists the penalties under "take 1 more", and the printout has one line for both bonuses."""
    assert {RIDING, PER_MARKER, PER_TARGET_MOVE, IN_COVER, IN_THE_WAY, AT_A_BOSS} == {RUNNING}
    assert AT_A_RIDER == PER_AIM
