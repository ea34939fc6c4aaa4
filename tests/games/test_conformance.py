"""What every game in the catalog must do. `support/variants.py` lists the option sets that each is played with."""

import json
import os
from pathlib import Path
from zlib import crc32

import pytest

from lonetable import CHANCE
from lonetable.conformance.checks import CHECKS
from lonetable.conformance.playing import play_script
from lonetable.conformance.replaying import records_replay_alike
from lonetable.conformance.words import the_legend_and_the_rulebook_have_words
from support.depth import by_depth
from support.playing import nth_script, run_check, scripts
from support.variants import ALL_BOXES, EXAMINED, VARIANTS, listed_variants
from support.words import check_text, everything_has_words

pytestmark = pytest.mark.usefixtures("toy")
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
every_examined_variant = pytest.mark.parametrize("variant", EXAMINED, ids=str)
every_game = pytest.mark.parametrize("box", ALL_BOXES, ids=lambda box: box.id)

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
PLAYED_THROUGH = ("dead-mans-hand.quick",)  # in place of a first preset that leaves out much of the game
MOST_REPLAYED = by_depth(brief=2, usual=6, full=30)
REWRITE = "LONETABLE_REWRITE_PLAYTHROUGHS"


@every_variant
def test_every_bots_games_end_with_no_dead_end(variant):
    games = [tuple(nth_script(variant, number).actions) for number in range(variant.played)]
    assert all(games)
    assert len(set(games)) > variant.played // 2, "the seed makes no difference"


@pytest.mark.parametrize("check", [*CHECKS, everything_has_words], ids=lambda check: check.__name__)
@every_examined_variant
def test_that(variant, check):
    run_check(check, variant)


@every_examined_variant
def test_the_legend_and_the_rulebook_have_words(variant):
    the_legend_and_the_rulebook_have_words(variant.load(), check_text)


@every_game
def test_a_record_replays_alike_under_another_hash_seed(box):
    games = [scripts(variant)[-1] for variant in EXAMINED if variant.box is box]
    records_replay_alike(games[:: -(-len(games) // MOST_REPLAYED)], "support.replaying")


@every_game
def test_the_playthrough_is_unchanged(box):
    """It is played from a seed, so it also holds the compiled and the plain build to the same game."""
    path, played = PLAYTHROUGHS / f"{box.id}.txt", playthrough(box)
    if os.environ.get(REWRITE):
        path.write_text(played, encoding="utf-8", newline="\n")
    kept = path.read_text(encoding="utf-8") if path.exists() else ""
    assert played == kept, f"If the rules or the bot were meant to change, run this test with {REWRITE}=1."


def playthrough(box):
    variants = listed_variants(box)
    variant = next((each for each in variants if str(each) in PLAYED_THROUGH), variants[0])
    script = play_script(variant, variant.load(), box.bot_names[0], seed=1)
    state, events = script.game.start_aloud()
    lines = [f"# {variant}, played by {script.name}. To rewrite: {REWRITE}=1 pytest -k playthrough"]
    lines += [json.dumps(script.game.options), "", *map(event_line, events)]
    for action in script.actions:
        others = in_short([other for other in state.actions() if other != action])
        who = state.step.chance() if state.turn == CHANCE else f"seat {state.turn}"
        lines.append(f"{who}: {action}" + (f"    (or {others})" if others else ""))
        lines += map(event_line, state.do_aloud(state.read(action)))
    for seat in range(state.seats):
        lines += ["", f"Seat {seat} sees:"]
        lines += [f"    {name}: {json.dumps(value)}" for name, value in state.view(seat).items()]
    return "\n".join([*lines, "", repr(state.outcome), ""])


def in_short(actions):
    """A long list is cut, and its checksum still shows a change in the rest."""
    listed = ", ".join(actions)
    return listed if len(listed) <= 400 else f"{actions[0]} and {len(actions) - 1} more, {crc32(listed.encode()):08x}"


def event_line(event):
    return " ".join([f"    {event.kind}", *(f"{name}={fact}" for name, fact in event.facts.items())])
