"""What the page is told of a game before it is played: its options, presets, odds and rules."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lonetable.common.errors import BadOption
from lonetable.common.intervals import wilson
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import Choice, Number, Option
from lonetable.kit.rulebook import Rulebook, rulebook
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import standard_pack, stored_options, stored_pack
from lonetable.packs.trial import plainest_game

KEPT_DESCRIPTIONS = 16


def pack_rules(box: Box, data: PackData, lang: str) -> Rulebook:
    return rulebook(box.narrate(plainest_game(box, data)[0], lang), stored_options(box, data))


def describe_box(box: Box, lang: str) -> dict[str, Any]:
    return describe_pack(box, standard_pack(box)[0], lang)


def describe_pack(box: Box, data: PackData, lang: str) -> dict[str, Any]:
    return description(box, json.dumps(data), lang)


@lru_cache(maxsize=KEPT_DESCRIPTIONS)
def description(box: Box, pack_text: str, lang: str) -> dict[str, Any]:
    data, pack = stored_pack(box, pack_text)
    game, needs = plainest_game(box, data)
    narrator, declared = box.narrate(game, lang), box.options(pack)
    say = narrator.words.say

    def fitted(options: Mapping[str, Any]) -> dict[str, Any]:
        """Without a character that the pack lacks, and with no more cards than it has."""
        lacking = {each.name for each in declared if lacks(each, options.get(each.name))}
        kept = {name: value for name, value in options.items() if name not in lacking}
        return kept | {name: min(most, kept.get(name) or most) for name, most in needs.items()}

    games = {}
    for preset, options in box.presets.items():
        with suppress(BadOption):  # such as a boss variant with no boss
            games[preset] = box.set_out(fitted(options), data, pack)
    return {
        "id": box.id,
        "title": say("game"),
        "blurb": say("game.blurb"),
        "credit": narrator.words.maybe("game.credit") or "",
        "has_companion": (box.folder / "board" / "companion").is_dir(),
        "has_cards": box.has_cards,
        "usual_games": box.usual_games,
        "levels_by": box.levels.by,
        "bots": [{"id": bot, "name": say(f"bot-{bot}"), "hint": say(f"bot-{bot}.hint")} for bot in box.bot_names],
        "options": [describe_option(option, narrator) for option in declared],
        "needs": needs,
        "presets": [
            {
                "id": preset,
                "name": say(f"preset-{preset}"),
                "hint": say(f"preset-{preset}.hint"),
                "options": fitted(box.presets[preset]),
                "levels": {
                    value: fitted(box.preset(preset, {box.levels.by: value}))
                    for value in box.levels.rules.get(preset, ())
                },
                "odds": describe_odds(game, lang),
            }
            for preset, game in games.items()
        ],
    }


def lacks(option: Option, value: object) -> bool:
    picks = value if isinstance(value, list) else [] if value is None else [value]
    return isinstance(option, Choice) and any(pick not in option.choices for pick in picks)


def describe_option(option: Option, narrator: Narrator) -> dict[str, Any]:
    described = {
        "name": option.name,
        "kind": option.kind,
        "default": option.default,
        "label": narrator.words.say(f"option-{option.name}"),
        "help": narrator.words.say(f"option-{option.name}.help"),
        "house_rule": option.house_rule,
    }
    if isinstance(option, Number):
        described |= {"low": option.low, "high": option.high}
    if isinstance(option, Choice):
        named = {value: narrator.choice(option, value) for value in option.choices}
        described["choices"] = [{"id": value, "name": name, "hint": hint} for value, (name, hint) in named.items()]
    return described


def describe_odds(game: Game, lang: str) -> dict[str, Any] | None:
    odds = known_odds(game)
    if odds is None:
        return None
    low, high = wilson(odds.wins, odds.games)
    return {"bot": odds.bot, "games": odds.games, "rate": odds.rate, "low": low, "high": high, "text": odds.words(lang)}
