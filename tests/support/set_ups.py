"""A judge of Dead Man's Hand's set-ups. It reads a view and measures with Shapely, and knows none of the placing code.

Each judge yields its scene's rules, with whether they hold. Distances are millimetres from the base's edge.
"""

from itertools import combinations, product

from shapely import LineString, Point, union_all

from support.towns import shape

GOOD, BAD = 0, 1
RADIUS = 12.5
LATE_ROLES = ("hidden", "latecomers", "reserve")
CENTRE = Point(450, 600)
ENDS = {"north": LineString([(0, 0), (900, 0)]), "south": LineString([(0, 1200), (900, 1200)])}
TABLE = shape({"box": [0, 0, 900, 1200]})


class Base:
    def __init__(self, model):
        self.__dict__.update(model)
        self.point, self.is_raised = Point(model["spot"][:2]), model["spot"][2] > 0

    def to(self, thing):
        if isinstance(thing, Base):
            return self.point.distance(thing.point) - 2 * RADIUS
        return self.point.distance(thing) - RADIUS


class Street:
    def __init__(self, view, order):
        """`order` is the models' numbers as they were put down."""
        town = view["town"]
        self.view = view
        self.bases = [Base(view["models"][number - 1]) for number in order]
        self.good, self.bad = self.gangs = [[base for base in self.bases if base.seat == seat] for seat in (GOOD, BAD)]
        self.ends = [ENDS[side["end"]] for side in view["sides"]]
        self.buildings = [shape(building) for building in town["buildings"]]
        self.plans = {building["kind"]: building for building in town["buildings"]}
        self.obstacles = [(piece["kind"], shape(piece)) for piece in town["obstacles"]]
        self.things = self.buildings + [piece for _, piece in self.obstacles]

    def building(self, kind):
        return shape(self.plans[kind])

    def home_of(self, base):
        homes = [place for place, building in enumerate(self.buildings) if building.covers(base.point)]
        return homes[0] if homes and not base.is_raised else None

    def is_open(self, base):
        return not base.is_raised and base.point.distance(self.things).min() > RADIUS


def gaps(some, others):
    return [one.to(other) for one, other in product(some, others)]


def chains(bases, link):
    found = []
    for base in bases:
        joined = [chain for chain in found if min(gaps([base], chain)) <= link]
        found = [chain for chain in found if chain not in joined] + [sum(joined, [base])]
    return found


def are_even(groups):
    return max(map(len, groups)) - min(map(len, groups)) <= 1


def anywhere(street):
    walls = [shape(wall) for building in street.view["town"]["buildings"] for wall in building["walls"]]
    solids = walls + [piece for _, piece in street.obstacles]
    yield "on the table", all(TABLE.covers(each.point) and each.to(TABLE.boundary) >= 0 for each in street.bases)
    yield "clear of walls", all(each.is_raised or each.point.distance(solids).min() >= RADIUS for each in street.bases)
    level = [(one, other) for one, other in combinations(street.bases, 2) if one.is_raised == other.is_raised]
    yield "no bases overlap", all(one.to(other) >= 0 for one, other in level)
    free = [base for base in street.bad if not base.apart]
    yield "no enemy within 2 cm", min(gaps(street.good, free)) >= 20
    yield "nobody is left over", all(model["status"] != "unplaced" for model in street.view["models"])


def battle(street):
    yield "enemies 30 cm apart", min(gaps(street.good, street.bad)) >= 300
    for gang, end in zip(street.gangs, street.ends, strict=True):
        yield "15 cm from any edge", all(base.to(TABLE.boundary) >= 150 for base in gang)
        yield "within 45 cm of its own", all(base.to(end) <= 450 for base in gang)
        roomy = [base for base in gang if all(base.to(other) >= 50 for other in gang if other is not base)]
        yield "half in the open, 5 cm from friends", 2 * sum(map(street.is_open, roomy)) >= len(gang)
        rests = [[base for base in gang if base is not loner] for loner in [None, *gang]]
        grounded = [rest for rest in rests if not any(base.is_raised for base in rest)]
        yield "all but one in a group", any(len(chains(rest, 100)) == 1 for rest in grounded)


