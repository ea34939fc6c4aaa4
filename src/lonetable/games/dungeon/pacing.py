"""What needs no asking: the end of a spent turn, the rounds of a fight, and a walk to a known location."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any

from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Pacing, Question, Run

UNEVENTFUL_WALK = {"moved", "quiet", "passed", "peril-up", "peril-down", "ability", "points", "healed", "turn"}
UNEVENTFUL_FIGHT = {"foe-attacks", "clash", "struck", "ability", "peril-up", "charge", "shielded", "prevented"}

# What a step adds to the length of a walk. It takes the fewest steps, then the tamest, and goes far round a monster.
PLAIN_STEP, TAME_STEP, MONSTER_STEP, SHUT_DOOR = 1.0, 0.7, 6.0, 0.5


class DelvePacing(Pacing):
    def idle(self, offers: Sequence[Offer]) -> Offer | None:
        """Return the end of a turn in which nothing is left to do."""
        return next((offer for offer in offers if offer["facts"].get("idle")), None)

    def runs(self, question: Question) -> list[Run]:
        return [*self.fights(question), *self.walks(question)]

    def fights(self, question: Question) -> Iterator[Run]:
        """Rounds go on until the hero is hurt, the monster falls, or a round could only be dodged."""
        for offer in question.offers:
            if offer["verb"] == "fight" and not offer["facts"].get("dodge"):
                goes_on = all(event.kind in UNEVENTFUL_FIGHT for event in question.news())
                yield Run(id="fight-on", action=offer["action"], route=[], can_start=True, goes_on=goes_on)

    def walks(self, question: Question) -> Iterator[Run]:
        """A walk goes on from turn to turn. It stops when something happens, at a quest, and short of a sure fight."""
        offers, end = question.offers, self.idle(question.offers)
        moves = {offer["facts"]["location"]: offer for offer in offers if offer["verb"] == "move"}
        if not moves and not end:
            return
        is_quiet = all(event.kind in UNEVENTFUL_WALK for event in question.news())
        may_go_on = is_quiet and not any(offer["verb"] == "attempt" for offer in offers)
        for goal, route in routes(question.view).items():
            if step := moves.get(route[0], end):
                goes_on = may_go_on and not leads_to_a_fight(step)
                yield Run(
                    id=f"walk {goal}", action=step["action"], route=route, can_start=step is not end, goes_on=goes_on
                )


def leads_to_a_fight(step: Offer) -> bool:
    facts = step["facts"]
    return bool(facts.get("monster") or (facts.get("hazard") or {}).get("monster"))


def routes(view: dict[str, Any]) -> dict[str, list[str]]:
    """Find the best way from the hero to each other location that doors lead to."""
    places = {place["id"]: place for place in view["map"]}
    start = view["heroes"][view["seat"]]["location"]
    found: dict[str, list[str]] = {}
    newest_first = count(step=-1)  # among ways of one length
    queue: list[tuple[float, int, str, list[str]]] = [(0.0, next(newest_first), start, [])]
    while queue:
        length, _, here, route = heappop(queue)
        if here in found:
            continue
        found[here] = route
        for door in places[here]["doors"]:
            if (to := door.get("to")) and to not in found:
                delay = SHUT_DOOR if door["target"] and not door["opened"] else 0.0
                heappush(queue, (length + step_length(places[to]) + delay, next(newest_first), to, [*route, to]))
    del found[start]
    return found


def step_length(place: dict[str, Any]) -> float:
    return MONSTER_STEP if place["monster"] else TAME_STEP if place["ward"] or place["visited"] else PLAIN_STEP


PACING = DelvePacing
