"""Lays out an experiment's findings as markup, which the report and the page share."""

from importlib.resources import files

from lonetable.common.intervals import Rate
from lonetable.common.markup import Node, node
from lonetable.lab.charts import Charts
from lonetable.lab.experiment import PACKAGE, Experiment, Findings, ResultTable, changes, rate_cells, words
from lonetable.lab.labels import OptionLabels
from lonetable.lab.simulate import Simulation
from lonetable.lab.tune import Tuning


def style_sheet() -> str:
    return (files(PACKAGE) / "findings.css").read_text(encoding="utf-8")


def display(experiment: Experiment, lang: str, has_seed: bool = True) -> Node:
    labels = OptionLabels(experiment.game, lang)
    findings = experiment.findings(lang, labels.rules) if isinstance(experiment, Tuning) else experiment.findings(lang)
    is_lone_rate = isinstance(experiment, Simulation) and not experiment.game.has_rivals  # the headline has it
    tables = [table(result) for result in findings.tables[is_lone_rate:] if result.rows and experiment.games]
    cards = node("div", "lab-card-grid", *Charts(labels, lang).of(experiment), *tables)
    left_out = "" if has_seed else words(lang).say("lab-again", seed=str(experiment.seed))
    notes = node("p", "lab-small", " ".join(note for note in findings.notes if note != left_out))
    return node("div", "findings", headline(experiment, findings, labels, lang), cards, notes)


def headline(experiment: Experiment, findings: Findings, labels: OptionLabels, lang: str) -> Node:
    say, lines, rate = words(lang).say, findings.verdict, None
    varied = experiment.variations.values if isinstance(experiment, Tuning) else {}
    fixed = {name: value for name, value in changes(experiment.game).items() if name not in varied}
    setting = [labels.rules(fixed)] if fixed or isinstance(experiment, Simulation) else []
    if len(bots := {run.plan.bots for run in experiment.runs}) == 1:
        setting.append(labels.bots(*bots))
    if isinstance(experiment, Tuning):
        rate = experiment.answer()[1]
    elif isinstance(experiment, Simulation):
        rate = experiment.wins()[0]
        facts: dict[str, object] = {"player": experiment.game.has_rivals, "interval": rate_cells(lang, rate)[2]}
        facts["role"] = labels.role(0) if len(labels.roles) > 1 else None
        lines = [say("lab-won", facts, wins=rate.hits, games=rate.tries), *lines]
    figure = node("p", "lab-figure", rate_cells(lang, rate)[1]) if rate and rate.tries else None
    verdict = [node("p", "lab-answer", line) for line in lines] if experiment.games else []
    return node("div", "lab-headline", figure, node("div", "", *verdict, node("p", "lab-small", " · ".join(setting))))


def table(result: ResultTable) -> Node:
    scale = max((result.rates[name].interval[1] for name, *_ in result.rows if name in result.rates), default=1.0)
    head = node("tr", "", node("td"), *(node("th", "", cell, scope="col") for cell in result.head[1:]))
    rows = [
        node(
            "tr",
            "",
            node("th", "", name, bar(result.rates.get(name), scale), scope="row"),
            *(node("td", "", cell) for cell in cells),
        )
        for name, *cells in result.rows
    ]
    grid = node("table", "", node("thead", "", head), node("tbody", "", *rows))
    return node(
        "section", "lab-card", node("h3", "", result.title), grid, result.hint and node("p", "lab-small", result.hint)
    )


def bar(rate: Rate | None, scale: float) -> Node | None:
    """Draw a rate as a bar, with its interval as a line across the end."""
    if rate is None or not rate.tries:
        return None
    value, low, high = (f"{100 * share / scale:.1f}%" for share in (rate.value, *rate.interval))
    shapes = node("rect", width=value, height="100%", rx="2"), node("line", x1=low, x2=high, y1="50%", y2="50%")
    return node("svg", "row-bar", *shapes, **{"aria-hidden": "true"})
