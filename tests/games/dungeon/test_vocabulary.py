import re
from pathlib import Path

import pytest

from lonetable.common.languages import LANGUAGES
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.pack.grammar import GRAMMAR
from lonetable.games.dungeon.rules import vocabulary as words
from support.card_trials import Trial
from support.delves import room, small_game
from support.words import check_text

TRIGGERS = words.TRIGGERS[: words.ON_ARRIVE]  # the words after these have stories in test_card_parts.py
NAME = {"name": {"en": "Card", "ru": "Карта"}}
COUNTED = {word: f"{word} 2" for word in words.BLOWS}
SIGNED = (*words.MODIFIERS, *words.GAINS)
EFFECTS = [f"{word} {sign}2" for word in SIGNED for sign in "+-"]
EFFECTS += [COUNTED.get(word, word) for word in words.EFFECTS[: words.TREASURE_SLOTS] if word not in SIGNED]
CONDITIONS = [f"{word} {sign} 3" for word in words.MEASURES for sign in ("<=", ">=")]
CONDITIONS += [f"vs {breed}" for breed in words.BREEDS] + list(words.SITUATIONS)


def with_trigger(trigger):
    return {"always": "always: melee +2", "use": "use once: heal 2", "miss": "miss once: heal 2"}.get(
        trigger, f"{trigger}: heal 2"
    )


def samples(grammar_words):
    rests = {"count": [" 2"], "signed": [" +2", " -2"], "compared": [" <= 3", " >= 3", " >= 6"], "nothing": [""]}
    for word in grammar_words:
        cards = [" web" if word.id == "attach" else " den"] if word.takes == "card" else None
        yield from (word.id + rest for rest in cards or rests.get(word.takes) or [f" {each}" for each in word.choices])


def test_the_grammar_has_every_word_and_each_has_a_trial_or_a_story():
    assert sorted(word.id for word in GRAMMAR.conditions) == sorted(words.CONDITIONS)
    assert sorted([*(word.id for word in GRAMMAR.effects), *words.FORKS]) == sorted(words.EFFECTS)
    tried = {*TRIGGERS, *(text.split()[0] for text in EFFECTS + CONDITIONS)}
    stories = Path(__file__).with_name("test_card_parts.py").read_text(encoding="utf-8")
    phrases = " ".join(re.findall(r'"([a-z][^"\n]*: [^"\n]*)"', stories)).replace(" or ", " choice ")
    assert {*words.TRIGGERS, *words.CONDITIONS, *words.EFFECTS} - tried <= set(re.findall(r"[a-z-]+", phrases))


def test_each_code_is_the_place_of_its_word():
    renamed = {
        "vs": "versus",
        "escort-wound": "wound-escort",
        "round": "round-number",
        "in": "in-terrain",
        "with": "carrying",
    }
    lists = {
        words.TRIGGERS: lambda word: word if word == "always" else f"on-{word}",
        words.CONDITIONS: lambda word: word,
        words.EFFECTS: lambda word: f"gain-{word}" if word in words.GAINS else word,
    }
    for listed, constant in lists.items():
        names = [constant(renamed.get(word, word)).upper().replace("-", "_") for word in listed]
        assert [getattr(words, name) for name in names] == list(range(len(listed)))


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_a_trigger_fires_at_its_moment(trigger):
    Trial("boons", {}, with_trigger(trigger), "melee" if trigger == "always" else "heal").check()


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_changes_what_it_names(effect):
    Trial("treasures", {}, f"use once: {effect}", effect.split()[0]).check()


@pytest.mark.parametrize(
    "effect", [effect for effect in EFFECTS if effect.split()[0] in (*words.MODIFIERS, "no-retreat")]
)
def test_a_modifier_holds_while_its_card_does(effect):
    Trial("boons", {}, f"always: {effect}", effect.split()[0]).check()


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_holds_just_when_its_opposite_does_not(condition):
    plain, negated = f"always if {condition}: melee +2", f"always if not {condition}: melee +2"
    for phrase, other in ((plain, negated), (negated, plain)):
        Trial("boons", {}, phrase, "melee").check()
        assert Trial("boons", {}, phrase, "melee", setting=other).is_idle()


@pytest.mark.parametrize("cost", words.PAYABLE)
def test_a_cost_is_paid(cost):
    Trial("heroes", {}, f"use pay 2 {cost}: wards +1", "wards").check()


def test_a_trial_fails_where_the_card_does_something_else():
    trial = Trial("boons", {}, "kill: glory +2", "glory")
    trial.phrase.effects = [("glory", 3)]
    with pytest.raises(AssertionError, match="glory 3 made"):
        trial.check()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_word_has_card_text_of_its_own(lang):
    phrases = [with_trigger(trigger) for trigger in words.TRIGGERS] + [f"turn: {effect}" for effect in EFFECTS]
    phrases += [f"always if {condition}: melee +1" for condition in CONDITIONS]
    phrases += [f"always if not {condition}: melee +1" for condition in CONDITIONS]
    phrases += [f"use pay {amount} {cost}: heal 1" for cost in words.PAYABLE for amount in (1, 2, 5)]
    phrases += [f"hit if {term}: heal 1" for term in samples(GRAMMAR.conditions[6:])]
    phrases += [f"miss once: {term}" if term == "reroll" else f"hit: {term}" for term in samples(GRAMMAR.effects)]
    phrases += ["tie: heal 1 or loot", "tie: test die 4 then loot", "tie: test speed 4 else loot"]
    boons = {f"b{number}": {"price": 1, "abilities": [phrase]} for number, phrase in enumerate(dict.fromkeys(phrases))}
    legend = BOX.narrate(
        small_game(
            {"boons": boons, "attachments": {"web": {"to": "monster"} | NAME}, "locations": {"den": room() | NAME}}
        ),
        lang,
    ).legend()["cards"]
    texts = [legend[name]["facts"]["lines"][0] for name in boons]
    for text in texts:
        check_text(lang, text, "a card")
    assert len(set(texts)) == len(boons)
