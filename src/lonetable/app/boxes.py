"""A game before it is played: its options, presets, odds, rules and printout."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lonetable.app.access import admitted
from lonetable.app.application import Call
from lonetable.app.messages.base import Download, GameWithOptions
from lonetable.app.messages.boxes import BoxMessage, BoxOfGame, CardFigure, OptionMessage, PackedBox, Setup, WinRate
from lonetable.app.packs import listed_packs, stored_pack_id
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadOption
from lonetable.common.intervals import wilson
from lonetable.common.wording import sentence
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.kit.figures import Figure, is_figure
from lonetable.kit.narrator import Narrator
from lonetable.kit.options import Choice, Lineup, MigrationSwitch, Number, Option
from lonetable.kit.rulebook import Rulebook, option_help, option_label, rulebook
from lonetable.lab.odds import known_odds
from lonetable.packs.guide import word_for
from lonetable.packs.library import BOXES, STANDARD, packs_in
from lonetable.packs.loading import find_pack, load_game, standard_pack, stored_options, stored_pack
from lonetable.packs.trial import plainest_game

KEPT_DESCRIPTIONS = 16
INK = Choice("ink", "full", ("full", "low"))


def catalog(call: Call) -> list[BoxMessage]:
    return [describe_pack(box, standard_pack(box)[0], call.lang) for box in all_boxes().values()]


def boards(call: Call) -> list[str]:
    """List the games that the page can show. The rest play only in the terminal."""
    return [box.id for box in all_boxes().values() if has_board(box)]


def packed_box(call: Call, game: str, pack: str = STANDARD) -> PackedBox:
    box = find_box(game)
    data = find_pack(box, pack, files_allowed=False)
    figures = describe_figures(box, json.dumps(data), call.lang)
    return {
        **describe_pack(box, data, call.lang),
        "pack": pack,
        "packs": listed_packs(box, call.lang),
        "figures": figures,
    }


def box_of_game(call: Call, game_id: str) -> BoxOfGame:
    with admitted(call, game_id, may_watch=True) as (saved, _):
        box, game = saved.table.box, saved.table.game
    data, narrator = game.pack_data, box.narrate(game, call.lang)
    figures = box.figures(data) if any(map(is_figure, game.options)) else {}
    return {
        **describe_pack(box, data, call.lang),
        "pack": stored_pack_id(box, data) if call.visitor.is_host else None,
        "figures": [describe_figure(figure, narrator) for name, figure in figures.items() if name in game.options],
    }


def rules(call: Call, game: str, pack: str = STANDARD) -> Rulebook:
    box = find_box(game)
    return rules_in_force(box, plainest_game(box, find_pack(box, pack, files_allowed=False))[0], call.lang)


def rules_of_game(call: Call, game_id: str) -> Rulebook:
    with admitted(call, game_id, may_watch=True) as (saved, _):
        box, game = saved.table.box, saved.table.game
    return rules_in_force(box, game, call.lang)


def setup(call: Call, body: GameWithOptions) -> Setup:
    """Check some options, and tell what game they make."""
    game = load_game(body.game, body.options, files_allowed=False)
    odds = describe_odds(game, call.lang)
    return {"seats": game.seats, "has_rivals": game.has_rivals, "options": game.options, "odds": odds}


def print_game(
    call: Call, game: str, paper: str = "a4", ink: str = "full", options: str = "{}", part: str = ""
) -> Download:
    """Make a printout. The options are a JSON object."""
    try:
        given = json.loads(options or "{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise BadOption("bad-request", field="options")
    from lonetable.printing.document import printout  # on the static site this fetches the art

    made = printout(load_game(game, given, files_allowed=False), call.lang, paper, INK.read(ink) == "low", part)
    return Download(f"{game}.html", "text/html", made.html.encode(), is_shown=True)


def rules_in_force(box: Box, game: Game, lang: str) -> Rulebook:
    return rulebook(box.narrate(game, lang), stored_options(box, game.pack_data))


def has_board(box: Box) -> bool:
    return (box.folder / "board" / "board.js").is_file()


def describe_pack(box: Box, data: PackData, lang: str) -> BoxMessage:
    return description(box, json.dumps(data), lang)


@lru_cache(maxsize=KEPT_DESCRIPTIONS)
def description(box: Box, pack_text: str, lang: str) -> BoxMessage:
    data, pack = stored_pack(box, pack_text)
    game, needs = plainest_game(box, data)
    narrator, declared = box.narrate(game, lang), box.options(pack)
    say = narrator.words.say

    def fitted(options: Mapping[str, Any]) -> dict[str, Any]:
        """Leave out a character that the pack lacks, and ask for no more cards than it has."""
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
        "editor": say("editor") if box.has_part("editor") else "",
        "has_board": has_board(box),
        "has_cards": box.has_cards,
        "has_companion": box.has_part("companion"),
        "has_corrections": game.has_corrections,
        "has_daily": box.daily is not None,
        "has_ladder": bool(box.ladder),
        "roles": list(box.roles),
        "has_packs": box.read_pack is not None,
        "has_printout": box.has_part("printing"),
        "has_survey": box.has_part("survey"),
        "has_workshop": box.has_part("workshop"),
        "more_boxes": {pack: say(f"box-{pack}") for pack in packs_in(box.folder / BOXES)},
        "usual_games": box.usual_games,
        "levels_by": box.levels.by,
        "bots": [{"id": bot, "name": say(f"bot-{bot}"), "hint": say(f"bot-{bot}.hint")} for bot in box.bot_names],
        "options": [
            describe_option(option, narrator) for option in declared if not isinstance(option, MigrationSwitch)
        ],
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


def describe_option(option: Option, narrator: Narrator) -> OptionMessage:
    described: OptionMessage = {
        "name": option.name,
        "kind": option.kind,
        "default": option.default,
        "label": option_label(narrator, option),
        "help": option_help(narrator, option),
        "house_rule": option.house_rule,
    }
    if isinstance(option, Number | Lineup):
        described["low"], described["high"] = option.low, option.high
    if isinstance(option, Lineup):
        described["instead_of"] = list(option.instead_of)
    if isinstance(option, Choice):
        named = {value: narrator.choice(option, value) for value in option.choices}
        described["choices"] = [{"id": value, "name": name, "hint": hint} for value, (name, hint) in named.items()]
        for choice in described["choices"]:
            if facts := narrator.choice_facts(option, choice["id"]):
                choice["facts"] = dict(facts)
    return described


@lru_cache(maxsize=KEPT_DESCRIPTIONS)
def describe_figures(box: Box, pack_text: str, lang: str) -> list[CardFigure]:
    data = stored_pack(box, pack_text)[0]
    narrator = box.narrate(plainest_game(box, data)[0], lang)
    return [describe_figure(figure, narrator) for figure in box.figures(data).values()]


def describe_figure(figure: Figure, narrator: Narrator) -> CardFigure:
    card, group = narrator.words.name(figure.card), word_for(figure.kind_of_card, narrator.words.lang)
    return {**describe_option(figure, narrator), "card": sentence(card), "group": sentence(group)}


def describe_odds(game: Game, lang: str) -> WinRate | None:
    odds = known_odds(game)
    if odds is None:
        return None
    low, high = wilson(odds.wins, odds.games)
    return {"bot": odds.bot, "games": odds.games, "rate": odds.rate, "low": low, "high": high, "text": odds.words(lang)}
