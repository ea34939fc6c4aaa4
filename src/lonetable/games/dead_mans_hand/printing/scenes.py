"""A sheet for the gunfight with the towns' plans, and one for each story."""

from typing import Any

from lonetable.common.markup import Node, node
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import GUNFIGHT
from lonetable.games.dead_mans_hand.rules.scenes.programme import STORIES
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, column_width, fill_columns, flow, page_title

SQUARE = 100  # of the plan's grid, in millimetres of the table
PLAN_HEIGHT = 104
STORY_PICTURE = 0.6  # its height to its width


def scene_sheets(job: PrintJob, game: DeadMansHand) -> list[Page]:
    width, say = column_width(job), job.words.say
    text = scene(job, GUNFIGHT, "", job.section("goal")["rulings"])
    text += [blocks.heading(job.say("dm-towns"), width), blocks.paragraph(job.say("dm-towns.text"), width)]
    for name, town in game.pack.towns.items():
        text += [blocks.heading(job.name(name), width), Block(plan(job, town.picture()), PLAN_HEIGHT + 1)]
    pages = flow(job, say("scene-gunfight"), page_title(say("scene-gunfight")), text)
    return pages + [page for story in STORIES for page in story_sheet(job, story)]


def story_sheet(job: PrintJob, story: str) -> list[Page]:
    width, section, duel = column_width(job), job.section(story), job.section("duel")
    text = []
    for number, (each, set_up) in enumerate(zip(STORIES[story], section["paragraphs"], strict=True), start=1):
        title = f"{number}. {job.words.say(f'scene-{each.id}')}"
        rules = duel["paragraphs"] + duel["rulings"] if each.is_duel else [set_up]
        text.append(blocks.stack(scene(job, each, title, rules)))
    text.append(blocks.heading(job.say("dm-rulings"), width))
    text += [blocks.paragraph(ruling, width, "ruling") for ruling in section["rulings"]]
    top, height = page_title(section["title"]), width * STORY_PICTURE + blocks.SPACE
    has_room = len(fill_columns([Block(top.node, height), *text], [job.height - top.height])) <= 2
    if has_room and (picture := job.art.illustration(f"story-{story}")):
        text.insert(0, Block(picture, height))
    return flow(job, section["title"], top, text)


def scene(job: PrintJob, scene: Scene, title: str, set_up: list[str]) -> list[Block]:
    width, key, say = column_width(job), f"scene-{scene.id}", job.words.say

    def both(good: int, bad: int) -> str:
        return str(good) if good == bad else f"{good} / {bad}"

    points = both(scene.cast(UNTOLD, GOOD).points, scene.cast(UNTOLD, BAD).points)
    forces = job.say("dm-forces", points=points, hand=both(*scene.hands), half=scene.half_decks)
    special = [] if scene.is_duel else say(f"{key}.special").splitlines()
    return [
        *[blocks.heading(title, width)] * bool(title),
        blocks.paragraph(say(f"{key}.opening"), width, "flavour"),
        blocks.paragraph(say(f"{key}.goal"), width, label=job.say("dm-goal")),
        blocks.paragraph(job.say("dm-duel") if scene.is_duel else forces, width, label=job.say("dm-forces.label")),
        *(blocks.paragraph(line, width) for line in set_up),
        *(blocks.paragraph(line, width, "ruling") for line in special),
        *(
            blocks.paragraph(say(f"{key}.{ending}"), width, "tick", job.say("dm-ending", ending=ending))
            for ending in ("good", "bad", "draw")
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
