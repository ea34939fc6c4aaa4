"""A sheet for the gunfight with the towns' plans, one for each story, and one for the other scenes."""

from typing import cast

from lonetable.games.dead_mans_hand.narration.playbill import CLOSINGS, Playbill, carry_over
from lonetable.games.dead_mans_hand.narration.terms import Almanac
from lonetable.games.dead_mans_hand.printing.towns import plan, town_sheets
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.script import GUNFIGHT, Plot
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, column_width, fill_columns, flow, page_title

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
        text += [blocks.heading(job.name(name), width), plan(job, town, width, PLAN_HEIGHT)]
    pages = flow(job, gunfight.name, page_title(gunfight.name), text)
    pages += town_sheets(job, game) if game.town in game.pack.towns else []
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
