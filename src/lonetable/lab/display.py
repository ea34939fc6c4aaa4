"""Lays out an experiment's findings as markup, which the report and the page share."""

from importlib.resources import files

from lonetable.common.intervals import Rate
from lonetable.common.markup import Node, node
from lonetable.lab.charts import Charts
from lonetable.lab.experiment import PACKAGE, Experiment, Findings, Sheet, changes, rate_cells, words
from lonetable.lab.simulate import Simulation
from lonetable.lab.spelling import Spelling
from lonetable.lab.tune import Tuning


def style_sheet() -> str:
    return (files(PACKAGE) / "findings.css").read_text(encoding="utf-8")


def display(experiment: Experiment, lang: str, has_seed: bool = True) -> Node:
    spelling = Spelling(experiment.game, lang)
    findings = (
        experiment.findings(lang, spelling.rules) if isinstance(experiment, Tuning) else experiment.findings(lang)
    )
    is_lone_rate = isinstance(experiment, Simulation) and not experiment.game.has_rivals  # the headline has it
    tables = [table(sheet) for sheet in findings.sheets[is_lone_rate:] if sheet.rows and experiment.games]
    cards = node("div", "lab-card-grid", *Charts(spelling, lang).of(experiment), *tables)
    left_out = "" if has_seed else words(lang).say("lab-again", seed=str(experiment.seed))
    notes = node("p", "lab-small", " ".join(note for note in findings.notes if note != left_out))
    return node("div", "findings", headline(experiment, findings, spelling, lang), cards, notes)


def headline(experiment: Experiment, findings: Findings, spelling: Spelling, lang: str) -> Node:
    say, lines, rate = words(lang).say, findings.verdict, None
    varied = experiment.variations.values if isinstance(experiment, Tuning) else {}
    fixed = {name: value for name, value in changes(experiment.game).items() if name not in varied}
    setting = [spelling.rules(fixed)] if fixed or isinstance(experiment, Simulation) else []
    if len(bots := {run.plan.bots for run in experiment.runs}) == 1:
        setting.append(spelling.bots(*bots))
    if isinstance(experiment, Tuning):
        rate = experiment.answer()[1]
    elif isinstance(experiment, Simulation):
        rate = experiment.wins()[0]
        facts = {"player": experiment.game.has_rivals, "interval": rate_cells(lang, rate)[2]}
        lines = [say("lab-won", facts, wins=rate.hits, games=rate.tries), *lines]
    figure = node("p", "lab-figure", rate_cells(lang, rate)[1]) if rate and rate.tries else None
    verdict = [node("p", "lab-answer", line) for line in lines] if experiment.games else []
    return node("div", "lab-headline", figure, node("div", "", *verdict, node("p", "lab-small", " · ".join(setting))))


def table(sheet: Sheet) -> Node:
    scale = max((sheet.rates[name].interval[1] for name, *_ in sheet.rows if name in sheet.rates), default=1.0)
    head = node("tr", "", node("td"), *(node("th", "", cell, scope="col") for cell in sheet.head[1:]))
    rows = [
        node(
            "tr",
            "",
            node("th", "", name, bar(sheet.rates.get(name), scale), scope="row"),
            *(node("td", "", cell) for cell in cells),
        )
        for name, *cells in sheet.rows
    ]
    grid = node("table", "", node("thead", "", head), node("tbody", "", *rows))
    return node(
        "section", "lab-card", node("h3", "", sheet.title), grid, sheet.hint and node("p", "lab-small", sheet.hint)
    )


def bar(rate: Rate | None, scale: float) -> Node | None:
    """Draw a rate as a bar, with its interval as a line across the end."""
    if rate is None or not rate.tries:
        return None
    value, low, high = (f"{100 * share / scale:.1f}%" for share in (rate.value, *rate.interval))
    shapes = node("rect", width=value, height="100%", rx="2"), node("line", x1=low, x2=high, y1="50%", y2="50%")
    return node("svg", "row-bar", *shapes, **{"aria-hidden": "true"})
