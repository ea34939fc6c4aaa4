"""The workshop: forms for a pack's cards. The page holds the draft, and nothing here stores it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lonetable.app.application import Call
from lonetable.app.messages.workshop import (
    BuiltPhrase,
    BuiltTerm,
    CardChange,
    CardForm,
    CardKind,
    ChangedDraft,
    Draft,
    DraftFault,
    DraftReport,
    NamedCard,
)
from lonetable.app.packs import as_file
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, BadPack
from lonetable.common.wording import sentence
from lonetable.kit.box import Box, PackData
from lonetable.kit.phrases import Grammar, Phrase, Term, read_outcome, read_phrase
from lonetable.kit.sheets import Kind
from lonetable.kit.workshop import RULES, FormField, Workshop
from lonetable.packs.drafts import renamed, sound_part, unused_id, whole_of, with_card, without
from lonetable.packs.errors import PACKAGE
from lonetable.packs.layers import ADD_ON, is_add_on
from lonetable.packs.library import standard_data
from lonetable.packs.loading import find_pack_or_add_on, stored_pack
from lonetable.packs.paths import value_at
from lonetable.packs.reading import open_pack
from lonetable.packs.trial import plainest_game


def start_draft(call: Call, game: str, pack: str = "") -> dict[str, Any]:
    """Return an empty add-on, or a copy of a pack."""
    box = workshop_box(game)
    return find_pack_or_add_on(box, pack, files_allowed=False) if pack else {"game": box.id, "format": 1, ADD_ON: True}


def check_draft(call: Call, game: str, body: Draft) -> DraftReport:
    box = workshop_box(game)
    draft = within_limits(box, body.data)
    data, faults = sound_part(box, draft)
    workshop, needs = open_workshop(box, data, call.lang)
    notes = box.pack_notes(*stored_pack(box, json.dumps(data)))
    own_notes = [note for note in notes if value_at(draft, note.path[:2]) is not None]
    kind = kind_of(box, body.section) if body.section else None
    return {
        "kinds": [
            describe_kind(workshop, each, draft) for each in sorted(box.sheet, key=lambda it: it.section != RULES)
        ],
        "faults": [describe_fault(workshop, fault) for fault in faults],
        "notes": [describe_fault(workshop, note) for note in own_notes],
        "contents": {"data": data, "legend": workshop.narrator.legend(), "needs": needs, "added": None},
        "form": card_form(workshop, kind, body.card, draft) if kind else None,
    }


def change_cards(call: Call, game: str, body: CardChange) -> ChangedDraft:
    box = workshop_box(game)
    draft, kind, card = within_limits(box, body.data), kind_of(box, body.section), body.card
    if body.change == "remove":
        return {"data": without(draft, kind.section, card), "card": ""}
    source = whole_of(box, draft)
    if body.change == "change" or not kind.has_id:
        return {"data": with_card(draft, kind, card, source, card), "card": card}
    workshop, name = open_workshop(box, sound_part(box, draft)[0], call.lang)[0], " ".join(body.name.split())
    fresh = unused_id(box, draft, name, workshop.is_reserved)
    if body.change == "new":
        source, card = {kind.section: {fresh: workshop.blank(kind.section)}}, fresh
    changed = with_card(draft, kind, fresh, source, card)
    renamed(changed, kind, fresh, name, call.lang)
    return {"data": changed, "card": fresh}


def workshop_box(game: str) -> Box:
    box = find_box(game)
    if not box.has_part("workshop"):
        raise BadOption("bad-request", field="game")
    return box


def kind_of(box: Box, section: str) -> Kind:
    for kind in box.sheet:
        if kind.section == section:
            return kind
    raise BadOption("bad-request", field="section")


def within_limits(box: Box, data: PackData) -> PackData:
    """Read a draft as the file that it would be kept in, which refuses one that is too large or for another game."""
    reading = open_pack("pack.toml", as_file(box, data), box.id)
    if reading.faults:
        raise reading.faults[0]
    return reading.data


def open_workshop(box: Box, data: PackData, lang: str) -> tuple[Workshop, dict[str, int]]:
    part = box.part("workshop")
    assert part is not None
    try:
        game, needs = plainest_game(box, data)
    except BadOption:
        game, needs = plainest_game(box, standard_data(box))
    return part.WORKSHOP(box, box.narrate(game, lang), game.pack_data), needs


def describe_kind(workshop: Workshop, kind: Kind, draft: PackData) -> CardKind:
    name, written = workshop.words.say("field-kind", name=kind.name), draft.get(kind.section)

    def named(cards: list[str]) -> list[NamedCard]:
        return [{"id": card, "name": given_name(workshop, kind, card, draft) if card else name} for card in cards]

    if not kind.has_id:
        own, others = ([""], []) if written is not None else ([], [""])
    else:
        own = list(written) if isinstance(written, dict) else []
        others = [card for card in workshop.cards(kind.section) if card not in own]
        others = others if is_add_on(workshop.box, draft) else [card for card in others if workshop.is_reserved(card)]
    return {"section": kind.section, "name": name, "has_id": kind.has_id, "own": named(own), "others": named(others)}


def given_name(workshop: Workshop, kind: Kind, card: str, draft: PackData) -> str:
    """Return a card's name. One that is faulty is not in the game, so the draft is asked first."""
    columns = [column for column in kind.columns if column.name == f"name_{workshop.words.lang}"]
    given = value_at(draft, columns[0].path_in((kind.section, card), card))
    return sentence(given) if isinstance(given, str) else workshop.name(card)


