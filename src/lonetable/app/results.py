"""A player's own results: wins beside the odds, and each side's rolls beside fair dice."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from lonetable.advice.dice import against_fair
from lonetable.app.application import Call
from lonetable.app.careers import Career
from lonetable.app.messages.lists import ResultRow, Results, SideRolls
from lonetable.app.repeats import Traced, trace_repeats
from lonetable.app.store import PastGame, PastStep, hash_of
from lonetable.catalog import all_boxes
from lonetable.common.errors import LonetableError
from lonetable.common.intervals import wilson
from lonetable.core.game import Game
from lonetable.kit.box import AS_WRITTEN, Box
from lonetable.kit.figures import is_figure
from lonetable.lab.experiment import as_typed
from lonetable.lab.labels import OptionLabels
from lonetable.lab.odds import known_odds
from lonetable.packs.library import standard_forms
from lonetable.packs.loading import load_game, standard_options
from lonetable.table.record import HUMAN

SIDES = ("you", "real", "friends", "bots", "foes")
KNOWN_DICE = {"d6": range(1, 7), "2d6": range(2, 13), "d10": range(1, 11), "d20": range(1, 21)}
ROLLS = {f"roll {face}": face for faces in KNOWN_DICE.values() for face in faces}


@dataclass(frozen=True)
class Setting:
    """What makes games comparable."""

    role: str
    preset: str | None
    rules: str  # in words, those that the preset does not account for
    pack: str  # its hash
    others: tuple[str, ...]  # "human" or a bot's name, for each other seat
    odds: float | None


def results(call: Call) -> list[Results]:
    games: dict[str, list[PastGame]] = defaultdict(list)
    for past in call.app.store.past_games():
        if past.here:
            games[past.header.game].append(past)
    return [results_in(box, games[box.id], call.lang) for box in all_boxes().values() if games[box.id]]


def results_in(box: Box, games: list[PastGame], lang: str) -> Results:
    standard, *older = (hash_of(json.dumps(form).encode()) for form in standard_forms(box))
    say = box.narrate(load_game(box.id, {}), lang).words.say
    bots = {bot: say(f"bot-{bot}") for bot in box.bot_names}

    @cache
    def set_out(options: str) -> tuple[Game, str | None]:
        game = load_game(box.id, json.loads(options))
        return game, preset_of(box, game)

    def setting(past: PastGame) -> Setting:
        seat, options = past.here[0], past.header.options
        others = tuple(
            sorted({bots.get(player, player) for other, player in enumerate(past.header.seats) if other != seat})
        )
        with suppress(LonetableError):  # a character that our pack lacks
            game, preset = set_out(json.dumps(options))
            odds = known_odds(game) if past.pack == standard else None
            name = preset and say(f"preset-{preset}")
            rules = OptionLabels(game, lang).rules(other) if (other := beyond_preset(box, game, preset)) else ""
            return Setting(role_of(box, game, seat, lang), name, rules, past.pack, others, odds.rate if odds else None)
        return Setting("", None, as_typed(rule_options(box, options)), past.pack, others, None)

    games = [with_todays_options(box, past) for past in games]
    games = [replace(past, pack=standard) if past.pack in older else past for past in games]
    traced = list(trace_repeats(games))
    finished = [each for each in traced if each.game.winners is not None]
    countable = [each for each in finished if can_count(each.game)]
    counted = {each.family: each.game for each in reversed(countable)}  # each family's first ending
    grouped: dict[Setting, list[PastGame]] = defaultdict(list)
    for past in counted.values():
        grouped[setting(past)].append(past)
    rows = [row(each, its_games, each.pack != standard) for each, its_games in grouped.items()]
    return {
        "game": box.id,
        "title": say("game"),
        "left_out": len(finished) - len(countable),
        "repeats": len(countable) - len(counted),
        "rows": sorted(rows, key=lambda row: (-row["games"], row["role"], row["rules"])),
        "standings": Career(box, games).standings(lang),
        "dice": dice(box, traced),
    }


def can_count(past: PastGame) -> bool:
    """Where rivals share a screen, nobody can say which of them is "you"."""
    return not past.is_adjusted and len({won(past, seat) for seat in past.here}) == 1


def with_todays_options(box: Box, past: PastGame) -> PastGame:
    """Give a game that was stored under older rules the options that it opens with."""
    options = box.migrate_options(past.header.options, past.header.rules)
    return replace(past, header=past.header.model_copy(update={"options": options}))


def won(past: PastGame, seat: int) -> bool:
    return seat in (past.winners or ())


def role_of(box: Box, game: Game, seat: int, lang: str) -> str:
    return OptionLabels(game, lang).role(seat) if box.roles else box.narrate(game, lang).words.say("game")


def preset_of(box: Box, game: Game) -> str | None:
    """Find the preset with these rules, whoever is played and whoever else is at the table."""
    if any(map(is_figure, game.options)):
        return None
    usual, picks = load_game(box.id, {}).options, {*box.roles, "mode", "players"}
    for name in box.presets:
        rules = usual | box.preset(name, game.options)
        if all(game.options[option] == value for option, value in rules.items() if option not in picks):
            return name
    house_rules = [option.name for option in standard_options(box) if option.house_rule]
    return AS_WRITTEN if all(game.options[option] == usual[option] for option in house_rules) else None


def rule_options(box: Box, options: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out who is played, which a row shows apart, and the pack's name, which says less than its hash."""
    return {name: value for name, value in sorted(options.items()) if name not in (*box.roles, "pack")}


def beyond_preset(box: Box, game: Game, preset: str | None) -> dict[str, Any]:
    """Return the options that neither the written rules nor the preset account for."""
    usual = load_game(box.id, {}).options | (
        box.preset(preset, game.options) if preset and preset in box.presets else {}
    )
    return {name: value for name, value in rule_options(box, game.options).items() if value != usual.get(name)}


def row(setting: Setting, games: list[PastGame], is_own_pack: bool) -> ResultRow:
    wins = sum(won(past, past.here[0]) for past in games)
    low, high = wilson(wins, len(games))
    helped = sum(bool(past.header.take_backs or past.header.hints) for past in games)
    return {
        "role": setting.role,
        "preset": setting.preset,
        "rules": setting.rules,
        "own_pack": is_own_pack,
        "others": list(setting.others),
        "odds": setting.odds,
        "games": len(games),
        "wins": wins,
        "low": low,
        "high": high,
        "helped": helped,
    }


def dice(box: Box, games: list[Traced]) -> list[SideRolls]:
    counts: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for each in games:
        for step, times in Counter(each.game.steps[each.repeated :]).items():
            if step.chance and (roll := ROLLS.get(step.action)) and roll in KNOWN_DICE.get(step.chance, ()):
                counts[side_of(box, each.game, step), step.chance][roll] += times
    order = sorted(counts, key=lambda key: (SIDES.index(key[0]), list(KNOWN_DICE).index(key[1])))
    return [{"side": side, "dice": name, **against_fair(name, counts[side, name])} for side, name in order]


def side_of(box: Box, past: PastGame, rolled: PastStep) -> str:
    if rolled.event in box.foes_rolls or rolled.seat not in range(len(past.header.seats)):
        return "foes"
    if rolled.seat in past.here:
        return "real" if rolled.by == "person" else "you"
    return "friends" if past.header.seats[rolled.seat] == HUMAN else "bots"
