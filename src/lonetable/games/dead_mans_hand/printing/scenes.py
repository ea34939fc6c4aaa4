"""A sheet for the gunfight with the towns' plans, one for each story, and one for the other scenes."""

from typing import cast

from lonetable.games.dead_mans_hand.narration.scene_text import CLOSINGS, SceneText, carry_over
from lonetable.games.dead_mans_hand.narration.terms import TermsNarrator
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
    width, terms = column_width(job), cast(TermsNarrator, job.narrator)
    gunfight, others = terms.scene_text(GUNFIGHT), [terms.scene_text(each) for each in terms.lone_scenes()]
    text = scene(job, gunfight, "")
    for scene_text in others:
        text += scene(job, scene_text, scene_text.name)
    text += [blocks.heading(job.say("dm-towns"), width), blocks.paragraph(job.say("dm-towns.text"), width)]
    for name, town in game.pack.towns.items():
        text += [blocks.heading(job.name(name), width), plan(job, town, width, PLAN_HEIGHT)]
    pages = flow(job, gunfight.name, page_title(gunfight.name), text)
    pages += town_sheets(job, game) if game.town in game.pack.towns else []
    return pages + [page for story in terms.stories.values() for page in story_sheet(job, terms, story)]


def story_sheet(job: PrintJob, terms: TermsNarrator, story: Plot) -> list[Page]:
    width, section, text = column_width(job), job.section(terms.story_section(story.id)), []
    for number, each in enumerate(story.scenes, start=1):
        scene_text = terms.scene_text(each.id)
        text += scene(job, scene_text, f"{number}. {scene_text.name}")
    text += [blocks.paragraph(line, width) for line in carry_over(terms.game, story, job.words)]
    text += [blocks.heading(job.say("dm-rulings"), width)] * bool(section["rulings"])
    text += [blocks.paragraph(ruling, width, "ruling") for ruling in section["rulings"]]
    top, height = page_title(section["title"]), width * STORY_PICTURE + blocks.SPACE
    has_room = len(fill_columns([Block(top.node, height), *text], [job.height - top.height])) <= 2
    is_drawn = (job.art.folder / f"story-{story.id}.svg").is_file()
    if has_room and is_drawn and (picture := job.art.illustration(f"story-{story.id}")):
        text.insert(0, Block(picture, height))
    return flow(job, section["title"], top, text)


def scene(job: PrintJob, scene_text: SceneText, title: str) -> list[Block]:
    width, duel = column_width(job), job.section("duel")
    rules = scene_text.paragraphs() + (duel["paragraphs"] + duel["rulings"] if scene_text.scene.is_duel else [])
    top = [blocks.heading(title, width)] * bool(title)
    top += [blocks.paragraph(scene_text.opening, width, "flavour")] * bool(scene_text.opening)
    return [
        blocks.stack([*top, blocks.paragraph(scene_text.goal(), width, label=job.say("dm-goal"))]),
        *(blocks.paragraph(line, width) for line in rules),
        *(
            blocks.paragraph(scene_text.closing(side), width, "tick", job.say("dm-ending", ending=side))
            for side in CLOSINGS
        ),
    ]
