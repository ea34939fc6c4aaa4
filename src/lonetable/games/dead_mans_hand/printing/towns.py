"""A town on paper: its plan, and the measurements by which to lay it out on a real table."""

from typing import Any

from lonetable.common.errors import BadOption
from lonetable.common.markup import Node, node
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.notation import centimetres
from lonetable.games.dead_mans_hand.rules.town.boxes import Box
from lonetable.games.dead_mans_hand.rules.town.buildings import BALCONY, Building
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.kit.printing import blocks
from lonetable.kit.printing.blocks import Block
from lonetable.kit.printing.job import PrintJob
from lonetable.kit.printing.pages import Page, flow, page_title

SQUARE = 100  # of the plan's grid, in millimetres of the table
LETTERS = 2.4  # their height on paper
RIM = 8  # on paper, for the rulers


def town_sheets(job: PrintJob, game: DeadMansHand) -> list[Page]:
    """Make the pages for the town that the option `town` names."""
    if game.town not in game.pack.towns:
        raise BadOption("bad-request", field="town")
    town, name, width = game.pack.towns[game.town].under_rule(game.solid_obstacles), job.name(game.town), job.width
    sizes = {"width": town.width, "length": town.length, "west": town.street.left, "east": town.street.right}
    notes = [
        blocks.paragraph(job.say("dm-town-table", **in_centimetres(sizes)), width),
        blocks.paragraph(job.say("dm-towns.text"), width),
    ]
    top = page_title(name)
    room = job.height - top.height - sum(note.height for note in notes) - 2 * blocks.SPACE
    return flow(job, name, top, [*notes, plan(job, town, width, room, True), *measurements(job, town)], across=1)


def in_centimetres(sizes: dict[str, int]) -> dict[str, float]:
    return {name: centimetres(size) for name, size in sizes.items()}


def measurements(job: PrintJob, town: Town) -> list[Block]:
    """List the pieces in a table, with a line for each part of a building."""
    widths = blocks.column_widths(job.width, 8, 24, 22, 22, 25, 0)

    def rows(number: int, name: str, corner: Spot, size: str, notes: list[str]) -> list[Block]:
        place = [job.say("dm-town-cm", cm=centimetres(each)) for each in (corner.x, corner.y)]
        lines = [[str(number), name, *place, size, notes[0]], *([""] * 5 + [note] for note in notes[1:])]
        drawn = [blocks.row(line, widths, "" if line is lines[-1] else "goes-on") for line in lines]
        return [row._replace(keep_with_next=row is not drawn[-1]) for row in drawn]

    boxed = [(each.kind, each.box, building_notes(job, each)) for each in town.buildings]
    boxed += [(box.kind, box, [job.say("dm-town-obstacle", low=box in town.lows)]) for box in town.obstacles]
    pieces = [
        (job.name(kind), Spot(box.left, box.top), job.say("dm-town-size", **span(box)), notes)
        for kind, box, notes in boxed
    ]
    pieces += [(job.say("dm-town-horse"), horse, "", [job.say("dm-town-horse.note")]) for horse in town.horses]
    heads = ["", *(job.say(f"dm-town-list.{column}") for column in ("piece", "west", "north", "size", "notes"))]
    table = [row for number, piece in enumerate(pieces, start=1) for row in rows(number, *piece)]
    how = blocks.paragraph(job.say("dm-town-list.how"), job.width)._replace(keep_with_next=True)
    head = [blocks.heading(job.say("dm-town-list"), job.width), how, blocks.row(heads, widths, "head")]
    return head + table if table else []


def span(box: Box) -> dict[str, float]:
    return in_centimetres({"across": box.right - box.left, "along": box.bottom - box.top})


