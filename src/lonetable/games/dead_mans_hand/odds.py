"""A shot's results in Dead Man's Hand, and taking a card or standing in its duel."""

from lonetable.common.errors import BadOption
from lonetable.common.terminal import Terminal
from lonetable.games.dead_mans_hand.chances.duel import Standing, first_round_odds
from lonetable.games.dead_mans_hand.chances.shot import THROWS, plain_shot_ways
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, LOWEST_STAND, total_of
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.kit.terminal.odds_flags import Flags, chosen

DUEL_FLAGS = ("hand", "shown", "stood")
CARDS = {str(value): value for value in range(2, 11)} | {"j": 11, "q": 12, "k": 13, "a": 14}


def answer(terminal: Terminal, game: DeadMansHand, flags: Flags, as_json: bool) -> None:
    asked = [flag for flag in DUEL_FLAGS if flags.has(flag)]
    if asked:
        flags.check_beside(asked[0], DUEL_FLAGS)
        show_duel(terminal, flags, as_json)
    else:
        show_shot(terminal, flags, as_json)


def show_shot(terminal: Terminal, flags: Flags, as_json: bool) -> None:
    modifier, nerve = flags.number("modifier", -30, 30, default=0), flags.number("nerve", 1, 10)
    hits = flags.number("hits", 1, 20)
    markers = flags.number("markers", 0, hits - 1, default=0)
    chances = {result: ways / THROWS for result, ways in plain_shot_ways(modifier, nerve, markers, hits).items()}
    if as_json:
        terminal.write_json({**chances, "exact": True})
        return
    for result, chance in chances.items():
        terminal.tell(f"odds-shot.{result}", chance=terminal.say("percent", value=100 * chance))


def show_duel(terminal: Terminal, flags: Flags, as_json: bool) -> None:
    hand, shown = cards(flags, "hand"), cards(flags, "shown")
    try:
        odds = first_round_odds(hand, shown, flags.has("stood"))
    except ValueError:
        raise BadOption("odds-no-such-duel") from None
    choices = {"stand": shares(odds.stand) if odds.total >= LOWEST_STAND else None, "take": shares(odds.take)}
    if as_json:
        terminal.write_json({"total": odds.total, **choices, "exact": True})
        return
    terminal.tell("odds-duel", total=odds.total)
    for choice, chances in choices.items():
        if chances is None:
            terminal.tell("odds-duel.too-low", least=LOWEST_STAND)
        else:
            worded = {name: terminal.say("percent", value=100 * chance) for name, chance in chances.items()}
            terminal.tell(f"odds-duel.{choice}", **worded)


def shares(standing: Standing) -> dict[str, float]:
    return {"ahead": standing.ahead, "level": standing.level, "behind": standing.behind, "bust": standing.bust}


def cards(flags: Flags, flag: str) -> list[int]:
    names = flags.text(flag).replace(",", " ").split() if flags.has(flag) else []
    if not names:
        raise BadOption("odds-missing-cards", flag=f"--{flag}")
    values = [chosen(f"--{flag}", name, CARDS) for name in names]
    if len(set(values)) < len(values):
        raise BadOption("odds-card-twice", flag=f"--{flag}")
    if total_of(values) > BLACKJACK:
        raise BadOption("odds-bust", flag=f"--{flag}", total=total_of(values))
    return values
