"""Checks that a game has words for everything, in each language."""

import re
from collections.abc import Mapping
from typing import Any

from lonetable.common.languages import LANGUAGES
from lonetable.core.events import Event
from lonetable.kit.narrator import Narrator
from lonetable.kit.rulebook import rulebook
from lonetable.packs.loading import standard_options
from support.playing import Script
from support.variants import LATIN_IN_RUSSIAN, Variant

TEXTS = ("text", "title", "label", "name")
ASIDES = ("tip", "hint", "warning")


def check_text(lang: str, text: str, about: object) -> None:
    assert text.strip(), f"no words in {lang} for {about}"
    assert not re.search(r"[{}]|\?\?\?", text), f"unformatted text for {about}: {text}"
    if lang == "ru":
        for name in LATIN_IN_RUSSIAN:
            text = text.replace(name, "")
        assert not re.search("[A-Za-z]{2}", text), f"Latin letters in the Russian for {about}: {text}"


def check_worded(narrator: Narrator, worded: Mapping[str, Any]) -> None:
    """An event, a prompt, an offer or a term of the legend."""
    for key, text in worded.items():
        if key in TEXTS or (key in ASIDES and text is not None):
            check_text(narrator.lang, text, worded)
    assert worded["rule"] in (None, "house-rules", *narrator.sections), f"no such section of the rules: {worded}"


def everything_has_words(script: Script) -> None:
    narrators = [script.variant.box.narrate(script.game, lang) for lang in LANGUAGES]
    met: set[object] = set()

    def is_new(*key: object) -> bool:
        return key not in met and not met.add(key)

    def check_events(events: list[Event]) -> None:
        for event in events:
            for narrator in narrators if is_new(event.kind, repr(event.facts)) else []:
                check_worded(narrator, narrator.event(event))

    state, opening = script.game.start_aloud()
    script.reached = 0
    check_events(opening)
    for made in script.actions:
        step = state.step
        actions = state.legal() or [action for action, _ in step.results(state)]
        fresh = [action for action in actions if is_new(type(step), action.text())]
        for narrator in narrators if fresh else []:
            awaited = max(step.seat, 0)
            for seat in range(state.seats):
                check_worded(narrator, narrator.prompt(state, seat, awaited))
            for action in fresh:
                offer = narrator.offer(state, action)
                check_worded(narrator, offer)
                message = f"offer-{offer['facts'].get('kind', offer['verb'])}"
                assert narrator.words.bundle.has_message(message), f"the label is the raw action {offer['action']}"
        script.reached += 1
        check_events(state.do_aloud(state.read(made)))
    for narrator in narrators:
        outcome = narrator.outcome(state)
        check_text(narrator.lang, f"{outcome['title']}{outcome['text']}{narrator.summary(state)}", outcome)


def the_legend_and_the_rulebook_have_words(variant: Variant) -> None:
    box = variant.box
    for lang in LANGUAGES:
        narrator = box.narrate(variant.load(), lang)
        for group in narrator.legend().values():
            for term in group.values():
                check_worded(narrator, term)
        book = rulebook(narrator, standard_options(box))
        texts = [book["title"], narrator.words.say("game.blurb")]
        for section in book["sections"]:
            texts += [section["title"], *section["paragraphs"], *section["rulings"]]
            for table in section["tables"]:
                texts += [table["title"], *table["head"]]
                for row in table["rows"]:
                    assert len(row) == len(table["head"])
                    texts += filter(None, row)
        for kind, names in (("preset", box.presets), ("bot", box.bot_names)):
            texts += [narrator.words.say(f"{kind}-{name}{part}") for name in names for part in ("", ".hint")]
        for option in standard_options(box):
            for value in getattr(option, "choices", ()):
                texts += filter(None, narrator.choice(option, value))
        for text in texts:
            check_text(lang, text, "the rulebook")
