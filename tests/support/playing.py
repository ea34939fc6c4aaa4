"""Helpers that play any game, and the seeded games that the conformance checks share."""

from functools import cache

from lonetable.conformance.playing import Script, any_step, check_open, choices, play_script, portrait

__all__ = ["Script", "any_step", "check_open", "choices", "nth_script", "play", "portrait", "run_check", "scripts"]


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


@cache
def nth_script(variant, number):
    """Each variant has its own seeds, so together they reach more of the rules."""
    bots = variant.box.bot_names
    seed = sum(variant.name.encode()) * 100 + number
    return play_script(variant, variant.load(), bots[(variant.first_bot + number) % len(bots)], seed)


def scripts(variant):
    return [nth_script(variant, number) for number in range(variant.examined)]


def run_check(check, variant):
    for script in scripts(variant):
        with script.saved_on_failure():
            check(script)
