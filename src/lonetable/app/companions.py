"""Games that are played with real pieces, with a game's companion keeping the books. Each stores its own pack."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from lonetable.app.application import Call
from lonetable.app.messages.base import Created, Revision
from lonetable.app.messages.lists import ListedCompanion, NewCompanion, Tap
from lonetable.app.messages.play import Candidate, LegalPreview, RefusedPreview
from lonetable.app.playing import refused_preview
from lonetable.app.store import SavedCompanion, StaleRevision, StoreError
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadOption, IllegalAction, LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.core.game import Game
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.kit.companion import Companion
from lonetable.packs.loading import load_game, load_with_pack

FORMAT = 1


def companions(call: Call) -> list[ListedCompanion]:
    return call.app.store.companions.listed(call.lang)


def start_companion(call: Call, body: NewCompanion) -> Created:
    game_id = body.game or next((box.id for box in all_boxes().values() if box.has_part("companion")), "")
    game = load_game(game_id, body.options, files_allowed=False)
    companion = companion_of(game).open(game, body.real_cards)
    rules = find_box(game.id).revision
    setup = json.dumps({"game": game.id, "rules": rules, "options": game.options, "pack": game.pack_data})
    return {"id": call.app.store.companions.add(setup, moment_of(companion), summary_of(companion))}


def look_at_companion(call: Call, companion_id: str) -> Any:
    saved = call.app.store.companions.load(companion_id)
    return shown(saved, restore(saved), call.lang, with_terms=True)


def tap_companion(call: Call, companion_id: str, body: Tap) -> Any:
    saved = load_at(call, companion_id, body.revision)
    companion = restore(saved)
    is_new = companion.tap(body.tap)
    return save(call, replace(saved, number=saved.number + is_new, can_undo=saved.can_undo or is_new), companion)


def preview_in_companion(call: Call, companion_id: str, body: Candidate) -> LegalPreview | RefusedPreview:
    companion = restore(call.app.store.companions.load(companion_id))
    try:
        return {"legal": True, **companion.preview(body.action, call.lang)}
    except IllegalAction as refusal:
        return refused_preview(refusal, call.lang)


def undo_in_companion(call: Call, companion_id: str, body: Revision) -> Any:
    if not load_at(call, companion_id, body.revision).can_undo:
        raise LonetableError("nothing-to-undo")
    earlier = load_at(call, companion_id, body.revision, previous=True)
    return save(call, earlier, restore(earlier))


def delete_companion(call: Call, companion_id: str) -> None:
    call.app.store.companions.delete(companion_id)


def companion_of(game: Game) -> type[Companion]:
    module = find_box(game.id).part("companion")
    if module is None:
        raise BadOption("no-companion", game=game.id)
    kind: type[Companion] = module.COMPANION
    return kind


def load_at(call: Call, companion_id: str, revision: int, previous: bool = False) -> SavedCompanion:
    saved = call.app.store.companions.load(companion_id, previous)
    if saved.revision != revision:
        raise StaleRevision("stale-revision", revision=saved.revision)
    return saved


def save(call: Call, saved: SavedCompanion, companion: Companion) -> dict[str, Any]:
    call.app.store.companions.save(replace(saved, moment=moment_of(companion)), summary_of(companion))
    return shown(replace(saved, revision=saved.revision + 1), companion, call.lang)


def shown(saved: SavedCompanion, companion: Companion, lang: str, with_terms: bool = False) -> dict[str, Any]:
    return {"revision": saved.revision, "can_undo": saved.can_undo, **companion.show(lang, with_terms)}


def moment_of(companion: Companion) -> str:
    rules, snapshot = find_box(companion.state.rules.id).revision, take_snapshot(companion.state)
    return json.dumps({"format": FORMAT, "rules": rules, "snapshot": snapshot, "notes": companion.notes()})


def summary_of(companion: Companion) -> dict[str, Any]:
    """Word the game's line in the list now, so that the list need open none."""
    return {lang: companion.summary(lang) for lang in LANGUAGES} | {"over": companion.state.outcome is not None}


def restore(saved: SavedCompanion) -> Companion:
    try:
        game, moment = game_from(saved.setup), json.loads(saved.moment)
        box = find_box(game.id)
        if moment["format"] > FORMAT or moment["rules"] > box.revision:
            raise StoreError("companion-newer")
        state = restore_snapshot(game, box.migrate(moment["snapshot"], moment["rules"]))
        return companion_of(game).restore(state, moment["notes"])
    except LonetableError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError):
        raise StoreError("companion-damaged", id=saved.id) from None


@lru_cache(maxsize=8)
def game_from(setup: str) -> Game:
    fields = json.loads(setup)
    options = find_box(fields["game"]).migrate_options(fields["options"], fields.get("rules", 1))
    return load_with_pack(fields["game"], options, fields["pack"])
