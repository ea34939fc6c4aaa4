"""Fighting on: everyone repeats their last attack until something calls for a fresh look."""

from lonetable.core.events import Event
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Pacing, Question, Run

SURPRISES = ("broke", "emptied", "noise", "turned", "cleared", "lured", "lost", "gained")
FEW_LIVES = 3  # with so few left, every wound hands the fight back to the player


class CrossingPacing(Pacing):
    def runs(self, question: Question) -> list[Run]:
        if not question.view["fight"]:
            return []
        is_weak = question.view["lives"] <= FEW_LIVES
        stops = any(event.kind in SURPRISES or (is_weak and wounds_hero(event)) for event in question.news())
        return [
            Run(id="fight-on", action=usual_attack(question)["action"], route=[], can_start=True, goes_on=not stops)
        ]


def wounds_hero(event: Event) -> bool:
    return event.kind in ("mauled", "wounded") or (
        event.kind == "missed" and event.facts["who"] == HERO and event.facts["wound"] > 0
    )


def usual_attack(question: Question) -> Offer:
    """Choose the fighter's last attack, or else the likeliest to kill. Among equals: silent ones, and fists last."""
    last = last_attack(question)
    return min(
        (offer for offer in question.offers if offer["verb"] != "flee"),
        key=lambda it: (it["action"] != last, it["facts"]["needs"], it["facts"]["noisy"], it["subject"] == "fists"),
    )


def last_attack(question: Question) -> str | None:
    """Find the fighter's last attack in this fight. Earlier ones don't count: there may be a better weapon now."""
    who = question.view["fight"]["attacker"]
    for event in question.past():
        if event.kind == "moved":
            break
        if event.kind == "turned" and event.facts["who"] <= who:
            who += 1  # until then, this fighter stood one place further down the line
        elif event.kind in ("killed", "missed") and event.facts["who"] == who:
            return f"{event.facts['how']} {event.facts['weapon']}"
    return None


PACING = CrossingPacing