def building_notes(job: PrintJob, building: Building) -> list[str]:
    def part(kind: str, middle: Spot, outward: Spot, width: int = 0) -> str:
        """Say on which wall a part is, and how far its middle is from that wall's north or west end."""
        is_upright = outward.x != middle.x
        is_first = outward.x < middle.x or outward.y < middle.y
        wall = (("south", "north"), ("east", "west"))[is_upright][is_first]
        at = middle.y - building.top if is_upright else middle.x - building.left
        return job.say("dm-town-part", kind=kind, wall=wall, **in_centimetres({"at": at, "width": width}))

    notes = [job.say("dm-town-front", wall=building.facing)]
    for hole in building.doors + building.windows:
        box = hole.box
        if hole.side != "inner":
            notes.append(part(box.kind, box.middle(), hole.outside, box.right - box.left + box.bottom - box.top))
        elif box.kind == "door":
            at = box.middle().y - building.top if box.left == box.right else box.middle().x - building.left
            has_bars = any(each.box.kind == "bars" for each in building.windows)
            sizes = in_centimetres({"depth": building.inner_wall, "at": at})
            notes.append(job.say("dm-town-inner", bars=has_bars, **sizes))
    if building.deck is not None:
        notes.append(job.say("dm-town-roof", roof=building.roof, depth=centimetres(BALCONY)))
    for stairs in building.stairs:
        is_on_wall = building.roof == "flat"
        foot = in_centimetres({"west": stairs.foot.x, "north": stairs.foot.y})
        notes.append(part(stairs.kind, stairs.top, stairs.foot) if is_on_wall else job.say("dm-town-foot", **foot))
    return notes


def plan(job: PrintJob, town: Town, widest: float, tallest: float, is_numbered: bool = False) -> Block:
    """Draw a town as large as fits. A numbered plan has rulers, and its numbers are those of the measurements."""
    picture, rim = town.picture(), RIM if is_numbered else 0.3
    width, length = picture["size"]
    scale = max(width / (widest - 2 * rim), length / (tallest - 2 * rim))  # table millimetres to one on paper
    houses, edge, height = picture["buildings"], rim * scale, length / scale + 2 * rim
    openings = [opening for house in houses for opening in house["openings"]]
    grid = [f"M{x} 0V{length}" for x in (*range(0, width, SQUARE), width)]
    grid += [f"M0 {y}H{width}" for y in (*range(0, length, SQUARE), length)]
    names = [job.name(each.kind) for each in town.buildings]
    if is_numbered:
        names = [f"{number}. {name}" for number, name in enumerate(names, start=1)]
    drawn = node(
        "svg",
        "plan",
        boxes("street", [town.street.data()]),
        node("path", "grid", d="".join(grid)),
        boxes("floors", houses),
        boxes("decks", [house["deck"] for house in houses if house["deck"]]),
        boxes("walls", [wall for house in houses for wall in house["walls"]]),
        boxes("windows", [opening for opening in openings if opening["kind"] != "door"]),
        boxes("cover", [each for each in picture["obstacles"] if each["low"]]),
        boxes("cover tall", [each for each in picture["obstacles"] if not each["low"]]),
        *(label("≡", stairs.foot) for stairs in town.stairs),
        *(node("circle", "", cx=str(horse.x), cy=str(horse.y), r=str(BASE // 2)) for horse in town.horses),
        *(label(name, each.centre) for name, each in zip(names, town.buildings, strict=True)),
        *(numbers(job, town, round(edge)) if is_numbered else ()),
        viewBox=f"{-edge:.1f} {-edge:.1f} {width + 2 * edge:.1f} {length + 2 * edge:.1f}",
        style=f"height:{blocks.mm(height)};font-size:{LETTERS * scale * (1.3 if is_numbered else 1):.1f}px",
    )
    return Block(drawn, height + 1)


def numbers(job: PrintJob, town: Town, edge: int) -> list[Node]:
    """Put a number under each obstacle and horse, and mark the rulers and north."""
    spots = [Spot(box.middle().x, box.bottom + edge // 4) for box in town.obstacles]
    spots += [Spot(horse.x, horse.y + BASE // 2 + edge // 4) for horse in town.horses]
    return [
        *(label(str(number), spot) for number, spot in enumerate(spots, start=len(town.buildings) + 1)),
        *(label(str(x // 10), Spot(x, -edge // 4)) for x in range(0, town.width + 1, SQUARE)),
        *(label(str(y // 10), Spot(-edge // 2, y)) for y in range(SQUARE, town.length + 1, SQUARE)),
        label(job.say("dm-town-north"), Spot(town.centre.x, -edge * 3 // 4)),
    ]


def boxes(kind: str, pieces: list[dict[str, Any]]) -> Node:
    corners = (piece["box"] for piece in pieces)
    return node("path", kind, d="".join(f"M{left} {top}H{right}V{low}H{left}z" for left, top, right, low in corners))


def label(text: str, spot: Spot) -> Node:
    return node("text", "", text, x=str(spot.x), y=str(spot.y))
