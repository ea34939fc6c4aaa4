"""A sheet for the gunfight with the towns' plans, one for each story, and one for the other scenes."""

from typing import Any, cast

from lonetable.common.markup import Node, node
from lonetable.games.dead_mans_hand.narration.playbill import CLOSINGS, Playbill, carry_over
from lonetable.games.dead_mans_hand.narration.terms import Almanac
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.script import GUNFIGHT, Plot
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, column_width, fill_columns, flow, page_title

SQUARE = 100  # of the plan's grid, in millimetres of the table
PLAN_HEIGHT = 104
STORY_PICTURE = 0.6  # its height to its width


def scene_sheets(job: PrintJob, game: DeadMansHand) -> list[Page]:
    width, almanac = column_width(job), cast(Almanac, job.narrator)
    gunfight, others = almanac.playbill(GUNFIGHT), [almanac.playbill(each) for each in almanac.lone_scenes()]
    text = scene(job, gunfight, "")
    for playbill in others:
        text += scene(job, playbill, playbill.name)
    text += [blocks.heading(job.say("dm-towns"), width), blocks.paragraph(job.say("dm-towns.text"), width)]
    for name, town in game.pack.towns.items():
        text += [blocks.heading(job.name(name), width), Block(plan(job, town.picture()), PLAN_HEIGHT + 1)]
    pages = flow(job, gunfight.name, page_title(gunfight.name), text)
    return pages + [page for story in almanac.stories.values() for page in story_sheet(job, almanac, story)]


def story_sheet(job: PrintJob, almanac: Almanac, story: Plot) -> list[Page]:
    width, section, text = column_width(job), job.section(almanac.story_section(story.id)), []
    for number, each in enumerate(story.scenes, start=1):
        playbill = almanac.playbill(each.id)
        text += scene(job, playbill, f"{number}. {playbill.name}")
    text += [blocks.paragraph(line, width) for line in carry_over(almanac.game, story, job.words)]
    text += [blocks.heading(job.say("dm-rulings"), width)] * bool(section["rulings"])
    text += [blocks.paragraph(ruling, width, "ruling") for ruling in section["rulings"]]
    top, height = page_title(section["title"]), width * STORY_PICTURE + blocks.SPACE
    has_room = len(fill_columns([Block(top.node, height), *text], [job.height - top.height])) <= 2
    is_drawn = (job.art.folder / f"story-{story.id}.svg").is_file()
    if has_room and is_drawn and (picture := job.art.illustration(f"story-{story.id}")):
        text.insert(0, Block(picture, height))
    return flow(job, section["title"], top, text)


def scene(job: PrintJob, playbill: Playbill, title: str) -> list[Block]:
    width, duel = column_width(job), job.section("duel")
    rules = playbill.paragraphs() + (duel["paragraphs"] + duel["rulings"] if playbill.scene.is_duel else [])
    top = [blocks.heading(title, width)] * bool(title)
    top += [blocks.paragraph(playbill.opening, width, "flavour")] * bool(playbill.opening)
    return [
        blocks.stack([*top, blocks.paragraph(playbill.goal(), width, label=job.say("dm-goal"))]),
        *(blocks.paragraph(line, width) for line in rules),
        *(
            blocks.paragraph(playbill.closing(side), width, "tick", job.say("dm-ending", ending=side))
            for side in CLOSINGS
        ),
    ]


def plan(job: PrintJob, town: dict[str, Any]) -> Node:
    width, length = town["size"]

    def boxes(kind: str, pieces: list[dict[str, Any]]) -> Node:
        corners = (piece["box"] for piece in pieces)
        return node(
            "path", kind, d="".join(f"M{left} {top}H{right}V{low}H{left}z" for left, top, right, low in corners)
        )

    def label(text: str, x: float, y: float) -> Node:
        return node("text", "", text, x=f"{x:g}", y=f"{y:g}")

    houses = town["buildings"]
    openings = [opening for house in houses for opening in house["openings"]]
    grid = [f"M{x} 0V{length}" for x in range(0, width + 1, SQUARE)]
    grid += [f"M0 {y}H{width}" for y in range(0, length + 1, SQUARE)]
    return node(
        "svg",
        "plan",
        boxes("street", [{"box": town["street"]}]),
        node("path", "grid", d="".join(grid)),
        boxes("floors", houses),
        boxes("decks", [house["deck"] for house in houses if house["deck"]]),
        boxes("walls", [wall for house in houses for wall in house["walls"]]),
        boxes("windows", [opening for opening in openings if opening["kind"] != "door"]),
        boxes("cover", town["obstacles"]),
        *(label("≡", *stairs["foot"][:2]) for house in houses for stairs in house["stairs"]),
        *(node("circle", "", cx=str(x), cy=str(y), r="12") for x, y, _ in town["horses"]),
        *(label(job.name(each["kind"]), sum(each["box"][::2]) / 2, sum(each["box"][1::2]) / 2) for each in houses),
        viewBox=f"-3 -3 {width + 6} {length + 6}",
        style=f"height:{PLAN_HEIGHT}mm",
    )
