"""The report: one page that needs nothing else, whatever the experiment and however far it got."""

import re
from contextlib import closing
from html.parser import HTMLParser
from itertools import islice

import pytest

from lonetable.adapters.lab_workers import LocalWorkers
from lonetable.lab.charts import even_ticks, log_ticks
from lonetable.lab.compare import Comparison, Side
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.plots import Axes, Series, plot
from lonetable.lab.report import report_page
from lonetable.lab.simulate import Simulation
from lonetable.lab.tune import Tuning
from lonetable.packs.loading import load_game

HOSTILE = '</td></style><script>alert("x")</script><img src=x> & \'co'


def city(**options):
    return load_game("dead-and-alive", {"size": 4, **options})


EXPERIMENTS = {
    "simulate": lambda: Simulation(city(), None, 1, 100),
    "compare": lambda: Comparison(city(), [Side(HOSTILE, city()), Side("tough", city(lives=60))], 1, 60),
    "tune": lambda: Tuning(city(), ["lives=5..25:10"], 0.5, None, 1, 40),
    "tune-several": lambda: Tuning(city(), ["lives=5,20", "survivors"], 1.0, None, 1, 30),
}


class Page(HTMLParser):
    def __init__(self, experiment, lang="en", steps=None):
        super().__init__()
        with closing(LocalWorkers(1)) as workers:
            list(islice(experiment.run(Dispatcher(workers)), steps))
        self.source, self.tags, self.attributes, self.texts = report_page(experiment, lang), [], set(), []
        self.feed(self.source)
        self.charts = self.source.count('class="lab-chart"')

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize(("lang", "steps"), [("en", None), ("ru", None), ("en", 0), ("ru", 1), ("en", 4)])
@pytest.mark.parametrize("kind", EXPERIMENTS)
def test_a_report_needs_nothing_else_and_says_if_it_was_stopped(kind, lang, steps):
    page = Page(experiment := EXPERIMENTS[kind](), lang, steps)
    assert not {"script", "link", "img", "iframe"} & set(page.tags)
    assert not [name for name in page.attributes if re.search("href|src|^on", name)]
    assert not re.search(r"https?:|url\(|@import", page.source)
    assert ('class="stopped"' in page.source) == (not experiment.is_complete)
    assert ("table" in page.tags) == (steps != 0)
    assert page.charts == 2 or steps is not None


def test_a_name_stays_text_in_the_verdict_the_legend_and_the_table():
    texts = Page(EXPERIMENTS["compare"]()).texts
    assert texts.count(HOSTILE) == 2
    assert any(text.startswith(f'"tough" wins more often than "{HOSTILE}"') for text in texts)


def test_a_search_is_told_in_the_words_of_the_form():
    page = Page(tuning := EXPERIMENTS["tune"]())
    assert f"Lives = {tuning.data()['options']['lives']}" in page.texts
    assert f"{100 * tuning.data()['win_rate']:.1f}%" in page.texts
    assert "City size = 4 · Bot: Seasoned" in page.texts


def test_rivals_get_a_line_each():
    page = Page(Simulation(load_game("dungeon", {"mode": "versus", "turn_limit": 2}), ["random"], 1, 20))
    assert {"Player 1", "Player 2", "Draws"} <= set(page.texts)


def test_a_point_is_drawn_at_its_height():
    def found(tree, tag):
        inner = [each for child in tree.children if not isinstance(child, str) for each in found(child, tag)]
        return [tree] * (tree.tag == tag) + inner

    chart = plot(Axes("", "", {1: "1"}, (0, 100), str), [Series("spots", [(1, 0), (2, 25), (3, 100)], 3)])
    bottom, quarter, top = (float(dot.attributes["cy"]) for dot in found(chart, "circle"))
    assert top < bottom
    assert (bottom - quarter) / (bottom - top) == pytest.approx(0.25, abs=0.002)


def test_ticks_are_round_and_few():
    assert log_ticks(21, 40_000) == [100, 1000, 10_000]
    assert log_ticks(5, 9) == [5, 9]
    assert list(even_ticks(1, 99)) == [20, 40, 60, 80]
    assert list(even_ticks(7, 7)) == [7]
