"""Runs every check on one game."""

from lonetable.catalog import find_box
from lonetable.conformance import words
from lonetable.conformance.checks import CHECKS
from lonetable.conformance.playing import Script, play_script
from lonetable.conformance.replaying import records_replay_alike
from lonetable.packs.loading import load_game

PLAYED = 20  # for each preset; the bots take turns to play them
EXAMINED = 4  # the first of those, which go through every check


def check_game(game: str, /, **options: object) -> None:
    """Play an installed game with each of its presets and these options, and check all that Lonetable relies on.

    The first fault raises AssertionError, or whatever the game itself raised. The game that showed it is saved in
    `failed-games/`, and a note on the error names the file.
    """
    if not __debug__:
        raise RuntimeError("The checks are assert statements, which Python's -O switches off.")
    box = find_box(game)
    words.the_messages_are_whole(box)
    words.the_board_is_whole(box)
    examined: list[Script] = []
    for preset in box.presets:
        loaded, bots = load_game(game, box.preset(preset, options) | options), box.bot_names
        words.the_legend_and_the_rulebook_have_words(loaded)
        scripts = [play_script(f"{game}.{preset}", loaded, bots[seed % len(bots)], seed) for seed in range(PLAYED)]
        for script in scripts:  # words are quick to check, and a rare ending needs them too
            with script.saved_on_failure():
                words.everything_has_words(script)
        examined += scripts[:EXAMINED]
    for script in examined:
        with script.saved_on_failure():
            for check in CHECKS:
                check(script)
    records_replay_alike(examined)
