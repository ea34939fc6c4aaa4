"""Plays a sound pack a little, for what no rule of the schema can tell."""

from contextlib import suppress

from lonetable.bots.playout import play_games
from lonetable.core.errors import BadOption, BadPack
from lonetable.games.box import Box, PackData
from lonetable.packs.errors import fault
from lonetable.packs.loading import load_with_pack, manual_cards

MOST_GAMES = 100
MOST_STEPS = 40_000


def trial_notes(box: Box, data: PackData) -> list[BadPack]:
    """`steady` plays the gentlest preset, until it wins."""
    notes = [fault("pack-has-manual", count=len(manual))] if (manual := manual_cards(data)) else []
    try:
        game = load_with_pack(box.id, {}, data)
    except BadOption as refusal:
        return [*notes, fault("pack-needs-options", fault=refusal)]
    if game.has_rivals or "easy" not in box.presets:
        return notes
    gentle = {name: value for name, value in box.preset("easy").items() if name != box.levels.by}
    with suppress(BadOption):
        game = load_with_pack(box.id, gentle, data)
    bots, steps = [box.bot("steady", game)], 0
    for played in range(1, MOST_GAMES + 1):
        tally = play_games(game, bots, 1, played, 1)
        if tally.wins[0]:
            return notes
        if (steps := steps + tally.steps) > MOST_STEPS:
            break
    return [*notes, fault("pack-never-won", games=played)]
