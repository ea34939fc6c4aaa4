"""The chance to survive a fight in Dead & Alive."""

from lonetable.common.errors import BadOption
from lonetable.common.intervals import wilson
from lonetable.common.terminal import Terminal
from lonetable.games.dead_and_alive.chances.survival import Fighter, survival
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.things import Item
from lonetable.kit.options import read_number
from lonetable.kit.terminal.odds_flags import Flags, chosen

MOST_ZOMBIES = 30
MOST_THINGS = 8  # weapons, or companions


def answer(terminal: Terminal, game: DeadAndAlive, flags: Flags, as_json: bool) -> None:
    weapons, companions = flags.texts("weapon"), flags.texts("companion")
    if max(len(weapons), len(companions)) > MOST_THINGS:
        raise BadOption("odds-too-many", most=MOST_THINGS)
    hero = Fighter(flags.number("lives", 1, 999, game.lives), [weapon(game, "--weapon", each) for each in weapons])
    party = [hero, *(companion(game, text) for text in companions)]
    enemy = flags.choice("enemy", {each.id: each for each in game.pack.enemies_met()}, game.usual_enemy)
    found = survival(game, flags.number("zombies", 1, MOST_ZOMBIES), party, enemy=enemy)
    low, high = wilson(round(found.chance * found.trials), found.trials)
    if as_json:
        margin = {} if found.is_exact else {"low": low, "high": high, "fights": found.trials}
        terminal.write_json({"survive": found.chance, "exact": found.is_exact, **margin})
        return
    chance, least, most = (terminal.say("percent", value=100 * share) for share in (found.chance, low, high))
    key = "odds-exact" if found.is_exact else "odds-estimate"
    terminal.tell(key, chance=chance, low=least, high=most, fights=found.trials)


def weapon(game: DeadAndAlive, flag: str, text: str) -> Item:
    return chosen(flag, text, {item.id: item for item in game.pack.items.values() if item.works or item.armour})


def companion(game: DeadAndAlive, text: str) -> Fighter:
    lives, is_armed, held = text.partition(":")
    return Fighter(read_number("--companion", lives, 1, 999), [weapon(game, "--companion", held)] if is_armed else [])
