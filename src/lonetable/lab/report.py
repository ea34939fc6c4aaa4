"""An experiment as one self-contained page."""

from html import escape

from lonetable.lab.experiment import Experiment, Sheet


def report_page(experiment: Experiment, lang: str) -> str:
    findings = experiment.findings(lang)
    lines = "".join(f"<p>{escape(line)}</p>" for line in (findings.rules, *findings.verdict, *findings.notes))
    head = f'<!doctype html><html lang="{lang}"><meta charset="utf-8"><title>{escape(findings.title)}</title>'
    return f"{head}<h1>{escape(findings.title)}</h1>{lines}{''.join(map(table, findings.sheets))}</html>\n"


def table(sheet: Sheet) -> str:
    rows = "".join(
        f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in (sheet.head, *sheet.rows)
    )
    return f"<h2>{escape(sheet.title)}</h2><table>{rows}</table>"
