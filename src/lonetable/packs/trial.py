"""Plays a few games with a valid pack, to find problems that its schema can't."""

import json
from contextlib import suppress

from lonetable.bots.playout import play_games
from lonetable.common.errors import BadOption, BadPack
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.kit.options import Number
from lonetable.packs.errors import fault
from lonetable.packs.loading import load_with_pack, manual_cards, standard_pack, stored_pack

MOST_GAMES = 100
MOST_STEPS = 40_000


def plainest_game(box: Box, data: PackData) -> tuple[Game, dict[str, int]]:
    """Build the game as written or, if the pack has too few cards, with one option lowered. Return that option too."""
    pack = standard_pack(box) if data == standard_pack(box)[0] else stored_pack(box, json.dumps(data))
    try:
        return box.set_out({}, *pack), {}
    except BadOption:
        for option in box.options(pack[1]):
            if isinstance(option, Number) and option.default is None:
                for value in range(option.high, option.low - 1, -1):
                    with suppress(BadOption):
                        return box.set_out({option.name: value}, *pack), {option.name: value}
        raise


def trial_notes(box: Box, data: PackData) -> list[BadPack]:
    """List warnings about a pack. To see if it can be won, `steady` plays the easiest preset until it wins."""
    notes = [fault("pack-has-manual", count=len(manual))] if (manual := manual_cards(data)) else []
    notes += [note.worded_by(box.package) for note in box.pack_notes(*stored_pack(box, json.dumps(data)))]
    try:
        game, needs = plainest_game(box, data)
    except BadOption as refusal:
        return [*notes, fault("pack-needs-options", fault=refusal)]
    notes += [fault("pack-is-small", setting=f"{name}={value}") for name, value in needs.items()]
    if game.has_rivals:
        return notes
    easy = box.preset("easy") if "easy" in box.presets else {}
    gentle = {name: value for name, value in easy.items() if name != box.levels.by}
    with suppress(BadOption):
        game = load_with_pack(box.id, gentle | needs, data)
    bots, steps = [box.bot("steady", game)], 0
    for played in range(1, MOST_GAMES + 1):
        tally = play_games(game, bots, 1, played, 1)
        if tally.wins[0]:
            return notes
        if (steps := steps + tally.steps) > MOST_STEPS:
            break
    return [*notes, fault("pack-never-won", games=played)]
