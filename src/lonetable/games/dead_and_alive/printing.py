"""Dead & Alive on paper: the city sheet, the tables and the rules."""

from collections.abc import Sequence

from lonetable.common.markup import Node, node
from lonetable.games.dead_and_alive.narration.naming import usual_foe
from lonetable.games.dead_and_alive.narration.narrator import CityNarrator
from lonetable.games.dead_and_alive.rules.fight import FUMBLE_ON
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES
from lonetable.games.dead_and_alive.rules.things import EMPTY, SURVIVOR, Contents
from lonetable.kit.narrator import RuleTable
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.measure import TITLE, text_height
from lonetable.kit.printing.pages import PAGE_TITLE, Page, column_width, flow, masthead, page_title

INKS = ("#23262f", "#7d7d7b", "#b8322a")  # the art's pen and two pencils, which low ink keeps as lines
CELL = 10
COMPANIONS = 4
MOST_TICKS = 10
TRACK_LENGTH = 25
ACROSS, GAP = 4, 4
LINEUP_HEIGHT = 36  # any taller, and the characters go with the rules
TABLE_PICTURE = 13


def pages(job: PrintJob, game: DeadAndAlive) -> list[Page]:
    width = quarter(job)
    lineup = in_fours(characters(job, width), width)
    is_short = sum(block.height for block in lineup) <= LINEUP_HEIGHT
    choose = [node("h3", "", job.section("characters")["title"]), *(block.node for block in lineup)] * is_short
    sheet = [masthead(job, has_cover=not game.pack.is_themed).node, city(job, game), *choose, *party(job, game)]
    return [Page("city-sheet", job.say("da-city"), sheet), *tables(job, game), *rules(job, game, not is_short)]


def quarter(job: PrintJob) -> float:
    return (job.width - GAP * (ACROSS - 1)) / ACROSS


def in_fours(pieces: list[Block], width: float) -> list[Block]:
    return [blocks.side_by_side(pieces[at : at + ACROSS], width) for at in range(0, len(pieces), ACROSS)]


def picture(job: PrintJob, sheet: str, thing: str, *stand_ins: str) -> Node:
    own = job.legend["pictures"].get(thing)
    return job.art.own_picture(own["facts"]["image"]) if own else job.art.picture(sheet, thing, *stand_ins)


def dangers(job: PrintJob, width: float) -> list[Block]:
    assert isinstance(job.narrator, CityNarrator)
    return [
        blocks.term_row(picture(job, sheet, thing, stand_in), term["name"], term["hint"] or "", width, 7)
        for group, sheet, stand_in in (("enemies", "faces", "shadow"), ("traps", "items", "trap"))
        for thing, term in job.legend[group].items()
        if term in job.narrator.dangers()[group]
    ]


def characters(job: PrintJob, width: float) -> list[Block]:
    return [
        blocks.term_row(picture(job, "faces", name, "survivor"), term["name"], term["hint"] or "", width, 9)
        for name, term in job.legend["characters"].items()
    ]


def things(job: PrintJob, game: DeadAndAlive, width: float) -> list[Block]:
    terms = {name: job.legend["items"][name] for name, item in game.pack.items.items() if item.loaded is None}
    return [
        blocks.term_row(picture(job, "items", name, "parcel"), term["name"], term["hint"] or "", width, 4.6)
        for name, term in terms.items()
    ]


def city(job: PrintJob, game: DeadAndAlive) -> Node:
    side = int(game.size) * CELL

    def stamp(sheet: str, name: str, at: float, size: float) -> Node:
        return job.art.use(sheet, name, x=f"{at}", y=f"{at}", width=f"{size}", height=f"{size}")

    lines = "".join(f"M{at} 0v{side}M0 {at}h{side}" for at in range(CELL, side, CELL))
    drawn = node(
        "svg",
        "",
        node("path", "grid", d=lines),
        node("rect", "bounds", width=str(side), height=str(side)),
        stamp("buildings", "exit", 0.5, CELL - 1),
        stamp("buildings", "start", side - CELL + 0.5, CELL - 1),
        viewBox=f"-0.5 -0.5 {side + 1} {side + 1}",
    )
    signs = [("buildings", "start"), ("buildings", "exit"), ("marks", "cross-1")]
    signs += [("marks", "circle-1")] * game.molotovs
    key = [node("div", "", job.art.picture(sheet, name), job.say("da-sign", sign=name)) for sheet, name in signs]
    return node("div", "city", drawn, node("div", "key", *key))


