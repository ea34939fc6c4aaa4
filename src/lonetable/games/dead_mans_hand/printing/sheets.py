"""Dead Man's Hand on paper: the reference, four decks, the legends, rosters, scene sheets and markers."""

from collections import Counter

from lonetable.common.markup import Node, node
from lonetable.games.dead_mans_hand.narration.figures import MODIFIERS
from lonetable.games.dead_mans_hand.printing.rosters import figures_of, rosters
from lonetable.games.dead_mans_hand.printing.scenes import scene_sheets
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.pieces import new_deck
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.shooting import MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, JOKER, Legend
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.cards import Face, assemble, back
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, column_width, flow, masthead, page_title

BEFORE_PLAY = ("goal", "table", "gangs", "cards", "many-gangs", "stories", "objectives")
IN_PLAY = ("turn", "moving", "shooting", "nerve", "interruptions", "brawls")
EMBLEMS = {"activation": "star", "enemy-move": "move", "enemy-shot": "shoot"}
MARKERS = {"marker": 40, "move": 20, "aim": 10, "empty": 10, "jammed": 10}


def pages(job: PrintJob, game: DeadMansHand) -> list[Page]:
    faces = [face for gang in game.pack.gangs.values() for face in deck(job, game, gang)]
    faces += [legend_face(job, game.pack.gangs[legend.gang], legend) for legend in game.pack.legends.values()]
    extras = rosters(job, game) + scene_sheets(job, game) + markers(job)
    return assemble(job, rules(job) + reference(job), faces, extras)


def rules(job: PrintJob) -> list[Page]:
    width, text = column_width(job), []
    for name in BEFORE_PLAY:
        section = job.section(name)
        if name == "goal":  # its set-up is on the gunfight's own sheet
            section["paragraphs"] = section["paragraphs"][:1]
        text += blocks.rules(section, width)
        if name == "cards":
            text.append(blocks.paragraph(job.say("dm-second-set"), width))
    text += [blocks.heading(job.say("dm-needs"), width), blocks.paragraph(job.say("dm-needs.text"), width)]
    return flow(job, job.say("rules"), masthead(job, job.say("how-to-print")), text)


def reference(job: PrintJob) -> list[Page]:
    width, text = column_width(job), []
    for name in IN_PLAY:
        section = blocks.rules(job.section(name), width)
        if name == "shooting":
            section[1:] = shooting(job, width)
        text += section
    return flow(job, job.say("dm-reference"), page_title(job.say("dm-reference")), text)


def shooting(job: PrintJob, width: float) -> list[Block]:
    """Lay out the shooting rules as tables, to be read in the middle of a turn."""
    bands = {"miss": MARKER_FROM - 1, "marker": MARKER_FROM, "marker_to": NERVE_FROM - 1}
    bands |= {"nerve": NERVE_FROM, "nerve_to": OUT_FROM - 1, "out": OUT_FROM}

    def table(key: str, first: float) -> Block:
        head, *lines = (line.split(" | ") for line in job.say(key, **bands, **MODIFIERS).splitlines())
        widths = blocks.column_widths(width, first, 0)
        rows = [blocks.row([node("b", "", figure), text], widths) for figure, text in lines]
        return blocks.stack([blocks.row(head, widths, "head"), *rows])

    weapons = [
        blocks.term_row(job.art.mark(weapon), term["name"], term["hint"] or "", width)
        for weapon, term in job.legend["weapons"].items()
    ]
    return [
        blocks.paragraph(job.say("dm-shot"), width),
        table("dm-results", 18),
        table("dm-modifiers", 18),
        blocks.stack(weapons),
    ]


def deck(job: PrintJob, game: DeadMansHand, gang: Gang) -> list[Face]:
    """The half deck, then the cards that make it whole."""
    half, whole = (Counter(new_deck(is_half, True).shuffled) for is_half in (True, False))
    values = [(value, False) for value in half.elements()] + [(value, True) for value in (whole - half).elements()]
    pattern = (
        job.art.picture("marks", gang.suit, kind="emblem") if job.art.low_ink else job.art.picture("cards", "back")
    )
    reverse = back(gang.id, job.name(gang.id), pattern)
    return [trick_face(job, game, gang, value, is_second, reverse) for value, is_second in values]


def trick_face(job: PrintJob, game: DeadMansHand, gang: Gang, value: int, is_second: bool, reverse: Node) -> Face:
    trick, art = game.pack.tricks[gang.id][value], job.art
    term = job.legend["tricks"][trick.id]
    index = job.say("dm-index", value=CARD_NAMES[value].upper()) if value != JOKER else ""
    is_drawn = art.has("cards", trick.id)
    return Face(
        id=trick.id,
        kind=gang.suit,
        name=job.name(trick.id),
        kind_name=" · ".join([job.name(gang.id), *[job.say("dm-joker")] * (value == JOKER), *["II"] * is_second]),
        art=art.picture("cards", trick.id) if is_drawn else art.picture("marks", EMBLEMS[trick.moment], kind="emblem"),
        lines=[term["hint"] or ""],
        flavour=term["facts"]["flavour"],
        back=reverse,
        corner=node("div", "index", index or art.mark("joker"), art.mark(gang.suit)),
    )


def legend_face(job: PrintJob, gang: Gang, legend: Legend) -> Face:
    term = job.legend["legends"][legend.id]
    values = figures_of(Recruit(gang.ranks[legend.rank], legend.weapon, legend))
    figures = zip(job.say("dm-figures").split(" | "), values, strict=True)
    cells = [node("span", "", node("small", "", label), node("b", "", value)) for label, value in figures]
    return Face(
        id=legend.id,
        kind=f"legend {gang.suit}",
        name=job.name(legend.id),
        kind_name=" · ".join(map(job.name, (gang.id, legend.rank, legend.weapon.id))),
        art=job.art.picture("faces", legend.id, f"{gang.looks}-{legend.rank}", kind="picture portrait"),
        lines=[term["hint"] or ""],
        flavour=term["facts"]["flavour"],
        back=back("legend", job.words.say("table-legends"), job.art.picture("marks", "legend", kind="emblem")),
        figures=node("div", "figures labelled", *cells),
        figures_height=9,
    )


def markers(job: PrintJob) -> list[Page]:
    text = []
    for mark, count in MARKERS.items():
        text.append(blocks.heading(job.say("dm-marker", mark=mark), job.width))
        text += blocks.tokens([job.art.mark(mark)] * count, job.width)
    return flow(job, job.say("tokens"), page_title(job.say("tokens")), text, across=1)
