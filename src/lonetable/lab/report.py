"""Writes an experiment's report as one self-contained HTML page."""

from importlib.resources import files

from lonetable import __version__
from lonetable.catalog import find_box
from lonetable.common.markup import as_html, node
from lonetable.lab.display import display, style_sheet
from lonetable.lab.experiment import PACKAGE, Experiment, words

HEAD = """<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""


def report_page(experiment: Experiment, lang: str) -> str:
    say, game = words(lang).say, find_box(experiment.game.id).narrate(experiment.game, lang).words.say("game")
    question = say("report-question", kind=type(experiment).__name__)
    stopped = None if experiment.is_complete else node("p", "stopped", say("report-stopped"))
    body = node(
        "main",
        "",
        node("h1", "", game),
        node("h2", "", question),
        stopped,
        display(experiment, lang),
        node("footer", "", say("report-made", version=__version__)),
    )
    title = as_html(node("title", "", f"{game}: {question}"))
    styles = (files(PACKAGE) / "report.css").read_text(encoding="utf-8") + style_sheet()
    return (
        f'<!doctype html>\n<html lang="{lang}">\n{HEAD}\n{title}\n<style>\n{styles}</style>\n{as_html(body)}\n</html>\n'
    )
