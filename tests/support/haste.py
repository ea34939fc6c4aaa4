"""Bots that hardly think, for tests of everything but their strength."""

from lonetable.bots.thinker import Thinker
from lonetable.kit.box import Box


def hasty(box, name, game, make=Box.bot):
    """Stands in for `Box.bot`."""
    bot = make(box, name, game)
    if isinstance(bot, Thinker):
        bot.steps = max(1, bot.steps // 1000)
    return bot
