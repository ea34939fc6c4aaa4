"""Follows English orders as a player with a tape would, knowing only the town's picture."""

import re
from math import hypot

WAYS = {"north": (1, -1), "south": (1, 1), "west": (0, -1), "east": (0, 1)}  # an axis and a sign
SIDE = "(north|south|west|east)"
CM = r"([\d.]+)\xa0cm"
RADIUS = 12.5
THING = re.compile(
    rf"the (?:{SIDE}ern(?:most)? )?([a-z-]+)(?: (in|by) the ([a-z-]+))?(?: \(number (\d) from the {SIDE}\))?"
)


def middle(box):
    return [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]


def gap(one, other):
    return hypot(*(max(0, one[axis] - other[axis + 2], other[axis] - one[axis + 2]) for axis in (0, 1)))


def move_to_side(point, box, side, inwards):
    axis, sign = WAYS[side]
    point[axis] = box[axis + 2 * (sign > 0)] - sign * inwards


def thing_named(town, words):
    """The one building or obstacle that the words fit."""
    first, kind, where, by, number, counted_from = THING.fullmatch(words).groups()
    alike = [each for each in town["buildings"] + town["obstacles"] if each["kind"] == kind]
    if by:
        (anchor,) = (each["box"] for each in town["buildings"] if each["kind"] == by)
        houses = [building["box"] for building in town["buildings"]]
        indoors = [each for each in alike if any(gap(middle(each["box"]) * 2, house) == 0 for house in houses)]
        alike = [each for each in alike if (each in indoors) == (where == "in")]
        alike.sort(key=lambda each: gap(each["box"], anchor))
        alike = [each for each in alike if gap(each["box"], anchor) <= (150 if where == "by" else 0)]
        if not (first or number):
            assert all(gap(each["box"], anchor) > gap(alike[0]["box"], anchor) + 30 for each in alike[1:]), words
            return alike[0]
    if side := first or counted_from:
        axis, sign = WAYS[side]
        return sorted(alike, key=lambda each: -sign * middle(each["box"])[axis])[int(number or 1) - 1]
    (only,) = alike
    return only


def within(box, measures):
    point = [None, None]
    for measure in measures.split(" and "):
        cm = re.match(CM, measure)
        move_to_side(point, box, re.search(SIDE, measure)[1], 10 * float(cm[1]) if cm else RADIUS)
    return point


def spot_told(town, words):
    """The x, y and level that the words lead to."""
    table = [0, 0, *town["size"]]
    if found := re.fullmatch(r"(?:on the (roof|balcony)(?: of (.+?))?|inside (.+?)|indoors), (.+)", words):
        deck, name = found[1], found[2] or found[3]
        building = name and thing_named(town, name)
        box = table if not building else building["deck"]["box"] if deck else building["box"]
        return [*within(box, found[4]), int(bool(deck))]
    if "table's" in words:
        return [*within(table, words), 0]
    if found := re.fullmatch(rf"(\D+) the {SIDE} (?:side|wall) of (.+?)(?:, {CM} from its {SIDE} end)?", words):
        box = thing_named(town, found[3])["box"]
        point = middle(box)
        move_to_side(point, box, found[2], 0 if "doorway" in found[1] else -RADIUS)
        if found[4]:
            move_to_side(point, box, found[5], 10 * float(found[4]))
        return [*point, 0]
    offsets, origin, name = re.fullmatch(r"(.+) of the (middle|\S+ corner) of (.+)", words).groups()
    box = thing_named(town, name)["box"]
    point = middle(box)
    for side in re.findall(SIDE, origin):
        move_to_side(point, box, side, 0)
    for cm, side in re.findall(f"{CM} {SIDE}", offsets):
        point[WAYS[side][0]] += WAYS[side][1] * 10 * float(cm)
    return [*point, 0]


def legs_told(clause):
    """Each leg's length in millimetres, and its direction as a step east and south."""
    way = re.split("ending|into base contact", clause)[0]
    legs = []
    for cm, heading in re.findall(rf"{CM} ([a-z-]+)", way):
        step = [0, 0]
        for side in heading.split("-"):
            step[WAYS[side][0]] = WAYS[side][1]
        legs.append((10 * float(cm), [part / hypot(*step) for part in step]))
    return legs
