"""Runs an experiment behind a progress bar, and prints what it found."""

import sys
from contextlib import closing
from dataclasses import dataclass
from shlex import quote

from lonetable.adapters.lab_workers import MOST_JOBS, LocalWorkers
from lonetable.adapters.worker_pool import cores
from lonetable.app.messages.lists import SavedPreset
from lonetable.app.presets import check_name, save_preset
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box, plugin_name
from lonetable.cli.application import open_app
from lonetable.cli.bot_failures import saving_bot_failures
from lonetable.cli.progress import prepare, progress_bar
from lonetable.common.errors import BadOption, LonetableError, Phrase
from lonetable.common.files import expanded, write_text
from lonetable.common.streams import printable
from lonetable.common.terminal import Terminal
from lonetable.core.build import is_compiled
from lonetable.kit.options import read_number
from lonetable.kit.terminal.console import WIDEST_PROSE, PlainConsole, grid, styled
from lonetable.lab.batches import Plan
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.experiment import Experiment, Findings, words
from lonetable.lab.labels import OptionLabels
from lonetable.lab.spreadsheet import as_csv
from lonetable.lab.tune import Tuning
from lonetable.lab.workers import Workers
from lonetable.packs.loading import has_standard_pack, keep_layers, manual_cards
from lonetable.table.own_bots import BotFailed, is_own_bot

INLINE_SECONDS = 0.5


@dataclass(frozen=True)
class WorkerFlags:
    jobs: str | None = None
    scheduler: str | None = None

    def start(self) -> Workers:
        if self.scheduler is not None and self.jobs is not None:
            raise BadOption("flags-clash", first="--jobs", second="--scheduler")
        if self.scheduler is not None:
            from lonetable.adapters.dask_workers import Cluster

            return Cluster(self.scheduler)
        if self.jobs is None:
            return LocalWorkers(min(cores(), MOST_JOBS), INLINE_SECONDS)
        return LocalWorkers(read_number("--jobs", self.jobs, 1, MOST_JOBS))


@dataclass(frozen=True)
class Output:
    as_json: bool
    as_csv: bool
    report: str | None

    def check(self) -> None:
        """Check the flags. This runs before the games, which may take hours."""
        if self.as_json and self.as_csv:
            raise BadOption("flags-clash", first="--json", second="--csv")
        if self.report is not None and ((file := expanded(self.report)).is_dir() or not file.parent.is_dir()):
            why = Phrase("os-folder" if file.is_dir() else "os-missing")
            raise LonetableError("cannot-write", file=self.report, why=why)

    def give(self, terminal: Terminal, experiment: Experiment) -> None:
        if self.as_json:
            terminal.write_json(experiment.data() | {"left_out": manual_cards(experiment.game.pack_data)})
        elif self.as_csv:
            for line in as_csv(experiment.rows(terminal.lang)).splitlines():
                terminal.write(line)
        else:
            show(experiment.findings(terminal.lang), players(experiment, terminal.lang))
        if self.report is not None:
            from lonetable.lab.report import report_page

            write_text(expanded(self.report), report_page(experiment, terminal.lang))
            terminal.note("lab-report-written", file=self.report)


@saving_bot_failures()
def run_and_print(terminal: Terminal, experiment: Experiment, flags: WorkerFlags, output: Output) -> None:
    """Run an experiment and print its results. If Ctrl-C or a fault stops it, print what is known so far."""
    output.check()
    try:
        run(terminal, experiment, flags)
    except (KeyboardInterrupt, LonetableError) as stop:
        if experiment.games:
            output.give(terminal, experiment)
        if (experiment.games and not isinstance(stop, BotFailed)) or isinstance(stop, KeyboardInterrupt):
            terminal.note("lab-stopped", played=experiment.games)
        raise
    output.give(terminal, experiment)


def run(terminal: Terminal, experiment: Experiment, flags: WorkerFlags) -> None:
    with closing(flags.start()) as workers:
        if isinstance(experiment, Tuning):
            print(printable(experiment.announcement(terminal.lang)), file=sys.stderr)
        # Compiling would not hasten a plug-in, or a bot of the user's.
        is_ours = not plugin_name(experiment.game.id) and not any(each.plan.own_bots for each in experiment.runs)
        if flags.scheduler is None and not is_compiled() and is_ours:
            print(printable(words(terminal.lang).say("lab-plain")), file=sys.stderr)
        if flags.scheduler is None and not isinstance(experiment, Tuning):
            for each in experiment.runs:
                prepare_bots(terminal, each.plan)
        play(terminal, experiment, workers)


def prepare_bots(terminal: Terminal, plan: Plan) -> None:
    """Build the bots' tables here, behind a progress bar, since workers would do it in silence."""
    for name in set(plan.bots) - set(plan.own_bots):
        if isinstance(bot := find_box(plan.rules.game).bot(name, plan.rules.load()), Thinker):
            prepare(terminal, bot)


def play(terminal: Terminal, experiment: Experiment, workers: Workers) -> None:
    with progress_bar(terminal.say("lab-playing")) as advance:
        for share in experiment.run(Dispatcher(workers)):
            advance(share)


def tune_and_save(
    terminal: Terminal, tuning: Tuning, flags: WorkerFlags, output: Output, name: str, pack: object
) -> None:
    """Tune, and save the rules as a preset. A pack's files are imported, so that the preset can name them."""
    box = find_box(tuning.game.id)
    with open_app() as call:
        if (tidy := check_name(box, name)) in call.app.store.presets.of(box.id):
            raise BadOption("preset-taken", preset=name)
        run_and_print(terminal, tuning, flags, output)
        packs = {} if has_standard_pack(tuning.game) else {"pack": keep_layers(box, pack)}
        save_preset(call, box.id, SavedPreset(name=tidy, options=tuning.data()["options"] | packs))
        terminal.note("lab-saved", game=box.id, name=quote(tidy))


def players(experiment: Experiment, lang: str) -> str:
    """Name the bots that played. Where they differ between sides, each side's name has them instead."""
    bots = {run.plan.bots for run in experiment.runs}
    if len(bots) != 1:
        return ""
    seated = bots.pop()
    ids = ", ".join(name for name in dict.fromkeys(seated) if not is_own_bot(name))
    return OptionLabels(experiment.game, lang).bots(seated) + (f" ({ids})" if ids else "")


def show(findings: Findings, players: str) -> None:
    console = PlainConsole(widest=WIDEST_PROSE)
    head = [styled(findings.title, "bold"), styled(findings.rules, "cyan"), styled(players, "dim")]
    console.print(*filter(None, head), sep="  ", end="\n\n")
    for number, sheet in enumerate(findings.tables):
        console.print(grid([sheet.title, *sheet.head[1:]], sheet.rows, numbers=range(1, len(sheet.head))))
        console.print(styled(sheet.hint, "dim"), end="\n\n" if sheet.hint else "\n")
        if number == 0 and findings.verdict:
            console.print(*(styled(line, "bold") for line in findings.verdict), sep="\n", end="\n\n")
    for note in findings.notes:
        console.print(styled(note, "dim"))