def describe_fault(workshop: Workshop, error: BadPack) -> DraftFault:
    """Word a fault for someone who has typed no phrase, if the game has such words for it."""
    section, card = (*map(str, error.path), "", "")[:2]
    cause = error.facts.get("fault", error).worded_by(workshop.box.package).worded_by(PACKAGE)
    text = workshop.words.maybe(f"plain-{cause.cause}", cause.facts) or cause.words(workshop.words.lang, on_page=True)
    if section == "names":
        section = next((kind.section for kind in workshop.box.sheet if card in workshop.cards(kind.section)), section)
    has_id = any(kind.section == section and kind.has_id for kind in workshop.box.sheet)
    return {"section": section, "card": card if has_id else "", "text": sentence(text)}


def card_form(workshop: Workshop, kind: Kind, card: str, draft: PackData) -> CardForm:
    fields = workshop.fields(kind, card, isinstance(value_at(draft, (kind.section, card, "manual")), dict))
    values = {field["id"]: value_at(draft, tuple(field["path"])) for field in fields}
    standard = standard_data(workshop.box)
    is_sound = value_at(workshop.data, (kind.section, card)) == value_at(draft, (kind.section, card))
    return {
        "fields": fields,
        "menus": workshop.menus(kind.section),
        "phrases": {field["id"]: list(phrases_in(field, values[field["id"]], workshop.grammar)) for field in fields},
        "inherited": [
            field["id"]
            for field in fields
            if field["id"].startswith("name_") and values[field["id"]] == value_at(standard, tuple(field["path"]))
        ],
        "texts": workshop.ability_texts(card) if is_sound and card in workshop.cards(kind.section) else [],
        "trial": workshop.trial(kind.section, card),
    }


def phrases_in(field: FormField, value: object, grammar: Grammar) -> Iterator[BuiltPhrase]:
    if field["control"] == "outcome":
        with suppress(BadPack):
            yield built(Phrase("", outcome=read_outcome(str(value or ""), grammar)))
    for text in value if field["control"] == "abilities" and isinstance(value, list) else ():
        with suppress(BadPack):  # the form writes none that can't be read, and a pack that is copied is sound
            yield built(read_phrase(str(text), grammar))


def built(phrase: Phrase) -> BuiltPhrase:
    def terms(*some: Term | None) -> list[BuiltTerm]:
        return [
            {"template": each.template, "number": abs(each.number), "negated": each.negated} for each in some if each
        ]

    outcome = phrase.outcome
    return {
        "trigger": phrase.trigger,
        "once": phrase.once,
        "conditions": terms(*phrase.conditions),
        "cost": terms(phrase.cost),
        "effects": terms(*outcome.effects),
        "fork": outcome.fork,
        "test": terms(outcome.test),
        "first": terms(*outcome.first),
        "second": terms(*outcome.second),
    }
