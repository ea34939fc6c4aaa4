"""`review`: how a game was won or lost."""

from rich.text import Text

from lonetable.advice.review import Review, review_game
from lonetable.cli.playing.story import ending, viewer
from lonetable.cli.progress import progress_bar
from lonetable.cli.replay import find_table
from lonetable.common.errors import LonetableError
from lonetable.common.files import expanded
from lonetable.common.terminal import Terminal
from lonetable.common.wording import wording
from lonetable.kit.options import read_number
from lonetable.kit.terminal.console import WIDEST_PROSE, PlainConsole, styled
from lonetable.table.record_files import write_record
from lonetable.table.table import Table

ROWS = 8
BLOCKS = " ▁▂▃▄▅▆▇█"
AXIS = 8


def review(terminal: Terminal, name: str | None, player: str | None, as_json: bool) -> None:
    table = named_table(name)
    seat = viewer(table) if player is None else read_number("--player", player, 1, table.game.seats) - 1
    with progress_bar(terminal.say("review-working")) as show:
        for progress in review_game(table, seat, terminal.lang):
            show(progress.share)
    assert progress.review is not None
    if as_json:
        terminal.write_json(progress.review)
    else:
        show_review(terminal, table, str(name), progress.review)


def retry(terminal: Terminal, name: str | None, step: str | None, save: str | None) -> None:
    table = named_table(name)
    if step is None or save is None:
        raise LonetableError("retry-needs-file")
    steps = read_number("--from", step, table.record.first + 1, max(table.record.first + 1, table.steps)) - 1
    write_record(table.branch(steps), expanded(save))
    terminal.tell("retry-saved", file=save)


def named_table(name: str | None) -> Table:
    if name is None:
        raise LonetableError("no-record-to-review")
    return find_table(name)


def show_review(terminal: Terminal, table: Table, name: str, found: Review) -> None:
    console, say, words = PlainConsole(widest=WIDEST_PROSE), terminal.say, table.narrator(terminal.lang).words

    def section(title: str, lines: list[Text]) -> None:
        if lines:
            console.print(styled(title, "bold"), *lines, sep="\n", end="\n\n")

    last = ending(terminal, table, after_log=False) or [say("replay-unfinished", steps=table.steps)]
    section(words.say("game"), [styled(" ".join([last[0].rstrip(".") + ".", *last[1:]]))])
    section(say("review-chart"), chart(terminal, found, console.width - AXIS - 1))
    section(say("review-verdict"), [styled(line) for line in found["verdict"]])
    mistakes = []
    for number, each in enumerate(found["mistakes"], start=1):
        mistakes += [
            styled(f"{number}. {say('review-step', step=each['steps'] + 1)} {each['prompt']} ")
            + styled(each["cost_text"], "red"),
            styled("   " + say("review-made", **each["made"])),
            *([styled(f"   {each['hinted']}", "yellow")] if each["hinted"] else []),
            styled("   " + say("review-better", **each["better"]), "green"),
            styled(f"   {each['reason']}", "dim"),
        ]
    section(say("review-mistakes"), mistakes)
    swings = [
        styled("▲ " if each["change"] > 0 else "▼ ", "green" if each["change"] > 0 else "red")
        + styled(f"{say('review-step', step=each['steps'])} {each['text']}")
        for each in found["swings"]
    ]
    section(say("review-swings"), swings)
    section(say("review-dice"), [styled(each["text"]) for each in found["dice"]])
    console.print(styled(found["note"], "dim"))
    if found["mistakes"]:
        console.command(say("review-retry", name=name, step=str(found["mistakes"][0]["steps"] + 1)))


def chart(terminal: Terminal, found: Review, width: int) -> list[Text]:
    """Draw the chance to win, scaled to its highest point, with the costliest decisions numbered below."""
    points, first, span = found["chart"], found["first"], max(1, found["steps"] - found["first"])
    width = max(1, min(width, 3 * len(points)))
    chances = [points[round(column * (len(points) - 1) / max(1, width - 1))]["chance"] for column in range(width)]
    top, percent = max(chances) or 1.0, wording(terminal.lang).percent
    lines = []
    for row in reversed(range(ROWS)):
        bars = "".join(BLOCKS[max(0, min(8, round(8 * (ROWS * chance / top - row))))] for chance in chances)
        label = {ROWS - 1: percent(top), 0: percent(0)}.get(row, "")
        lines.append(styled(f"{label:>{AXIS - 1}}│", "dim") + styled(bars, "cyan"))
    marks = ["─"] * width
    for number, mistake in reversed(list(enumerate(found["mistakes"], start=1))):
        marks[min(width - 1, (mistake["steps"] - first) * width // span)] = str(number)
    return [*lines, styled(f"{'└':>{AXIS}}{''.join(marks)}", "dim")]
