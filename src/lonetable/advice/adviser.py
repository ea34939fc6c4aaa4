"""The bot behind hints and reviews, which is the game's `best`."""

from collections.abc import Iterator, Sequence

from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.common.errors import LonetableError
from lonetable.common.wording import wording
from lonetable.core.game import Game
from lonetable.kit.narrator import Narrator
from lonetable.kit.table_size import are_tables_small
from lonetable.table.positions import Rules

BEST = "best"


def has_adviser(game: Game) -> bool:
    return BEST in find_box(game.id).bots


def adviser_for(game: Game, players: Sequence[str] = ()) -> Thinker:
    """Make the adviser. Its chances allow for the `players`, by seat; any but our weaker bots counts as its equal."""
    bot = find_box(game.id).bot(BEST, game) if has_adviser(game) else None
    if not isinstance(bot, Thinker):
        raise LonetableError("no-adviser", game=game.id).worded_by("lonetable.advice")
    bot.players = list(players)
    return bot


def method_note(narrator: Narrator, is_exact: bool) -> str:
    """Word how the chances were made. A game may say so in its own words with the message `advice-method`."""
    words = wording(narrator.lang, "lonetable.advice")
    if is_exact:
        return words.say("advice-exact")
    return narrator.words.maybe("advice-method", small=are_tables_small()) or words.say("advice-estimate")


def prepare(rules: Rules, steps: int) -> Iterator[float]:
    """Do the adviser's slow work, such as building its table, for other processes to use. Yield the share done."""
    adviser = adviser_for(rules.load())
    adviser.steps = steps
    yield from adviser.preparation()
    if not adviser.is_preparation_saved():
        raise LonetableError("table-not-saved").worded_by("lonetable.advice")