def party(job: PrintJob, game: DeadAndAlive) -> list[Node]:
    say, figures, art = job.say, job.legend["figures"], job.art
    fields = [blocks.blank(job.words.say("option-character")), blocks.blank(figures["kills"]["name"])]
    if diagonals := max(each.diagonals for each in game.pack.characters.values()):
        label = figures["diagonals"]["name"]
        ticks = node("div", "ticks", label, *[node("i")] * diagonals)
        fields.append(ticks if diagonals <= MOST_TICKS else blocks.blank(label))
    most = game.lives if game.life_cap else -(-(game.lives + 5) // TRACK_LENGTH) * TRACK_LENGTH
    lives = node("div", "", node("h3", "", figures["lives"]["name"]), blocks.track(most, start=game.lives))
    bag = node("div", "", node("h3", "", figures["bag"]["name"]), node("div", "slots", *[node("div")] * game.bag))
    hearts = node("span", "hearts", *[art.mark("heart-empty")] * COMPANION_LIVES)
    companion = node("div", "blanks", blocks.blank(say("name")), hearts, blocks.blank(say("weapon")))
    companions = node("div", "", node("h3", "", job.section("companions")["title"]), *[companion] * COMPANIONS)
    return [node("div", "blanks", *fields), lives, node("div", "kit", bag, companions if game.survivors else None)]


def tables(job: PrintJob, game: DeadAndAlive) -> list[Page]:
    title, width = job.section("buildings")["title"], quarter(job)
    lines = in_fours(dice_tables(job, game, width), width)
    if any(line.height > job.height - PAGE_TITLE for line in lines):  # a pack's names are too long for a column
        lines = dice_tables(job, game, job.width)
    return flow(job, title, page_title(title), lines, across=1)


def dice_tables(job: PrintJob, game: DeadAndAlive, width: float) -> list[Block]:
    art, pack = job.art, game.pack
    streets, *insides = job.narrator.rule_tables("buildings")
    section = job.section("buildings")
    foe = job.words.name(usual_foe(pack), "noun")
    fight = job.say("da-fight", kill_on=game.kill_on, fumble_on=FUMBLE_ON, foe=foe).splitlines()
    fronts = [picture(job, "buildings", building.id) for building in pack.streets]
    drawn = [
        blocks.stack([blocks.paragraph(text, width) for text in section["paragraphs"] + fight]),
        dice_table(streets, art.picture("buildings", "unknown"), fronts, width, "streets"),
    ]
    for table, building in zip(insides, pack.buildings.values(), strict=True):
        pictures = [contents_picture(job, game.in_play(contents)) for contents in building.contents]
        for row, contents in zip(table["rows"], building.contents, strict=True):
            if game.in_play(contents) is EMPTY:
                row[1] = job.name("nothing")
        drawn.append(dice_table(table, picture(job, "buildings", building.id), pictures, width))
    return drawn


def contents_picture(job: PrintJob, contents: Contents) -> Node | None:
    if contents.zombies and contents.enemy.id in job.legend["pictures"]:
        return picture(job, "faces", contents.enemy.id)
    if contents.item:
        return picture(job, "items", contents.item.id, "parcel")
    return job.art.picture("faces", "survivor") if contents is SURVIVOR else None


def dice_table(table: RuleTable, front: Node, pictures: Sequence[Node | None], width: float, kind: str = "") -> Block:
    title = node("div", "table-title", front, node("h4", "", table["title"]))
    height = max(TABLE_PICTURE, text_height(table["title"], width - TABLE_PICTURE - 1, 3, TITLE)) + 1
    rows = [
        blocks.row([node("b", "", roll), text, small or ""], blocks.column_widths(width, 6.2, 0, 4.6), "rolled", 5.1)
        for (roll, text), small in zip(table["rows"], pictures, strict=True)
    ]
    return blocks.stack([Block(title, height), *rows], kind)


def rules(job: PrintJob, game: DeadAndAlive, lists_characters: bool) -> list[Page]:
    width, text = column_width(job), list[Block]()
    wanted = {"buildings": False, "companions": game.survivors, "fire": game.molotovs, "characters": lists_characters}
    lists = {"bag": things(job, game, width), "characters": characters(job, width), "fights": dangers(job, width)}
    if own_rules := job.pack_rules():
        text += blocks.rules(own_rules, width)
    for name in job.narrator.sections:
        if wanted.get(name, True):
            text += blocks.rules(job.section(name), width) + lists.get(name, [])
    return flow(job, job.say("rules"), page_title(job.say("rules")), text)
