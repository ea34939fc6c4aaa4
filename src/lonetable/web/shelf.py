"""The page's own routes for what stands on the shelf: the games, their options, their rules and its words."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from lonetable.catalog import BOXES, find_box
from lonetable.core.errors import BadOption
from lonetable.core.game import Game
from lonetable.core.narrator import Narrator
from lonetable.core.options import Choice, Number, Option
from lonetable.core.rulebook import Rulebook, rulebook
from lonetable.games.box import Box, PackData
from lonetable.lab.intervals import wilson
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import find_pack, load_game, standard_pack, stored_options, stored_pack
from lonetable.packs.shelf import STANDARD
from lonetable.packs.trial import plainest_game
from lonetable.web.patterns import page_patterns
from lonetable.web.requests import HOST_ONLY, Body, Lang

BOARDS = Path(__file__).parent / "static" / "boards"
KEPT_DESCRIPTIONS = 16

router = APIRouter(prefix="/page", include_in_schema=False)


class Setup(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


@router.get("/words")
def words(lang: Lang) -> JSONResponse:
    return JSONResponse({"lang": lang, "words": page_patterns(lang)})


@router.get("/catalog", dependencies=HOST_ONLY)
def catalog(lang: Lang) -> JSONResponse:
    return JSONResponse([describe_box(box, lang) for box in BOXES.values()])


@router.get("/boards")
def boards() -> JSONResponse:
    """The games that the page can show. The rest play only in the terminal."""
    return JSONResponse([game for game in BOXES if (BOARDS / game / "board.js").is_file()])


@router.post("/setup", dependencies=HOST_ONLY)
def setup(body: Setup, lang: Lang) -> JSONResponse:
    game = load_game(body.game, body.options, files_allowed=False)
    return JSONResponse(
        {"seats": game.seats, "has_rivals": game.has_rivals, "options": game.options, "odds": describe_odds(game, lang)}
    )


@router.get("/rules/{game}", dependencies=HOST_ONLY)
def rules(game: str, lang: Lang, pack: str = STANDARD) -> JSONResponse:
    box = find_box(game)
    return JSONResponse(pack_rules(box, find_pack(box, pack, files_allowed=False), lang))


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
