"""Each gang's page, with its ranks and its ready rosters, and a page of blank ones."""

from collections.abc import Sequence

from lonetable.common.markup import node
from lonetable.common.wording import signed
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.roster import Recruit, points_of, read_roster
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block, Cell
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, flow, page_title

COLUMNS = (9, 0, 22, 11, 15, 12, 12, 13, 30, 13)
LINE = 8
BLANK_LINES = 11


def rosters(job: PrintJob, game: DeadMansHand) -> list[Page]:
    pages = [page for gang in game.pack.gangs.values() for page in gang_pages(job, game, gang)]
    say, widths = job.say, blocks.column_widths(job.width, *COLUMNS)
    fields = node("div", "blanks", *(blocks.blank(say(key)) for key in ("dm-gang", "player", "dm-reputation")))
    most_hits = max(rank.hits for gang in game.pack.gangs.values() for rank in gang.ranks.values())
    lines = [
        blocks.row([str(at + 1), *[""] * 7, ticks(most_hits), ticks(1)], widths, "ruled", LINE)
        for at in range(BLANK_LINES)
    ]
    empty = blocks.stack([Block(fields, 11), head(job), *lines])
    return pages + flow(job, say("dm-own-gang"), page_title(say("dm-own-gang")), [empty] * 2, across=1)


def gang_pages(job: PrintJob, game: DeadMansHand, gang: Gang) -> list[Page]:
    name, width = job.name(gang.id), job.width
    ranks = next(table for table in job.narrator.rule_tables("gangs") if table["title"] == name)
    widths = blocks.column_widths(width, 25, 20, 28, 13, 19, 14, 18, 0)
    text = [
        blocks.paragraph(job.legend["gangs"][gang.id]["hint"] or "", width),
        blocks.stack([blocks.row(ranks["head"], widths, "head"), *(blocks.row(row, widths) for row in ranks["rows"])]),
    ]
    given = [roster for side, roster in zip(game.gangs, game.rosters, strict=True) if side is gang and roster]
    for roster in given + [read_roster(ready, gang, game.pack) for ready in game.pack.ready[gang.id]]:
        title = job.say("dm-roster", given=roster in given, points=points_of(roster))
        lines = [block for at, recruit in enumerate(roster, 1) for block in model(job, gang, at, recruit)]
        text.append(blocks.stack([blocks.heading(title, width), head(job), *lines]))
    return flow(job, name, page_title(name, job.art.mark(gang.suit)), text, across=1)


def head(job: PrintJob) -> Block:
    say = job.say
    cells = ["", say("dm-model"), say("weapon"), *say("dm-figures").split(" | "), say("dm-markers"), say("dm-empty")]
    return blocks.row(cells, blocks.column_widths(job.width, *COLUMNS), "head")


def figures_of(recruit: Recruit) -> list[str]:
    rank = recruit.rank
    return [str(recruit.rep), str(rank.hits), f"{rank.nerve}+", signed(rank.shoot), signed(rank.brawl)]


def ticks(count: int) -> Cell:
    return node("span", "ticks", *[node("i")] * count)


def model(job: PrintJob, gang: Gang, number: int, recruit: Recruit) -> Sequence[Block]:
    legend, rank = recruit.legend, recruit.rank
    rank_name = job.legend["gangs"][gang.id]["facts"]["rank_names"][rank.id]
    name = f"{job.name(legend.id)}, {rank_name.lower()}" if legend else rank_name
    face = job.art.picture("faces", *[legend.id] if legend else [], f"{gang.looks}-{rank.id}")
    cells: list[Cell] = [face, node("b", "", f"{number}. {name}"), job.name(recruit.weapon.id), *figures_of(recruit)]
    lines = [blocks.row([*cells, ticks(rank.hits), ticks(1)], blocks.column_widths(job.width, *COLUMNS), "", LINE)]
    if legend:
        knack = job.legend["legends"][legend.id]["hint"] or ""
        lines.append(blocks.row(["", knack], blocks.column_widths(job.width, COLUMNS[0], 0), "knack"))
    return lines
