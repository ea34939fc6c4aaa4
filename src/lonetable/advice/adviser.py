"""The bot behind hints and reviews, which is the game's `best`."""

import threading
from contextlib import suppress

from lonetable.adapters.worker_pool import POLITE, Crew
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.common.errors import LonetableError
from lonetable.common.wording import wording
from lonetable.core.game import Game
from lonetable.kit.narrator import Narrator
from lonetable.table.positions import Rules

BEST = "best"
PREPARING = threading.Lock()  # one at a time: a table takes much memory to build


def has_adviser(game: Game) -> bool:
    return BEST in find_box(game.id).bots


def adviser_for(game: Game) -> Thinker:
    bot = find_box(game.id).bot(BEST, game) if has_adviser(game) else None
    if not isinstance(bot, Thinker):
        raise LonetableError("no-adviser", game=game.id).worded_by("lonetable.advice")
    return bot


def method_note(narrator: Narrator, is_exact: bool, is_prepared: bool = True) -> str:
    """How the chances were made. A game says so in its own words with the message `advice-method`."""
    words = wording(narrator.lang, "lonetable.advice")
    if is_exact or not is_prepared:
        return words.say("advice-exact" if is_exact else "advice-rough")
    return narrator.words.maybe("advice-method") or words.say("advice-estimate")


def prepare(rules: Rules, steps: int) -> None:
    adviser = adviser_for(rules.set_out())
    adviser.steps = steps
    for _ in adviser.preparation():
        pass


def prepare_aside(game: Game, steps: int) -> None:
    """Have the adviser's slow work done in the background. If that fails, hints merely stay rough."""

    def run() -> None:
        crew = Crew(1, niceness=POLITE)
        try:
            with suppress(LonetableError):
                crew.call(prepare, Rules.of(game), steps)
        finally:
            crew.dismiss()
            PREPARING.release()

    if PREPARING.acquire(blocking=False):
        threading.Thread(target=run, daemon=True).start()
