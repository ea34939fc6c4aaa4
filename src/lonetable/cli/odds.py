"""`odds`: the chances of one fight or one shot."""

from dataclasses import dataclass, fields

from lonetable.advice.fights import Fighter, survival
from lonetable.cli.setup import Setup, read_number
from lonetable.cli.terminal import Terminal
from lonetable.core.errors import BadOption, listing
from lonetable.games.dead_and_alive.game import DeadAndAlive
from lonetable.games.dead_and_alive.things import Item
from lonetable.games.dead_mans_hand.game import DeadMansHand
from lonetable.games.dead_mans_hand.shot_odds import shot_ways
from lonetable.lab.intervals import wilson

FIGHT_FLAGS = ("zombies", "lives", "weapon", "companion")
SHOT_FLAGS = ("modifier", "nerve", "markers", "hits")
MOST_ZOMBIES = 30
MOST_THINGS = 8  # weapons, or companions


@dataclass(frozen=True)
class Question:
    """The flags as they were typed."""

    zombies: str | None
    lives: str | None
    weapon: list[str] | None
    companion: list[str] | None
    modifier: str | None
    nerve: str | None
    markers: str | None
    hits: str | None

    def check(self, game: str, allowed: tuple[str, ...]) -> None:
        for flag in fields(self):
            if getattr(self, flag.name) and flag.name not in allowed:
                flags = listing(f"--{name}" for name in allowed)
                raise BadOption("odds-other-flag", flag=f"--{flag.name}", game=game, flags=flags)

    def number(self, flag: str, low: int, high: int, default: int | None = None) -> int:
        text = getattr(self, flag)
        if text is not None:
            return read_number(f"--{flag}", text, low, high)
        if default is None:
            raise BadOption("odds-missing-flag", flag=f"--{flag}", low=low, high=high)
        return default


def show_odds(terminal: Terminal, setup: Setup, question: Question, as_json: bool) -> None:
    game = setup.load()
    if isinstance(game, DeadAndAlive):
        question.check(game.id, FIGHT_FLAGS)
        show_fight(terminal, game, question, as_json)
    elif isinstance(game, DeadMansHand):
        question.check(game.id, SHOT_FLAGS)
        show_shot(terminal, question, as_json)
    else:
        raise BadOption("odds-other-game", game=game.id)


def show_fight(terminal: Terminal, game: DeadAndAlive, question: Question, as_json: bool) -> None:
    weapons, companions = question.weapon or [], question.companion or []
    if max(len(weapons), len(companions)) > MOST_THINGS:
        raise BadOption("odds-too-many", most=MOST_THINGS)
    hero = Fighter(question.number("lives", 1, 999, game.lives), [weapon(game, "--weapon", each) for each in weapons])
    party = [hero, *(companion(game, text) for text in companions)]
    found = survival(game, question.number("zombies", 1, MOST_ZOMBIES), party)
    low, high = wilson(round(found.chance * found.trials), found.trials)
    if as_json:
        margin = {} if found.is_exact else {"low": low, "high": high, "fights": found.trials}
        terminal.write_json({"survive": found.chance, "exact": found.is_exact, **margin})
        return
    chance, least, most = (terminal.say("percent", value=100 * share) for share in (found.chance, low, high))
    key = "odds-exact" if found.is_exact else "odds-estimate"
    terminal.tell(key, chance=chance, low=least, high=most, fights=found.trials)


def weapon(game: DeadAndAlive, flag: str, text: str) -> Item:
    weapons = {item.id: item for item in game.pack.items.values() if item.works}
    if (name := text.strip().lower()) not in weapons:
        raise BadOption("bad-choice", option=flag, value=text, choices=listing(weapons))
    return weapons[name]


def companion(game: DeadAndAlive, text: str) -> Fighter:
    lives, is_armed, held = text.partition(":")
    return Fighter(read_number("--companion", lives, 1, 999), [weapon(game, "--companion", held)] if is_armed else [])


def show_shot(terminal: Terminal, question: Question, as_json: bool) -> None:
    modifier, nerve = question.number("modifier", -30, 30, default=0), question.number("nerve", 1, 10)
    hits = question.number("hits", 1, 20)
    markers = question.number("markers", 0, hits - 1, default=0)
    chances = {result: ways / 200 for result, ways in shot_ways(modifier, nerve + markers + 1, markers, hits).items()}
    if as_json:
        terminal.write_json({**chances, "exact": True})
        return
    for result, chance in chances.items():
        terminal.tell(f"odds-shot.{result}", chance=terminal.say("percent", value=100 * chance))
