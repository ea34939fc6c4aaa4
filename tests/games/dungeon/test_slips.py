"""Cards that are valid but mislead: their text tells what they do, and `check` points out the slip."""

from contextlib import suppress
from itertools import product

import pytest

from lonetable.common.errors import BadPack
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.pack.phrases import read_ability
from lonetable.games.dungeon.pack.schema import check_ability
from lonetable.games.dungeon.pack.slips import ON_FOE, likely_slips, why_idle, why_never
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.effects import ability_key
from lonetable.packs.loading import load_with_pack, standard_pack
from lonetable.packs.trial import trial_notes
from support.delves import CARDS, pack_data
from support.random_packs import PackMaker

SECTIONS = {name: section for section, cards in CARDS.items() for name in cards}


def with_field(name, field, value):
    section = SECTIONS[name]
    return pack_data(**{section: {name: CARDS[section][name] | {field: value}}})


def text_and_notes(data, name, lang="en"):
    game = load_with_pack("dungeon", {}, data)
    notes = [note.worded_by(BOX.package).words(lang) for note in likely_slips(data, game.pack)]
    return " ".join(BOX.narrate(game, lang).text.lines(game.pack.by_id[name])), notes


@pytest.mark.parametrize(
    ("name", "ability", "text", "note"),
    [
        ("potion", "always: melee +3", "Nothing uses it up. While you hold it: +3 Melee.", "start with use"),
        ("sword", "always: harm -1", "Monsters' blows deal 1 less, but at least 1.", "raises harm"),
        ("sword", "always: damage -1", "Your blows deal 1 less, but at least 1.", "raises damage"),
        ("rat", "always: melee +2", "While you fight it: +2 to your Melee.", "not the monster's"),
        ("rat", "hurt: heal 1", "When it wounds you: you heal 1.", "write mend"),
        ("rat", "enter: wound 1", "take 1 wound. This never happens.", "only while it is fought"),
        ("rat", "always: traps -1", "against traps (no effect).", "traps does nothing"),
        ("troll", "use once: banish", "for no reward (no effect).", "on a guardian"),
        ("sword", "kill: strike 1", "1 wound (no effect).", "no living monster"),
        ("sword", "pass if vs undead: glory +1", "This never happens.", "needs a fight"),
        ("sword", "quest: melee +1", "+1 Melee this turn (no effect).", "ends the turn"),
        ("sword", "use once: speed +2", "+2 Speed this turn.", "write points"),
        ("luck", "dying: glory +1", "As you die: +1 glory.", "still dies"),
        ("cave", "use once: strike 1", "1 wound (no effect).", "no living monster"),
        ("cave", "always: price -1", "(no effect).", "only on the Entrance"),
        ("gate", "quiet: heal 1", "This never happens.", "no peril roll"),
        ("cave", "kill: heal 1", "Here, when you slay a monster: heal 1.", None),
        ("guide", "turn: heal 1", "While you lead it, as your turn starts: heal 1.", None),
        ("rat", "turn: mend 1", "While you fight it, as your turn starts: the monster heals 1.", None),
    ],
)
def test_the_text_is_true_and_the_slip_is_pointed_out(name, ability, text, note):
    data = with_field(name, "abilities", [ability])
    told, notes = text_and_notes(data, name)
    assert told.endswith(text)
    assert [f"{name}.abilities[1]" in each and note in each for each in notes] == [True] * bool(note)
    assert len(text_and_notes(data, name, "ru")[1]) == len(notes)


@pytest.mark.parametrize(("name", "field", "effect"), [("darts", "fail", "strike 1"), ("hunt", "reward", "points +2")])
def test_effects_outside_abilities_too(name, field, effect):
    told, [note] = text_and_notes(with_field(name, field, effect), name)
    assert told.endswith("(no effect).")
    assert f"{name}.{field}" in note


def test_less_harm_is_no_slip_beside_a_monster_that_deals_more():
    data = with_field("sword", "abilities", ["always: harm -1"])
    data["monsters"]["rat"]["abilities"] = ["always: harm +1"]
    assert text_and_notes(data, "sword")[1] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_check_gives_the_notes_and_none_for_the_standard_pack(lang):
    assert likely_slips(*standard_pack(BOX)) == []
    notes = trial_notes(BOX, with_field("rat", "abilities", ["always: melee +2"]))
    assert any("rat.abilities[1]" in note.words(lang) and "harm +1" in note.words(lang) for note in notes)


@pytest.mark.parametrize("name", ["knight", "gate", "cave", "guide", "troll", "rat", "limp", "sword", "potion"])
def test_every_trigger_and_effect_is_worded_and_marked_where_it_is_idle(name):
    game = load_with_pack("dungeon", {}, pack_data())
    card, texts = game.pack.by_id[name], [BOX.narrate(game, lang).text for lang in LANGUAGES]
    for trigger, word in product(words.TRIGGERS, words.EFFECTS):
        amount = " 1" if word in (*words.MODIFIERS, *words.GAINS, *words.BLOWS) else ""
        with suppress(BadPack):
            ability = read_ability(phrase := f"{trigger}{' once' * (trigger == 'use')}: {word}{amount}")
            check_ability(phrase, ability, f"{card.kind}s", False)
            is_idle = bool(
                why_never(game.pack, card, ability) or why_idle(game.pack, card, ability, ability.effects[0])
            )
            for text in texts:
                told = text.ability(card, ability)
                assert any(mark in told for mark in ("no effect", "never", "не действует", "не бывает")) == is_idle


def is_called_useless(pack, card, ability):
    is_idle = all(each.code in ON_FOE and why_idle(pack, card, ability, each) for each in ability.effects)
    return is_idle or why_never(pack, card, ability)


def test_what_is_said_never_to_happen_does_not():
    called = fired = 0
    for seed in range(30):
        game, rng = load_with_pack("dungeon", {"life": 20}, PackMaker(seed).pack()), Rng(seed)
        useless = {
            ability_key(card, number)
            for card in game.pack.cards
            for number, ability in enumerate(card.abilities)
            if is_called_useless(game.pack, card, ability)
        }
        state, bot, used = game.start(), BOX.bot("random", game), set()
        for _ in range(300):
            if state.outcome is None:
                state.do(state.step.sample(state, rng) if state.step.chance() else bot.decide(state, rng))
                used |= set(state.notes.used)
        assert not used & useless
        called, fired = called + len(useless), fired + len(used)
    assert min(called, fired) > 50