def standoff(street):
    for gang, end in zip(street.gangs, street.ends, strict=True):
        yield "within 48 cm of its own end", all(base.to(end) <= 480 for base in gang)


def quarrel(street):
    doors = [shape(each) for each in street.plans["saloon"]["openings"] if each["kind"] == "door"]
    yield "the first within 10 cm of the saloon's door", street.bases[0].to(union_all(doors)) <= 100
    yield "all in the open", all(map(street.is_open, street.bases))
    yield "opponents 15-25 cm apart", all(150 <= gap <= 250 for gap in gaps(street.good, street.bad))


def street_fight(street):
    yield "good within 15 cm of the jail", all(base.to(street.building("jail")) <= 150 for base in street.good)
    yield "bad within 15 cm of the saloon", all(base.to(street.building("saloon")) <= 150 for base in street.bad)
    herd, road = [piece for kind, piece in street.obstacles if kind == "cattle"], street.view["town"]["street"]
    yield "six animals", len(herd) in (0, 6)
    yield "the herd is on the street", all(shape({"box": road}).covers(animal.centroid) for animal in herd)
    yield "the herd is 30-45 cm from the centre", all(300 <= animal.centroid.distance(CENTRE) <= 450 for animal in herd)


def rescue(street):
    jail, road = street.building("jail"), street.view["road"]
    [prisoner] = [base for base in street.bad if base.role == "prisoner"]
    yield "a dude in jail", prisoner.rank == "dude" and jail.covers(prisoner.point)
    yield "the road is 45 cm from the jail", jail.distance(ENDS[road]) >= 450
    yield "the guards are within 10 cm of the jail", all(base.to(jail) <= 100 for base in street.good)
    gang = [base for base in street.bad if base is not prisoner]
    yield "the gang is 15-40 cm from it", all(150 <= base.to(jail) <= 400 for base in gang)
    yield "and 15 cm from the guards", min(gaps(street.good, gang)) >= 150


def duel(street):
    one, other = street.bases[-2:]
    yield "the duellists are placed last", one.role == other.role == "duellist" and one.seat != other.seat
    yield "the duellists are 20 cm apart", one.to(other) == 200
    yield "the duellists are in the open", street.is_open(one) and street.is_open(other)
    road = shape({"box": street.view["town"]["street"]})
    yield "the duellists are in the street", road.covers(one.point) and road.covers(other.point)


def warning(street):
    yield "good within 10 cm of its end", all(base.to(street.ends[GOOD]) <= 100 for base in street.good)
    yield "bad 25-40 cm off", all(250 <= min(gaps([base], street.good)) <= 400 for base in street.bad)


def safe(street):
    doors = union_all([shape(each) for each in street.plans["bank"]["openings"] if each["kind"] == "door"])
    yield "bad within 10 cm of the bank's door", all(base.to(doors) <= 100 for base in street.bad)
    yield "good 15-30 cm from the bank", all(150 <= base.to(street.building("bank")) <= 300 for base in street.good)


def getaway(street):
    yield "the road is 45 cm from the bank", street.building("bank").distance(ENDS[street.view["road"]]) >= 450
    yield "bad within 10 cm of the bank", all(base.to(street.building("bank")) <= 100 for base in street.bad)
    yield "good within 30 cm of the jail", all(base.to(street.building("jail")) <= 300 for base in street.good)
    yield "enemies 20 cm apart", min(gaps(street.good, street.bad)) >= 200


