"""A game's own editor on the page, such as one for its maps. The game's part `editor` answers its questions."""

from functools import partial
from typing import Any

from lonetable.app.access import admitted
from lonetable.app.application import Call
from lonetable.app.messages.boxes import EditorQuestion
from lonetable.app.packs import unchecked_data
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, LonetableError
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.kit.editor import Editor, KeptPack
from lonetable.packs.library import own_packs, pack_files
from lonetable.packs.loading import load_game


def ask_editor(call: Call, game: str, body: EditorQuestion) -> dict[str, Any]:
    return answer(call, load_game(game, {}), body)


def ask_editor_in_game(call: Call, game_id: str, body: EditorQuestion) -> dict[str, Any]:
    """Answer by the pack and the rules of a game in progress."""
    with admitted(call, game_id) as (saved, _):
        game = saved.table.game
    return answer(call, game, body)


def answer(call: Call, game: Game, body: EditorQuestion) -> dict[str, Any]:
    box = find_box(game.id)
    part = box.part("editor")
    if part is None:
        raise BadOption("bad-request", field="game")
    editor: Editor = part.EDITOR(box.narrate(game, call.lang), partial(library, call, box))
    try:
        return editor.answer(body.ask, body.draft, body.about)
    except LonetableError as error:
        raise error.worded_by(box.package) from None


def library(call: Call, box: Box) -> list[KeptPack]:
    """Read the packs that are kept. A guest sees none of the host's."""
    files, own = pack_files(box) if call.visitor.is_host else {}, own_packs(box)
    return [KeptPack(pack, unchecked_data(box, path), pack in own) for pack, path in files.items()]
