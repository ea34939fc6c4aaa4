"""`games`: the catalog, and the saved games."""

from dataclasses import asdict
from datetime import datetime
from shlex import quote
from typing import Any

from rich.padding import Padding

from lonetable.app.saved_games import who_won
from lonetable.app.store import UNKNOWN_TIME, Listed, StoreError
from lonetable.catalog import all_boxes, skipped_plugins
from lonetable.cli.application import open_app
from lonetable.common.terminal import Terminal
from lonetable.common.wording import wording
from lonetable.kit.box import Box
from lonetable.kit.terminal.console import WIDEST_PROSE, PlainConsole, grid, styled
from lonetable.lab.experiment import as_typed
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import load_game

MOST_GOING, MOST_FINISHED = 20, 10  # in the tables; the JSON has all
ALL = -1


def list_games(terminal: Terminal, as_json: bool) -> None:
    for skipped in skipped_plugins():
        terminal.complain(skipped)
    catalog = [describe_box(box, terminal.lang) for box in all_boxes().values()]
    going: list[Listed] = []
    finished: list[Listed] = []
    try:
        with open_app(terminal.lang) as call:
            for game in catalog:
                saved_presets = call.app.store.presets.of(game["id"]).items()
                game["presets"] += [describe_saved(name, options) for name, options in saved_presets]
            going, finished = (call.app.store.listed(terminal.lang, in_progress, ALL) for in_progress in (True, False))
    except StoreError as error:
        terminal.complain(error)
    if as_json:
        terminal.write_json({"games": catalog, "saved": [asdict(saved) for saved in going + finished]})
        return
    console = PlainConsole(widest=WIDEST_PROSE)
    for game in catalog:
        show_box(console, terminal, game)
    show_saved(console, terminal, "games-going", going, MOST_GOING)
    show_saved(console, terminal, "games-finished", finished, MOST_FINISHED)


def describe_box(box: Box, lang: str) -> dict[str, Any]:
    say = wording(lang, box.package).say
    presets = []
    for name, options in box.presets.items():
        odds = known_odds(load_game(box.id, options))
        measured = odds and {"bot": odds.bot, "games": odds.games, "rate": odds.rate, "text": odds.words(lang)}
        words = {"name": say(f"preset-{name}"), "hint": say(f"preset-{name}.hint")}
        presets.append({"id": name, **words, "options": dict(options), "odds": measured})
    return {"id": box.id, "title": say("game"), "blurb": say("game.blurb"), "bots": box.bot_names, "presets": presets}


def describe_saved(name: str, options: dict[str, Any]) -> dict[str, Any]:
    return {"id": name, "name": name, "hint": as_typed(options), "options": options, "odds": None}


def show_box(console: PlainConsole, terminal: Terminal, game: dict[str, Any]) -> None:
    console.print(styled(game["title"], "bold") + styled(f"  {game['id']}", "cyan"))
    console.print(styled(game["blurb"]), end="\n\n")
    for preset in game["presets"]:
        console.print(styled(f"  {preset['name']}", "bold") + styled(f"  --preset {quote(preset['id'])}", "cyan"))
        odds = preset["odds"]["text"] if preset["odds"] else ""
        console.print(Padding(styled(f"{preset['hint']} {odds}"), (0, 0, 0, 4), expand=False))
    console.print()
    console.command(terminal.say("games-play", game=game["id"], preset=game["presets"][0]["id"]))


def show_saved(console: PlainConsole, terminal: Terminal, key: str, games: list[Listed], most: int) -> None:
    if not games:
        return
    head = [terminal.say(f"games-head.{column}") for column in ("id", "game", "saved", "state")]
    rows = [[saved.id, saved.game, local_time(saved.updated), summary_of(terminal, saved)] for saved in games[:most]]
    console.print()
    console.print(styled(terminal.say(key), "bold"))
    console.print(grid(head, rows))
    if len(games) > most:
        console.print(styled(terminal.say("games-more", count=len(games) - most), "dim"))
    console.command(terminal.say(f"{key}.hint", id=games[0].id))


def summary_of(terminal: Terminal, saved: Listed) -> str:
    summary = " · ".join(filter(None, (saved.summary, who_won(saved, terminal.lang))))
    return terminal.say("games-adjusted", summary=summary) if saved.adjusted else summary


def local_time(moment: str) -> str:
    return "" if moment == UNKNOWN_TIME else f"{datetime.fromisoformat(moment).astimezone():%Y-%m-%d %H:%M}"