def welcome(street):
    [stranger], drunks = street.good, street.bad
    walls = union_all(street.buildings + [piece for kind, piece in street.obstacles if kind == "fence"])
    yield "the dudes are placed first", street.bases[-1] is stranger
    yield "all in the open", all(map(street.is_open, street.bases))
    yield "the dudes are at one end", all(base.to(street.ends[BAD]) <= 300 for base in drunks)
    yield "within 5 cm of each other", all(one.to(other) <= 50 for one, other in combinations(drunks, 2))
    yield "within 10 cm of a building or fence", all(base.to(walls) <= 100 for base in drunks)
    yield "he is 15-25 cm off", 150 <= min(gaps([stranger], drunks)) <= 250


def ambush(street):
    groups = chains(street.good, 100)
    outside = [group for group in groups if all(map(street.is_open, group))]
    inside = [base for group in groups if group not in outside for base in group]
    homes = {street.home_of(base) for base in inside}
    yield "four even groups", len(groups) == 4 and are_even(groups)
    yield "three in the open", len(outside) == 3
    yield "over 30 cm apart", all(min(gaps(one, other)) > 300 for one, other in combinations(outside, 2))
    yield "one on a ground floor", len(homes) == 1 and None not in homes
    yield "20 cm from the others", all(gap >= 200 for group in outside for gap in gaps(group, inside))
    [boss] = [base for base in street.bad if base.rank == "boss"]
    yield "the boss is in an empty building", street.home_of(boss) not in {None, *homes}
    rest = sorted((base for base in street.bad if base is not boss), key=lambda base: base.number)
    yield "three even groups", all(len(chains(rest[first::3], 100)) == 1 for first in range(3))
    occupied = [street.buildings[home] for home in homes - {None}]
    yield "15 cm from the occupied building", all(base.to(home) >= 150 for base in rest for home in occupied)


def showdown(street):
    small, large = sorted(chains(street.bad, 50) + [[], []], key=lambda group: (len(group), -far(group)))[-2:]
    yield "bad place first", street.bases[: len(street.bad)] == street.bad
    yield "two groups of two or more", len(small) >= 2 and len(small) + len(large) == len(street.bad)
    yield "the larger is in the open", all(map(street.is_open, large))
    yield "within 10 cm of the centre", all(base.to(CENTRE) <= 100 for base in large)
    yield "the smaller within 10 cm of the far edge", all(base.to(street.ends[BAD]) <= 100 for base in small)
    reps = sorted(model["rep"] for model in street.view["models"] if model["seat"] == GOOD)
    yield "the best two", sorted(base.rep for base in street.good) == reps[-2:]
    yield "stand in the open", all(map(street.is_open, street.good))
    yield "20-30 cm from the larger", all(200 <= min(gaps([base], large)) <= 300 for base in street.good)
    yield "on their own side of it", all(base.to(street.ends[GOOD]) < 600 for base in street.good)


def far(group):
    return group[0].to(CENTRE) if group else 0


def latecomers(street):
    """The hidden man, those who make up the 13 points, and the reserve."""
    [hidden], late, reserve = ([base for base in street.good if base.role == role] for role in LATE_ROLES)
    yield "latecomers are at their own end", all(base.to(street.ends[GOOD]) <= 100 for base in late)
    yield "the hidden man is 20 cm from enemies", min(gaps([hidden], street.bad)) >= 200
    yield "the reserve is at the small group's end", all(base.to(street.ends[BAD]) <= 100 for base in reserve)


JUDGES = {
    "gunfight": battle,
    "standoff": standoff,
    "jailbreak-1": quarrel,
    "jailbreak-2": street_fight,
    "jailbreak-3": rescue,
    "feud-1": duel,
    "feud-2": duel,
    "feud-3": battle,
    "stranger-1": welcome,
    "stranger-2": ambush,
    "stranger-3": showdown,
    "raid-1": warning,
    "raid-2": safe,
    "raid-3": getaway,
}


def broken_rules(view, order, judge=None):
    street = Street(view, order)
    return [rule for rule, holds in [*anywhere(street), *(judge or JUDGES[view["scene"]])(street)] if not holds]
