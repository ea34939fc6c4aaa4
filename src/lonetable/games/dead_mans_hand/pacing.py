"""Which steps are asked even with no choice, and when two people at one screen must hide their cards."""

from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Pacing

ABOUT_CARDS = ("reply", "may-cancel", "may-call", "choose-preparation")  # the hand decides if these leave a choice


class ShowdownPacing(Pacing):
    cover = "veil"

    def is_always_asked(self, offer: Offer) -> bool:
        if offer["verb"] == "gang":  # a lone ready gang is still a choice, unless there is nobody else to hire
            return sum(bool(recruit["allowed"]) for recruit in offer["facts"]["muster"]["recruits"]) > 1
        # A card that came unasked would tell the other person that the total was under 12.
        return offer["verb"] in ("hit", "continue")

    def depends_on_secrets(self, step: str) -> bool:
        return step in ABOUT_CARDS

    def needs_secrets(self, step: str) -> bool:
        return step == "hit-or-stand"


PACING = ShowdownPacing
