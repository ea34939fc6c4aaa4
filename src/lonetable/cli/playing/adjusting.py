"""Corrections by hand in the terminal: what can be typed now."""

from rich.text import Text

from lonetable.common.terminal import Terminal
from lonetable.kit.adjusting_form import Field, adjusting_form
from lonetable.kit.terminal.console import styled
from lonetable.table.table import Table


def adjusting_help(terminal: Terminal, table: Table) -> list[Text]:
    form = adjusting_form(table.narrator(terminal.lang), table.state)
    lines = [styled(terminal.say("adjust-help"), "bold")] if form["groups"] else []
    for group in form["groups"]:
        lines += [Text(), styled(group["title"], "bold")] if len(form["groups"]) > 1 else []
        for field in group["fields"]:
            lines += field_lines(terminal, field)
    return lines + [styled(note, "yellow") for note in form["notes"]]


def field_lines(terminal: Terminal, field: Field) -> list[Text]:
    more = []
    if field["kind"] == "figure":
        value, about = str(field["now"]), terminal.say("adjust-range", low=field["low"], high=field["high"])
    elif field["kind"] == "point":
        value, about = f"{field['now'][0]},{field['now'][1]}", "; ".join(field["axes"]).lower()
        if upper := field["upper"]:
            value, about = f"{value} [{upper['id']}]", f"{about}; {upper['name'].lower()}"
    else:
        value, about = field["now"] or "…", ""
        choices = [styled(each["id"], "cyan") + styled(f" {each['name']}", "dim") for each in field["choices"]]
        more = [Text("   ") + Text(", ").join(choices)]
    return [
        styled(f"{field['head']} {value}", "cyan") + styled(f"  {field['label']}") + styled(f"  {about}", "dim"),
        *more,
    ]
