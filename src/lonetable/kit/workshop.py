"""The workshop's forms: what the page needs to edit a game's cards with no syntax to learn.

A game with a `workshop` part subclasses `Workshop`. A field's label is its message `field-<column>`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Literal, NotRequired, TypedDict, get_args

from lonetable.common.errors import BadPack
from lonetable.common.wording import sentence
from lonetable.kit.box import Box, PackData
from lonetable.kit.figures import limits
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import AT_HAND, switch_of
from lonetable.kit.phrases import LARGEST, NUMBER, Grammar, Reader, Term, Word
from lonetable.kit.sheets import PICTURE, Column, Kind

Control = Literal["text", "picture", "number", "numbers", "switch", "term", "terms", "outcome", "abilities"]
SAMPLE = 5  # stands for the number while a word's label is written; it takes the usual plural in both languages
RULES = "rules"  # the section of house rules


class MenuEntry(TypedDict):
    """One thing that a menu offers. If its template has a "#", a number goes there."""

    template: str
    label: str
    group: NotRequired[str]
    low: NotRequired[int]
    high: NotRequired[int]
    triggers: NotRequired[list[str]]  # those that it may stand with; "" is an outcome with no trigger


class FormField(TypedDict):
    id: str
    path: list[str | int]  # from the top of the pack
    label: str
    control: Control
    default: Any  # what the rules take if it is absent
    is_rare: bool
    low: NotRequired[int]
    high: NotRequired[int]
    entries: NotRequired[list[MenuEntry]]
    parts: NotRequired[list[str]]  # the labels of a list whose length is fixed
    shown_by: NotRequired[str]  # it is there only while that field has one of `shown_for`
    shown_for: NotRequired[list[str]]
    first: NotRequired[Any]  # its value when it appears


class PhraseMenus(TypedDict):
    triggers: list[MenuEntry]
    conditions: list[MenuEntry]
    effects: list[MenuEntry]
    costs: list[MenuEntry]
    tests: list[MenuEntry]
    has_choice: bool
    once: str  # the label of that clause
    limited: list[str]  # triggers that start with `once`, since they need some limit


class Workshop:
    """Builds the forms for one pack, in one language."""

    grammar: ClassVar[Grammar]
    blanks: ClassVar[Mapping[str, Any]]  # a new card of each section
    limited: ClassVar[tuple[str, ...]] = ()
    neutral: ClassVar[tuple[str, ...]]  # effects with which a trigger or a condition is tried

    def __init__(self, box: Box, narrator: Narrator, data: PackData) -> None:
        self.box, self.narrator, self.data = box, narrator, data
        self.words = narrator.words

    # What each game supplies.

    @classmethod
    def check(cls, section: str, text: str) -> None:
        """Raise BadPack if a card of this section can't have this ability, or with no trigger, this outcome."""
        raise NotImplementedError

    def trigger_label(self, section: str, trigger: str) -> str:
        raise NotImplementedError

    def term_label(self, term: Term, is_condition: bool) -> str:
        raise NotImplementedError

    def ability_texts(self, card: str) -> list[str]:
        raise NotImplementedError

    def own_field(self, kind: Kind, column: Column) -> dict[str, Any]:
        """Return what a column's field has besides the usual, such as its menu."""
        return {}

    def blank(self, section: str) -> Any:
        return self.blanks[section]

    def is_reserved(self, card: str) -> bool:
        """Tell whether the game itself has a use for this id."""
        return card == "random" or self.words.maybe(f"name-{card}") is not None

    def cards(self, section: str) -> list[str]:
        return list(self.data.get(section, ()))

    def trial(self, section: str, card: str) -> dict[str, Any]:
        """Return the options of a game in which this card comes at once."""
        return {switch_of(card): True} if section == RULES else {AT_HAND.name: card} if card else {}

    # The forms.

    def name(self, card: str) -> str:
        return sentence(self.words.name(card))

    def entries(self, values: Iterable[str], key: str) -> list[MenuEntry]:
        """Make a menu whose labels come from one message, which selects by `$name`."""
        return [{"template": value, "label": sentence(self.words.say(key, name=value))} for value in values]

    def card_entries(self, *sections: str) -> list[MenuEntry]:
        return [{"template": card, "label": self.name(card)} for section in sections for card in self.cards(section)]

    def fields(self, kind: Kind, card: str, has_two_manuals: bool) -> list[FormField]:
        unused = ("manual",) if has_two_manuals else ("manual_en", "manual_ru")
        columns = [column for column in kind.columns if column.name not in unused]
        return [self.field(kind, column, card) for column in columns]

    def field(self, kind: Kind, column: Column, card: str) -> FormField:
        controls: dict[str, Control] = {"text": "text", "number": "number", "switch": "switch", "phrases": "abilities"}
        is_ours = column.name.endswith(f"_{self.words.lang}") and column.name.startswith(("name", "title", "story"))
        field: Any = {
            "id": column.name,
            "path": list(column.path_in((kind.section, card) if kind.has_id else (kind.section,), card)),
            "label": self.words.maybe(f"field-{column.name}") or column.name.rpartition("_")[2],
            "control": "picture" if column.name == PICTURE.name else controls.get(column.cell, "term"),
            "default": None,
            "is_rare": column.cell == "text" and not is_ours and column.name != PICTURE.name,
        }
        if column.cell in ("number", "switch") and self.box.schema:
            declared = get_args(self.box.schema.model_fields[kind.section].annotation)[1].model_fields[column.name]
            field["default"] = None if declared.is_required() else declared.default
            if column.cell == "number":
                field["low"], field["high"] = limits(declared)
        built: FormField = field | self.own_field(kind, column)
        return built

    def menus(self, section: str) -> PhraseMenus:
        grammar, say = self.grammar, self.words.say
        triggers = [each for each in grammar.triggers if self.accepts(section, each, "", self.neutral)]
        costs = [self.counted(f"{NUMBER} {each}", self.cost_label(each)) for each in grammar.costs]
        return {
            "triggers": [{"template": each, "label": sentence(self.trigger_label(section, each))} for each in triggers],
            "conditions": list(self.term_entries(section, triggers, is_condition=True)),
            "effects": list(self.term_entries(section, [*triggers, ""], is_condition=False)),
            "costs": costs,
            "tests": self.test_entries(),
            "has_choice": grammar.has_choice,
            "once": sentence(say("field-once")),
            "limited": list(self.limited),
        }

    def cost_label(self, resource: str) -> str:
        return self.words.say(f"cost-{resource}", amount=SAMPLE)

    def test_entries(self) -> list[MenuEntry]:
        return [
            self.counted(f"{each} {NUMBER}", self.words.say("field-test", name=each)) for each in self.grammar.tests
        ]

    def counted(self, template: str, label: str, low: int = 1, high: int = LARGEST) -> MenuEntry:
        return {"template": template, "label": sentence(label.replace(str(SAMPLE), "…")), "low": low, "high": high}

    def term_entries(self, section: str, triggers: Sequence[str], is_condition: bool) -> Iterator[MenuEntry]:
        """List each way to use each word, labelled with the very text that a card would get."""
        words = self.grammar.conditions if is_condition else self.grammar.effects
        for word in words:
            for number, template in enumerate(self.templates(word)):
                text = template.replace(NUMBER, str(SAMPLE))
                if number == 0:
                    tried = (f" if {text}", self.neutral) if is_condition else ("", (text,))
                    allowed = [trigger for trigger in triggers if self.accepts(section, trigger, *tried)]
                label = self.term_label(Reader(text, self.grammar).term(words), is_condition)
                entry = self.counted(template, label, 0 if "<=" in template else 1, word.high)
                if NUMBER not in template:
                    entry = {"template": template, "label": sentence(label)}
                yield {**entry, "group": self.words.say("field-group", name=word.group), "triggers": allowed}

    def templates(self, word: Word) -> list[str]:
        rests = {
            "count": [NUMBER],
            "signed": [f"+{NUMBER}", f"-{NUMBER}"],
            "compared": [f">= {NUMBER}", f"<= {NUMBER}"],
            "choice": list(word.choices),
            "card": self.cards(word.choices[0]) if word.takes == "card" else [],
        }
        return [word.id] if word.takes == "nothing" else [f"{word.id} {rest}" for rest in rests[word.takes]]

    def accepts(self, section: str, trigger: str, condition: str, effects: Sequence[str]) -> bool:
        """Tell whether any of these effects is sound with this trigger and condition."""
        head = f"{trigger}{' once' * (trigger in self.limited)}{condition}: " if trigger else ""
        return any(is_sound(self.check, section, head + effect) for effect in effects)


@lru_cache(maxsize=1 << 15)
def is_sound(check: Callable[[str, str], None], section: str, text: str) -> bool:
    """Check a phrase. The answers are cached, since each form asks for a thousand of them."""
    try:
        check(section, text)
    except BadPack:
        return False
    return True
