"""Checks that a game has words for everything, in each of its languages."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from fluent.syntax import ast

from lonetable.catalog import find_box
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import read_resources
from lonetable.conformance.playing import Script
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import Choice
from lonetable.kit.rulebook import rulebook
from lonetable.packs.loading import standard_options

TEXTS = ("text", "title", "label", "name")
ASIDES = ("tip", "hint", "warning")
BOARD_FILES = ("board.js", "board.css", "theme.css", "art/cover.svg")
TextCheck = Callable[[str, str, object], None]  # takes the language, the text, and what it is about


def check_text(lang: str, text: str, about: object) -> None:
    assert text.strip(), f"no words in {lang} for {about}"
    assert not re.search(r"[{}]|\?\?\?", text), f"unformatted text for {about}: {text}"


def check_worded(narrator: Narrator, worded: Mapping[str, Any], check: TextCheck = check_text) -> None:
    """An event, a prompt, an offer or a term of the legend."""
    for key, text in worded.items():
        if key in TEXTS or (key in ASIDES and text is not None):
            check(narrator.lang, text, worded)
    assert worded["rule"] in (None, "house-rules", *narrator.sections), f"no such section of the rules: {worded}"


def everything_has_words(script: Script, check: TextCheck = check_text) -> None:
    narrators = [script.box.narrate(script.game, lang) for lang in LANGUAGES]
    met: set[object] = set()

    def is_new(*key: object) -> bool:
        found = key in met
        met.add(key)
        return not found

    def check_events(events: list[Event]) -> None:
        for event in events:
            for narrator in narrators if is_new(event.kind, repr(event.facts)) else []:
                check_worded(narrator, narrator.event(event), check)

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
                check_worded(narrator, narrator.prompt(state, seat, awaited), check)
            for action in fresh:
                offer = narrator.offer(state, action)
                check_worded(narrator, offer, check)
                message = f"offer-{offer['facts'].get('kind', offer['verb'])}"
                assert narrator.words.bundle.has_message(message), f"no message {message} in {narrator.lang}"
        script.reached += 1
        check_events(state.do_aloud(state.read(made)))
    for narrator in narrators:
        outcome = narrator.outcome(state)
        assert outcome is not None, "the game has not ended"
        check(narrator.lang, f"{outcome['title']}{outcome['text']}{narrator.summary(state)}", outcome)


def the_legend_and_the_rulebook_have_words(game: Game, check: TextCheck = check_text) -> None:
    box = find_box(game.id)
    for lang in LANGUAGES:
        narrator = box.narrate(game, lang)
        for group in narrator.legend().values():
            for term in group.values():
                check_worded(narrator, term, check)
        book = rulebook(narrator, standard_options(box))
        texts = [book["title"], narrator.words.say("game.blurb")]
        for section in book["sections"]:
            texts += [section["title"], *section["paragraphs"], *section["rulings"]]
            for table in section["tables"]:
                texts += [table["title"], *table["head"]]
                for row in table["rows"]:
                    assert len(row) == len(table["head"]), f"a row does not fit its table: {row}"
                    texts += filter(None, row)
        for kind, names in (("preset", box.presets), ("bot", box.bot_names)):
            texts += [narrator.words.say(f"{kind}-{name}{part}") for name in names for part in ("", ".hint")]
        for option in standard_options(box):
            if isinstance(option, Choice):
                texts += [text for value in option.choices for text in narrator.choice(option, value) if text]
        for text in texts:
            check(lang, text, "the rulebook")


def the_messages_are_whole(box: Box) -> None:
    """A language that has a folder has every message that English has. Attributes may differ, as grammar does."""
    for part in ("", "board"):
        english = message_ids(box, LANGUAGES[0], part)
        for lang in LANGUAGES[1:]:
            if (box.folder / "text" / lang).is_dir():
                missing = sorted(english - message_ids(box, lang, part))
                assert not missing, f"text/{lang}/{part} lacks the messages {missing}"


def the_board_is_whole(box: Box) -> None:
    board = box.folder / "board"
    missing = [name for name in BOARD_FILES if board.is_dir() and not (board / name).is_file()]
    assert not missing, f"board/ lacks {missing}"
    unmarked = sorted(name for name in message_ids(box, LANGUAGES[0], "board") if not name.startswith(f"{box.id}-"))
    assert not unmarked, f'the names of the board\'s messages must start with "{box.id}-": {unmarked}'


def message_ids(box: Box, lang: str, part: str) -> set[str]:
    entries = [entry for resource in read_resources(box.folder / "text" / lang / part) for entry in resource.body]
    junk = [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    assert not junk, f"text/{lang}/{part} has lines that are not Fluent: {junk}"
    return {entry.id.name for entry in entries if isinstance(entry, ast.Message)}
